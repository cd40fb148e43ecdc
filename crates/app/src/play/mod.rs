//! The current game: its moves, its clock, its end and its files.

pub mod current;
pub mod ending;
pub mod exchange;
pub mod looking;
pub mod moves;
pub mod series;
pub mod session;
pub mod stats;
mod stopwatch;
pub mod unfinished_numbers;
