//! What practice answers.

use minesweeper_solver::Pattern;

use crate::Why;

/// A move, counted from 1, of the game with this ID.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MistakeId {
    pub game: u64,
    pub number: usize,
}

/// Where a position comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Pattern(Pattern),
    Mistake { game: u64, id: MistakeId },
}

pub struct Exercise {
    pub origin: Origin,
    /// Whether nothing has been practised before.
    pub is_first: bool,
}

pub struct Attempt {
    pub why: Why,
    pub origin: Origin,
    /// Only the first try at a position counts.
    pub is_first_try: bool,
    pub was_helped: bool,
}

impl Attempt {
    pub fn is_right(&self) -> bool {
        self.why.explanation.risk == 0.0
    }
}
