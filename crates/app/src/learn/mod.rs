//! Help from the solver, the review and practice.

pub mod advice;
pub mod attempt;
pub mod find_game;
mod mistakes;
pub mod practice;
pub mod review;
pub mod solving;
