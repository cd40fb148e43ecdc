//! Spreading one row at a time.

use std::ops::{BitAnd, BitOr, Shr};

use super::visit::{BOTTOM, LEFT, RIGHT, Rim, TOP, Visit};
use crate::plane::{ones, slot, widen};

/// With more rows than this asked for from the sides, a sweep is faster from the start.
const NARROW_ENTRY: u32 = 6;

/// After this many rows of more than one zero, a sweep takes over. A thin diagonal, which a sweep
/// follows only eight rows a round, is traced to its end.
const MOST_WIDE_ROWS: u32 = 3;

/// Extends each seed towards bit 0 through `free`, by doubling the distance covered.
#[inline(always)]
pub(super) fn run_left<T>(mut seeds: T, mut free: T) -> T
where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + Shr<u32, Output = T>,
{
    for distance in [1, 2, 4, 8, 16, 32] {
        seeds = seeds | (seeds >> distance & free);
        free = free & free >> distance;
    }
    seeds
}

impl Visit<'_> {
    /// Opens what it can of `cells` in one row, and notes the zeros among them as seeds.
    #[inline(always)]
    pub(super) fn open_cells(&mut self, row: u32, cells: u64) {
        let at = slot(row);
        let fresh = cells & !(self.open[at] | self.blocked[at]);
        self.open[at] |= fresh;
        self.opened += u64::from(fresh.count_ones());
        let zeros = fresh & self.zeros[at];
        self.seeds[at] |= zeros;
        self.seeded_rows |= u64::from(zeros != 0) << row;
    }

    /// Returns whether that finished the visit; if not, a sweep can go on from here.
    #[inline(always)]
    pub(super) fn trace(&mut self, asked: Rim) -> bool {
        let side_rows = asked[LEFT] | asked[RIGHT];
        let zeros = |row| self.zeros[slot(row)];
        let straight_in = asked[TOP] & zeros(0) & zeros(1) | asked[BOTTOM] & zeros(63) & zeros(62);
        if side_rows.count_ones() > NARROW_ENTRY || straight_in != 0 {
            return false;
        }
        if asked[TOP] | asked[BOTTOM] != 0 {
            self.open_cells(0, asked[TOP]);
            self.open_cells(63, asked[BOTTOM]);
        }
        for row in ones(side_rows) {
            self.open_cells(row, asked[LEFT] >> row & 1 | asked[RIGHT] >> row << 63);
        }
        let mut wide_rows = 0;
        while self.seeded_rows != 0 && wide_rows < MOST_WIDE_ROWS {
            let run = self.trace_row(self.seeded_rows.trailing_zeros());
            wide_rows += u32::from(!run.is_power_of_two());
        }
        self.settled[LEFT] |= widen(self.reached[LEFT]);
        self.settled[RIGHT] |= widen(self.reached[RIGHT]);
        self.seeded_rows == 0
    }

    /// Returns the zeros that it spread to.
    #[inline(always)]
    fn trace_row(&mut self, row: u32) -> u64 {
        let at = slot(row);
        let seeds = std::mem::take(&mut self.seeds[at]);
        self.seeded_rows &= !(1 << row);
        let covered = !(self.open[at] | self.blocked[at]);
        let free = self.zeros[at] & covered | seeds;
        // Adding a seed sends a carry to the end of its run of free cells.
        let mut run = free & !free.wrapping_add(seeds) | seeds;
        if run >> 1 & free & !run != 0 {
            run = run_left(run, free);
        }
        let touched = widen(run);
        self.open[at] |= touched & covered;
        self.opened += u64::from((touched & covered).count_ones());

        self.reached[LEFT] |= (run & 1) << row;
        self.reached[RIGHT] |= run >> 63 << row;
        match row {
            0 => self.reached[TOP] |= run,
            _ => self.open_cells(row - 1, touched),
        }
        match row {
            63 => self.reached[BOTTOM] |= run,
            _ => self.open_cells(row + 1, touched),
        }
        run
    }
}
