//! Cells that are not worth a guess.

use crate::grid::{At, Grid};

/// Whether it is plain what number an unknown cell would show, so that it can teach nothing.
pub(super) fn is_dead(grid: &Grid, at: At) -> bool {
    let room = grid.spots[at].room();
    let counts_the_same_cells = |clue: At| {
        grid.spots[clue].is_clue()
            && grid.spots[clue].room() == room + 1
            && grid.unknown_around(clue).all(|it| grid.distance(it, at) <= 1)
    };
    room == 0 || grid.neighbours(at).any(counts_the_same_cells)
}
