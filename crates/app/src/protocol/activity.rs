//! What a running action shares with the threads that show its progress and stop it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use minesweeper_core::BoardError;
use minesweeper_solver::{Budget, SolveError};

use crate::Refusal;

#[derive(Default)]
pub struct Activity {
    stop: AtomicBool,
    /// Whether the action looks at `stop`.
    stoppable: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Activity {
    /// Asks the action to stop. Returns whether it will: false if it cannot, or was asked before.
    pub fn request_stop(&self) -> bool {
        !self.stop.swap(true, Relaxed) && self.stoppable.load(Relaxed)
    }

    /// Whether a stop was asked for since the last call.
    pub fn take_stop(&self) -> bool {
        self.stop.swap(false, Relaxed)
    }

    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// 0 where the work cannot be counted.
    pub fn total(&self) -> u64 {
        self.total.load(Relaxed)
    }

    /// For work that looks at the flag.
    pub(crate) fn stop_flag(&self) -> &AtomicBool {
        self.stoppable.store(true, Relaxed);
        &self.stop
    }

    pub(crate) fn budget(&self) -> Budget<'_> {
        Budget::default().with_stop(self.stop_flag())
    }

    pub(crate) fn check(&self) -> Result<(), SolveError> {
        if self.stop_flag().load(Relaxed) { Err(SolveError::Stopped) } else { Ok(()) }
    }

    /// For work of so many pieces, which adds 1 to the counter after each.
    pub(crate) fn count_to(&self, total: u64) -> &AtomicU64 {
        self.total.store(total, Relaxed);
        &self.done
    }

    pub(crate) fn reset(&self) {
        self.stoppable.store(false, Relaxed);
        self.done.store(0, Relaxed);
        self.total.store(0, Relaxed);
    }

    /// Runs work that changes nothing on a thread of its own, and stops waiting for it when asked
    /// to. It is for work that can look at its flag only now and then.
    pub(crate) fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, result) = mpsc::channel();
        let abandoned = Arc::new(AtomicBool::new(false));
        let flag = abandoned.clone();
        let worker = std::thread::Builder::new().spawn(move || _ = sender.send(work(&flag)));
        let worker = worker.map_err(|_| BoardError::OutOfMemory)?;
        loop {
            self.check().inspect_err(|_| abandoned.store(true, Relaxed))?;
            match result.recv_timeout(Duration::from_millis(50)) {
                Ok(value) => return Ok(value),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => std::panic::resume_unwind(
                    worker.join().expect_err("only a panic sends nothing"),
                ),
            }
        }
    }
}
