//! Making boards and positions that need just so much logic.

pub(crate) mod draw;
pub(crate) mod grade;
pub(crate) mod guess_puzzle;
pub(crate) mod no_guess;
pub(crate) mod puzzle;
pub(crate) mod start;
pub(crate) mod trial;
