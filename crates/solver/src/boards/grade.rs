//! How much logic a board needs.

use minesweeper_core::{BoardError, Cell, Layout, Logic, Settings};

use crate::boards::trial::Trial;
use crate::{Budget, MAX_NO_GUESS_CELLS, SolveError};

/// What it takes to clear a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// This much logic, and no less.
    Logic(Logic),
    /// A guess.
    Guess,
    /// Logic stalled, but the budget ran out before it was certain that only a guess would help.
    Unknown,
}

/// Grades a layout, for a game that starts at `first`.
///
/// # Errors
///
/// If `first` is off the board, the board has more than [`MAX_NO_GUESS_CELLS`], or it is stopped.
pub fn grade(layout: &Layout, first: Cell, budget: Budget<'_>) -> Result<Grade, SolveError> {
    if layout.size().cells() > MAX_NO_GUESS_CELLS {
        return Err(SolveError::TooLarge { most_cells: MAX_NO_GUESS_CELLS });
    } else if !layout.size().contains(first) {
        return Err(BoardError::OffBoard(first).into());
    } else if layout.is_mine(first) {
        return Ok(Grade::Guess);
    }
    let mut trial = Trial::new(Settings::new(layout.size(), layout.mines())?, first);
    trial.lay(layout);
    let grade = match trial.clear(Logic::Deep, budget) {
        Some(logic) => Grade::Logic(logic),
        None if trial.has_counted_exactly() => Grade::Guess,
        None => Grade::Unknown,
    };
    budget.check().map(|()| grade)
}
