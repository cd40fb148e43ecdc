//! How few clicks a layout takes, for a player who knows it and uses flags and chords.

mod anneal;
mod field;
mod greedy;

use minesweeper_core::{Cell, Game, Layout, Move, Square};

use crate::{Budget, SolveError};
use field::Field;
pub use field::MAX_CLICKED_CELLS;

/// Greedy ZiNi: the clicks of a player who always takes the chord that saves the most.
///
/// ```
/// let layout = "... .*. ...".parse()?;
/// assert_eq!(minesweeper_solver::zini(&layout)?, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the board has more than [`MAX_CLICKED_CELLS`].
pub fn zini(layout: &Layout) -> Result<u64, SolveError> {
    Ok(greedy::play(&Field::of(layout)?).clicks)
}

/// The fewest clicks that were found to clear the board from all covered. They are never more than
/// [`zini`], and are the same on every run within a release.
///
/// # Errors
///
/// If the board has more than [`MAX_CLICKED_CELLS`], or the budget's stop flag is raised.
pub fn shortest(layout: &Layout, budget: Budget<'_>) -> Result<Vec<Move>, SolveError> {
    let field = Field::of(layout)?;
    let chords = anneal::improve(&field, &greedy::play(&field).chords, budget)?;
    moves_with(layout, chords.into_iter().map(|at| field.cells[at]).collect())
}

/// Chords each of these cells as soon as it is open, and then reveals what is left.
fn moves_with(layout: &Layout, mut chords: Vec<Cell>) -> Result<Vec<Move>, SolveError> {
    let (mut game, mut moves, size) =
        (Game::from_layout(layout.clone())?, Vec::new(), layout.size());
    let mut play = |game: &mut Game, next: Move| {
        moves.extend(game.play(&[next]).is_ok_and(|it| it.made() > 0).then_some(next));
    };
    while !chords.is_empty() {
        let open = chords.iter().rposition(|&cell| game.position().number(cell).is_some());
        let cell = chords.remove(open.unwrap_or(0));
        let is_covered = |it| game.position().get(it) == Some(Square::Covered);
        if size.neighbours(cell).any(|it| is_covered(it) && !layout.is_mine(it)) {
            play(&mut game, Move::Reveal(cell));
            for mine in size.neighbours(cell).filter(|&it| layout.is_mine(it)) {
                play(&mut game, Move::Flag(mine));
            }
            play(&mut game, Move::Chord(cell));
        }
    }
    let blanks = size.window().cells().filter(|&it| layout.number(it) == Some(0));
    for cell in blanks.chain(size.window().cells().filter(|&it| !layout.is_mine(it))) {
        play(&mut game, Move::Reveal(cell));
    }
    Ok(moves)
}
