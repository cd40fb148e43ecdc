//! The odds of a position, and the verdict on a move.

mod best_play;
mod carried;
pub(crate) mod contradiction;
pub(crate) mod game_judge;
pub(crate) mod judge;
pub(crate) mod odds;
mod toss;
pub(crate) mod win_odds;
