//! Spreading one row at a time.

use std::ops::{BitAnd, BitOr, Shr};

use super::visit::{BOTTOM, LEFT, RIGHT, Rim, TOP, Visit};
use crate::plane::{SIDE, ones, slot, widen};

/// With more rows than this asked for from the sides, a sweep is faster from the start.
const NARROW_ENTRY: u32 = 6;

/// After this many rows of more than one zero, a sweep takes over.
const MOST_WIDE_ROWS: i32 = 3;

/// A sweep follows a thin diagonal only eight rows a round, so this many rows of one make up for a
/// wide row.
const THIN_ROWS_FOR_A_WIDE: i32 = 2;

const LEFT_AND_RIGHT: u64 = 1 | 1 << 63;

/// Zeros in one row that are open, but have not been spread from.
#[derive(Clone, Copy)]
struct Tip {
    row: u32,
    seeds: u64,
}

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
    fn follow(&mut self, mut row: u32, wide_rows: &mut i32) {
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
            *wide_rows += i32::from(!run.is_power_of_two());
            let (behind, ahead) = (row.wrapping_add_signed(-step), row.wrapping_add_signed(step));
            if row == 0 || row == 63 {
                self.reached[TOP] |= if row == 0 { run } else { 0 };
                self.reached[BOTTOM] |= if row == 63 { run } else { 0 };
            }
            if behind < SIDE {
                self.open_cells(behind, widen(run));
            }
            seeds = if ahead < SIDE { self.open_in_row(ahead, widen(run)) } else { 0 };
            row = ahead;
            if run.is_power_of_two() && seeds.is_power_of_two() {
                Tip { row, seeds } = self.follow_thin(Tip { row, seeds }, step);
                *wide_rows -= row.abs_diff(ahead) as i32 / THIN_ROWS_FOR_A_WIDE;
            }
            if seeds == 0 || *wide_rows >= MOST_WIDE_ROWS {
                return self.add_seeds(row, seeds);
            }
        }
    }

    /// Goes on for as long as the zeros lead nowhere but ahead, and stay off the rim. It writes
    /// each row once, when it has left it behind. There must be a row behind the tip.
    #[inline(always)]
    fn follow_thin(&mut self, Tip { mut row, mut seeds }: Tip, step: i32) -> Tip {
        let mut behind = row.wrapping_add_signed(-step);
        let (mut free_behind, mut free_here) = (self.free_zeros(behind), self.free_zeros(row));
        let (mut touched_behind, mut touched_here) = (0, 0);
        while seeds != 0 {
            let (touched, ahead) = (widen(seeds), row.wrapping_add_signed(step));
            if ahead >= SIDE || touched & (free_behind | free_here) | seeds & LEFT_AND_RIGHT != 0 {
                break;
            }
            let free_ahead = self.free_zeros(ahead);
            self.open_in_row(behind, touched_behind | touched);
            (touched_behind, touched_here) = (touched_here | touched, touched);
            (free_behind, free_here) = (free_here, free_ahead & !touched);
            (behind, row, seeds) = (row, ahead, touched & free_ahead);
        }
        self.open_in_row(behind, touched_behind);
        self.open_in_row(row, touched_here);
        Tip { row, seeds }
    }

    /// The zeros of a row that are covered and have no flag.
    #[inline(always)]
    fn free_zeros(&self, row: u32) -> u64 {
        let at = slot(row);
        self.zeros[at] & !(self.open[at] | self.blocked[at])
    }

    /// Opens the runs of zeros that have the seeds in them, with their ends, and returns the runs.
    #[inline(always)]
    fn spread_along(&mut self, row: u32, seeds: u64) -> u64 {
        let mut run = seeds;
        let more = self.open_in_row(row, widen(seeds));
        if more != 0 {
            let free = self.free_zeros(row) | seeds | more;
            // Adding a seed sends a carry to the end of its run of free cells.
            run = run_left(free & !free.wrapping_add(seeds) | seeds, free);
            self.open_in_row(row, widen(run));
        }
        if run & LEFT_AND_RIGHT != 0 {
            self.reached[LEFT] |= (run & 1) << row;
            self.reached[RIGHT] |= run >> 63 << row;
        }
        run
    }
}
