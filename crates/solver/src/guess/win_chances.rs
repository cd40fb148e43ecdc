//! What a guess in an endgame was worth.

use super::effort::{Effort, Strength};
use super::endgame::Endgame;
use crate::count::Counter;
use crate::deduce::grid::{At, Grid, Known};

/// The exact chances of winning with best play.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinChances {
    /// Beginning with the cell that was taken.
    pub taken: f64,
    /// Beginning with the best cell.
    pub best: f64,
}

pub(crate) fn is_endgame(counter: &Counter) -> bool {
    let most = Effort::of(Strength::Strong).endgame_layouts + 0.5;
    counter.tally.ln_layouts.is_some_and(|ln| ln < most.ln())
}

/// All that `counter` has proven must be decided in `grid`.
pub(crate) fn win_chances(grid: &Grid, counter: &Counter, taken: At) -> Option<WinChances> {
    let beside_numbers = counter.frontier.groups.iter().flat_map(|group| group.cells());
    let unknown = beside_numbers.filter(|&at| grid.spots[at].known == Known::Unknown);
    let telling = grid.all(Known::Safe).filter(|&at| grid.spots[at].around != 0);
    let cells: Vec<At> = unknown.chain(counter.inner_cells(grid)).chain(telling).collect();
    let mut endgame =
        Endgame::new(grid, cells, grid.mines_left as usize, Effort::of(Strength::Strong))?;
    let best = endgame.best()?.win_chance;
    Some(WinChances { taken: endgame.win_chance(taken, Effort::of(Strength::Strong))?, best })
}
