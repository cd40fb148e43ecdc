//! From a finger on a cell to a tap or a long press.

use std::time::Duration;

use minesweeper_core::Cell;

#[derive(Clone, Copy)]
pub struct Finger {
    pub cell: Cell,
    /// When it becomes a long press. On a number it never does, since a slow tap should chord too.
    pub long_at: Option<Duration>,
}

impl Finger {
    pub fn is_long(self, now: Duration) -> bool {
        self.long_at.is_some_and(|time| time <= now)
    }
}
