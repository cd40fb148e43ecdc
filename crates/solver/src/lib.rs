//! Hints, exact odds, boards that need no guess, and a bot.
//!
//! Everything here but [`no_guess_layout`] and [`grade`] is given only a position, so it cannot peek, and
//! nothing trusts the player's flags.
//!
//! ```
//! use minesweeper_core::{Cell, Game, Move};
//! use minesweeper_solver::{Budget, hint};
//!
//! let mut game = Game::from_layout("*.. ... ..*".parse()?)?;
//! game.play(&[Move::Reveal(Cell::new(0, 2))])?;
//! let hint = hint(game.position(), Cell::new(0, 2), Budget::default())?;
//! assert_eq!((hint.cell(), hint.risk()), (Cell::new(2, 0), 0.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs, clippy::missing_errors_doc)]

mod autoplay;
mod budget;
mod clash;
mod count;
mod error;
mod grade;
mod grid;
mod guess;
mod hint;
mod judge;
mod no_guess;
mod odds;
mod patchwork;
mod pattern;
mod puzzle;
mod rules;
mod simulate;
mod start;
mod trial;

pub use autoplay::{Autoplay, Reach};
pub use budget::Budget;
pub use error::SolveError;
pub use grade::{Grade, grade};
pub use guess::{Motive, Strength};
pub use hint::{Argument, Clue, Deduction, Explanation, Hint, Risk, hint, why};
pub use judge::{Judgement, Verdict, judge};
pub use no_guess::{MAX_NO_GUESS_CELLS, NoGuessLayout, no_guess_layout};
pub use odds::{Odds, odds};
pub use pattern::Pattern;
pub use puzzle::puzzle;
pub use simulate::{Bot, Score, Simulation, Strategy};
pub use start::{lay_mines, usual_start};
