//! Spreading through a whole tile at once.
//!
//! The tile is cut into eight strips of eight rows. Vector `i` holds row `i` of every strip, so
//! the rows below it are simply vector `i + 1`, and only the last vector needs its lanes moved.
//! Each round spreads down, up and along the rows, until nothing that was reached touches a free
//! zero. Everything is inlined so that it is compiled for the instructions chosen at run time.

use fearless_simd::{prelude::*, u64x8};

use super::trace::run_left;
use super::visit::{BOTTOM, LEFT, RIGHT, Rim, TOP, Visit};
use crate::plane::{BLANK, Tile, slot};

type Rows<S> = [u64x8<S>; 8];

/// The first row of each strip.
const STRIP_STARTS: [u64; 8] = [0, 8, 16, 24, 32, 40, 48, 56];

/// Builds `Rows` without a closure, which might not be inlined.
macro_rules! rows {
    ($simd:expr, |$i:ident| $row:expr) => {{
        let mut rows = [u64x8::splat($simd, 0); 8];
        for $i in 0..8 {
            rows[$i] = $row;
        }
        rows
    }};
}

impl Visit<'_> {
    #[inline(always)]
    pub(super) fn sweep<S: Simd>(&mut self, simd: S, asked: Rim) {
        let before = if self.was_covered && self.opened == 0 { &BLANK } else { &*self.open };
        let open = rows!(simd, |i| load(simd, before, i));
        let closed = rows!(simd, |i| open[i] | load(simd, self.blocked, i));
        let asked = rim_cells(simd, asked);
        let mut free = rows!(simd, |i| load(simd, self.zeros, i) & !closed[i]);
        let mut reached = rows!(simd, |i| asked[i] & free[i]);
        if self.seeded_rows != 0 {
            reached = rows!(simd, |i| reached[i] | load(simd, self.seeds, i));
            free = rows!(simd, |i| free[i] | reached[i]);
            *self.seeds = BLANK;
        }

        let all_free =
            free[0] & free[1] & free[2] & free[3] & free[4] & free[5] & free[6] & free[7];
        let touched = if all_free.simd_eq(u64::MAX).all_true() {
            reached = free;
            free
        } else {
            spread(simd, &mut reached, &free)
        };

        let mut opened = u64x8::splat(simd, 0);
        let mut settled = closed;
        for i in 0..8 {
            let fresh = (touched[i] | asked[i]) & !closed[i];
            opened += fresh.count_ones();
            settled[i] |= fresh;
            (open[i] | fresh).store_slice(&mut self.open[8 * i..][..8]);
        }
        self.opened += opened.reduce_sum();
        *self.settled = rim_of(simd, &settled);
        for (side, zeros) in rim_of(simd, &reached).into_iter().enumerate() {
            self.reached[side] |= zeros;
        }
    }
}

/// Grows `reached` through `free` until it can grow no more, and returns it with its neighbours.
#[inline(always)]
fn spread<S: Simd>(simd: S, reached: &mut Rows<S>, free: &Rows<S>) -> Rows<S> {
    loop {
        spread_vertically::<S, DOWN>(reached, free);
        spread_vertically::<S, UP>(reached, free);
        for i in 0..8 {
            // Adding a seed sends a carry to the end of its run of free cells.
            reached[i] = free[i] & !(free[i] + reached[i]) | run_left(reached[i], free[i]);
        }

        let wide = rows!(simd, |i| widen(reached[i]));
        let mut touched = wide;
        let mut missed = u64x8::splat(simd, 0);
        for i in 0..8 {
            touched[i] |= if i > 0 { wide[i - 1] } else { shift::<S, DOWN, 1>(wide[7]) };
            touched[i] |= if i < 7 { wide[i + 1] } else { shift::<S, UP, 1>(wide[0]) };
            missed |= touched[i] & free[i] & !reached[i];
        }
        if missed.simd_eq(0).all_true() {
            return touched;
        }
    }
}

const DOWN: bool = true;
const UP: bool = false;

/// Spreads in one direction: straight across whole strips, then also diagonally within each.
///
/// 1. For each strip, find the columns in which a reached cell gets to the strip's far edge
///    (`leaving`), and the columns that are free all the way through (`clear`).
/// 2. Carry `leaving` on through clear strips, by 1, 2 and 4 strips, which covers all eight.
/// 3. Enter each strip with what leaves the one before it, and walk its rows in order, reaching
///    every free cell that touches the row before.
#[inline(always)]
fn spread_vertically<S: Simd, const DIRECTION: bool>(reached: &mut Rows<S>, free: &Rows<S>) {
    let order = if DIRECTION == DOWN { [0, 1, 2, 3, 4, 5, 6, 7] } else { [7, 6, 5, 4, 3, 2, 1, 0] };
    let mut leaving = reached[order[0]];
    let mut clear = free[order[0]];
    for &i in &order[1..] {
        leaving = reached[i] | leaving & free[i];
        clear &= free[i];
    }
    leaving |= clear & shift::<S, DIRECTION, 1>(leaving);
    clear &= shift::<S, DIRECTION, 1>(clear);
    leaving |= clear & shift::<S, DIRECTION, 2>(leaving);
    clear &= shift::<S, DIRECTION, 2>(clear);
    leaving |= clear & shift::<S, DIRECTION, 4>(leaving);

    let mut previous = shift::<S, DIRECTION, 1>(leaving);
    for i in order {
        reached[i] |= widen(previous) & free[i];
        previous = reached[i];
    }
}

/// Moves each strip's row some strips further.
#[inline(always)]
fn shift<S: Simd, const DIRECTION: bool, const STRIPS: usize>(row: u64x8<S>) -> u64x8<S> {
    match DIRECTION {
        DOWN => row.shift_elements_right::<STRIPS>(0),
        UP => row.shift_elements_left::<STRIPS>(0),
    }
}

#[inline(always)]
fn widen<S: Simd>(row: u64x8<S>) -> u64x8<S> {
    row | row << 1 | row >> 1
}

#[inline(always)]
fn load<S: Simd>(simd: S, tile: &Tile, i: usize) -> u64x8<S> {
    u64x8::from_slice(simd, &tile[slot(i as u32)..][..8])
}

#[inline(always)]
fn rim_cells<S: Simd>(simd: S, rim: Rim) -> Rows<S> {
    let starts = u64x8::simd_from(simd, STRIP_STARTS);
    let left = u64x8::splat(simd, rim[LEFT]) >> starts;
    let right = u64x8::splat(simd, rim[RIGHT]) >> starts;
    let mut rows = rows!(simd, |i| left >> (i as u32) & 1 | right >> (i as u32) << 63);
    rows[0] |= u64x8::simd_from(simd, [rim[TOP], 0, 0, 0, 0, 0, 0, 0]);
    rows[7] |= u64x8::simd_from(simd, [0, 0, 0, 0, 0, 0, 0, rim[BOTTOM]]);
    rows
}

#[inline(always)]
fn rim_of<S: Simd>(simd: S, rows: &Rows<S>) -> Rim {
    let starts = u64x8::simd_from(simd, STRIP_STARTS);
    let (mut left, mut right) = (u64x8::splat(simd, 0), u64x8::splat(simd, 0));
    for (i, &row) in (0u32..).zip(rows) {
        left |= (row & 1) << i;
        right |= row >> 63 << i;
    }
    [rows[0][0], rows[7][7], (left << starts).reduce_sum(), (right << starts).reduce_sum()]
}
