//! Spreading one row at a time.

use std::ops::{BitAnd, BitOr, Shr};

use super::visit::{BOTTOM, LEFT, RIGHT, Rim, TOP, Visit};
use crate::plane::{SIDE, ones, slot, widen};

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
    /// Opens what it can of `cells` in one row, and returns the zeros among them.
    #[inline(always)]
    fn open_in_row(&mut self, row: u32, cells: u64) -> u64 {
        let at = slot(row);
        let fresh = cells & !(self.open[at] | self.blocked[at]);
        self.open[at] |= fresh;
        self.opened += u64::from(fresh.count_ones());
        fresh & self.zeros[at]
    }

    #[inline(always)]
    fn add_seeds(&mut self, row: u32, zeros: u64) {
        if zeros != 0 {
            self.seeds[slot(row)] |= zeros;
            self.seeded_rows |= 1 << row;
        }
    }

    /// The same, but notes the zeros as seeds.
    #[inline(always)]
    pub(super) fn open_cells(&mut self, row: u32, cells: u64) {
        let zeros = self.open_in_row(row, cells);
        self.add_seeds(row, zeros);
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
            self.follow(self.seeded_rows.trailing_zeros(), &mut wide_rows);
        }
        self.settled[LEFT] |= widen(self.reached[LEFT]);
        self.settled[RIGHT] |= widen(self.reached[RIGHT]);
        self.seeded_rows == 0
    }

    /// Follows the seeds of a row up or down for as long as they lead on. The next row is known
    /// before this one is done, so the processor works on several at once.
    #[inline(always)]
    fn follow(&mut self, mut row: u32, wide_rows: &mut u32) {
        let mut seeds = std::mem::take(&mut self.seeds[slot(row)]);
        self.seeded_rows &= !(1 << row);
        let below = slot(row + 1);
        let step = if row < 63 && widen(seeds) & self.zeros[below] & !self.open[below] != 0 {
            1
        } else {
            -1
        };
        loop {
            let run = self.spread_along(row, seeds);
            *wide_rows += u32::from(!run.is_power_of_two());
            let (behind, ahead) = (row.wrapping_add_signed(-step), row.wrapping_add_signed(step));
            if row == 0 || row == 63 {
                self.reached[TOP] |= if row == 0 { run } else { 0 };
                self.reached[BOTTOM] |= if row == 63 { run } else { 0 };
            }
            if behind < SIDE {
                self.open_cells(behind, widen(run));
            }
            seeds = if ahead < SIDE { self.open_in_row(ahead, widen(run)) } else { 0 };
            if seeds == 0 || *wide_rows >= MOST_WIDE_ROWS {
                return self.add_seeds(ahead, seeds);
            }
            row = ahead;
        }
    }

    /// Opens the runs of zeros that have the seeds in them, with their ends, and returns the runs.
    #[inline(always)]
    fn spread_along(&mut self, row: u32, seeds: u64) -> u64 {
        let mut run = seeds;
        let more = self.open_in_row(row, widen(seeds));
        if more != 0 {
            let at = slot(row);
            let free = self.zeros[at] & !(self.open[at] | self.blocked[at]) | seeds | more;
            // Adding a seed sends a carry to the end of its run of free cells.
            run = run_left(free & !free.wrapping_add(seeds) | seeds, free);
            self.open_in_row(row, widen(run));
        }
        if run & (1 | 1 << 63) != 0 {
            self.reached[LEFT] |= (run & 1) << row;
            self.reached[RIGHT] |= run >> 63 << row;
        }
        run
    }
}
