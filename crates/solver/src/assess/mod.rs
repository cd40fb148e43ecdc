//! The odds of a position, and the verdict on a move.

pub(crate) mod contradiction;
pub(crate) mod game_judge;
pub(crate) mod judge;
pub(crate) mod odds;
mod toss;
