//! The start of a game.

use minesweeper_core::{BoardError, Cell, FirstCell, Game, MoveError, Settings};

use crate::{Budget, SolveError, no_guess_layout};

/// Where the bot starts: in a corner, or where there is to be an opening in the fourth row and
/// column, which leaves room for it.
pub fn usual_start(settings: Settings) -> Cell {
    let inset = if settings.first() == FirstCell::Opening { 3 } else { 0 };
    settings.size().nearest(Cell::new(inset, inset))
}

/// Like [`Game::lay`], but also finds the layout of a no-guess game.
///
/// # Errors
///
/// If `first` is off the board, memory runs out, or as for [`no_guess_layout`].
pub fn lay_mines(game: &mut Game, first: Cell, budget: Budget<'_>) -> Result<(), SolveError> {
    match game.lay(first) {
        Ok(()) => Ok(()),
        Err(MoveError::NeedsLayout(_)) => {
            let seed = game.seed().unwrap_or_default();
            let found = no_guess_layout(game.settings(), seed, first, budget)?;
            Ok(game.set_layout(found.into_layout(), Some(first))?)
        }
        Err(MoveError::OffBoard(cell)) => Err(BoardError::OffBoard(cell).into()),
        Err(_) => Err(BoardError::OutOfMemory.into()),
    }
}
