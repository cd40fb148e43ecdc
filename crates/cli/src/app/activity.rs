use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use minesweeper_solver::Budget;

/// What a running command shares with the threads that show its progress and catch Ctrl-C.
#[derive(Default)]
pub struct Activity {
    /// Raised to ask the command to stop.
    pub stop: AtomicBool,
    /// Whether the command looks at `stop`.
    pub stoppable: AtomicBool,
    pub done: AtomicU64,
    /// 0 where the work cannot be counted.
    pub total: AtomicU64,
}

impl Activity {
    /// For work that Ctrl-C may end.
    pub fn budget(&self) -> Budget<'_> {
        self.stoppable.store(true, Relaxed);
        Budget::default().with_stop(&self.stop)
    }

    pub fn reset(&self) {
        self.stoppable.store(false, Relaxed);
        self.done.store(0, Relaxed);
        self.total.store(0, Relaxed);
    }

    /// Whether a stop was asked for since the last call.
    pub fn take_stop(&self) -> bool {
        self.stop.swap(false, Relaxed)
    }
}
