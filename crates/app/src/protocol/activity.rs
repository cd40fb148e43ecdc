//! What a running action shares with the threads that show its progress and stop it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use minesweeper_solver::{Budget, SolveError};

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
}
