//! Where work that may take long is done.

use minesweeper_app::{Action, Answer, App, Refusal, SharedApp};

pub trait Worker {
    /// Returns when `job` has run, once.
    fn complete(&mut self, job: &mut (dyn FnMut() + Send));
}

/// On the thread that asks.
pub struct Inline;

impl Worker for Inline {
    fn complete(&mut self, job: &mut (dyn FnMut() + Send)) {
        job();
    }
}

/// The app, and the worker through which it is asked.
pub struct Errands<'a> {
    pub app: &'a SharedApp,
    pub worker: &'a mut dyn Worker,
}

impl Errands<'_> {
    pub fn with<T: Send>(&mut self, work: impl FnOnce(&mut App) -> T + Send) -> T {
        let (app, mut work, mut result) = (self.app, Some(work), None);
        self.worker.complete(&mut || result = work.take().map(|work| work(&mut app.lock())));
        result.expect("a worker runs its job")
    }

    pub fn run(&mut self, action: Action) -> Result<Answer, Refusal> {
        self.with(|app| app.run(action))
    }
}
