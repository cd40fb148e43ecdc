//! A sign of life on standard error while a command takes long.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::app::activity::Activity;
use crate::output::Detail;
use crate::words;

const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The default shows nothing.
#[derive(Default)]
pub struct Progress(Option<Watcher>);

struct Watcher {
    activity: Arc<Activity>,
    detail: Detail,
}

impl Progress {
    pub fn start(activity: Arc<Activity>, detail: Detail) -> Self {
        Self(Some(Watcher { activity, detail }))
    }

    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let Some(watcher) = &self.0 else { return work() };
        std::thread::scope(|scope| {
            let (_until_done, done) = mpsc::channel();
            // With no thread to spare, the work goes on unwatched.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || watcher.watch(&done));
            work()
        })
    }
}

impl Watcher {
    fn watch(&self, done: &Receiver<()>) {
        let is_running = |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        if !is_running(PATIENCE) {
            return;
        }
        let bar = ProgressBar::no_length().with_message(words::screen::WORKING);
        if self.detail == Detail::Brief || bar.is_hidden() {
            let _ = writeln!(io::stderr(), "{}", words::screen::WORKING);
            return;
        }
        let total = self.activity.total.load(Relaxed);
        let template = match total {
            0 => "{msg} {spinner} {elapsed}",
            _ => "[{bar:30}] {human_pos} of {human_len}, {eta} to go",
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        bar.set_style(style.tick_chars("|/-\\ ").progress_chars("=> "));
        bar.set_length(total);
        loop {
            bar.set_position(self.activity.done.load(Relaxed));
            bar.tick();
            if !is_running(TICK) {
                return bar.finish_and_clear();
            }
        }
    }
}
