//! Drawing evenly from the layouts that fit a position.

use minesweeper_core::{BoardError, Cell, Layout, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::count::{Chooser, Counter, Failure};
use crate::deduce::grid::{Grid, Known};
use crate::{Budget, SolveError};

/// What a layout must have besides the numbers and the total of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Given {
    /// No more.
    Nothing,
    /// No mine in this cell.
    Safe(Cell),
    /// A mine in this cell.
    Mine(Cell),
}

impl Chooser for Xoshiro256PlusPlus {
    fn choose(&mut self, shares: &[f64]) -> usize {
        let mut left = self.random::<f64>() * shares.iter().sum::<f64>();
        let reached = shares.iter().position(|share| {
            left -= share;
            left < 0.0
        });
        // Rounding can leave a little over.
        reached.or_else(|| shares.iter().rposition(|&it| it > 0.0)).expect("a layout follows")
    }
}

/// One of the layouts that fit, each as likely as any other. Flags tell it nothing. `None` where
/// the budget does not reach an exact count. The same seed gives the same layout within a release only.
///
/// ```
/// use minesweeper_core::{Cell, Game, Move};
/// use minesweeper_solver::{Budget, Given, draw_layout};
///
/// let mut game = Game::from_layout("*..".parse()?)?;
/// game.play(&[Move::Reveal(Cell::new(0, 1))])?;
/// let drawn = draw_layout(game.position(), Given::Safe(Cell::new(0, 0)), 1, Budget::default())?;
/// assert_eq!(drawn, Some("..*".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no layout fits, the given cell is off the board, or the budget's stop flag is raised.
pub fn draw_layout(
    position: Position<'_>,
    given: Given,
    seed: u64,
    budget: Budget<'_>,
) -> Result<Option<Layout>, SolveError> {
    let window = budget.window(position.size(), Cell::new(0, 0));
    if window.size() != position.size() {
        return Ok(None);
    }
    let (mut grid, mut counter) = (Grid::read(position, window), Counter::default());
    match given {
        Given::Safe(cell) | Given::Mine(cell) if !window.contains(cell) => {
            return Err(BoardError::OffBoard(cell).into());
        }
        Given::Mine(cell) if position.number(cell).is_some() => {
            return Err(SolveError::Clash(vec![cell]));
        }
        Given::Mine(cell) => grid.decide(grid.at(cell), Known::Mine),
        Given::Safe(cell) if position.number(cell).is_none() => {
            grid.decide(grid.at(cell), Known::Safe)
        }
        Given::Safe(_) | Given::Nothing => {}
    }
    let mut count = || {
        grid.apply_rules()?;
        grid.tidy();
        counter.count(&grid, budget)
    };
    count().map_err(|failure: Failure| failure.explain(position, window, budget))?;
    if !counter.is_exact() {
        return Ok(None);
    }
    let inner = Vec::from_iter(counter.inner_cells(&grid));
    let drawn = counter.pick(&grid, &inner, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    Ok(Some(Layout::new(
        position.size(),
        grid.all(Known::Mine).chain(drawn).map(|at| grid.cell(at)),
    )?))
}
