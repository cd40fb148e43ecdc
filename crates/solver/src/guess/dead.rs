//! Cells that are not worth a guess.

use crate::deduce::grid::{ABOVE, At, BELOW, Grid, Known, TO_THE_LEFT, TO_THE_RIGHT};

/// For a neighbour in each direction, those of its own neighbours that do not touch the cell.
const AWAY: [u8; 8] = [
    ABOVE | TO_THE_LEFT,
    ABOVE,
    ABOVE | TO_THE_RIGHT,
    TO_THE_LEFT,
    TO_THE_RIGHT,
    BELOW | TO_THE_LEFT,
    BELOW,
    BELOW | TO_THE_RIGHT,
];

/// Whether it is plain what number an unknown cell would show, so that it can teach nothing.
pub(super) fn is_dead(grid: &Grid, at: At) -> bool {
    let room = grid.spots[at].room();
    let counts_the_same_cells = |(direction, clue): (usize, At)| {
        let spot = grid.spots[clue];
        (spot.known == Known::Open)
            & (spot.room() == room + 1)
            & (spot.around & AWAY[direction] == 0)
    };
    room == 0 || grid.neighbours(at).enumerate().any(counts_the_same_cells)
}
