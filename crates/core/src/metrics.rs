//! How hard a layout is: 3BV, openings and islands.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::fill::Cover;
use crate::plane::{BLANK, Plane, SIDE, Tile, count_tile, ones, slot};
use crate::trail::Trail;
use crate::{Cell, Game, Layout, State};

/// The figures that say how hard a layout is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// See [`Layout::bbbv`].
    pub bbbv: u64,
    /// See [`Layout::openings`].
    pub openings: u64,
    /// See [`Layout::islands`].
    pub islands: u64,
}

static NEVER: AtomicBool = AtomicBool::new(false);

impl Layout {
    /// 3BV: the fewest reveals that clear the board. That is one for each opening, and one for
    /// each number that touches no zero.
    pub fn bbbv(&self) -> u64 {
        self.openings() + self.count_isolated_numbers(&NEVER)
    }

    /// The groups of zeros that touch, diagonals included.
    pub fn openings(&self) -> u64 {
        count_groups(&self.planes.zeros, &NEVER)
    }

    /// The groups of numbers that touch each other but no zero.
    pub fn islands(&self) -> u64 {
        self.count_islands(&NEVER)
    }

    /// All three figures, or `None` if another thread raises `stop` first.
    pub fn difficulty(&self, stop: &AtomicBool) -> Option<Difficulty> {
        let (openings, islands) =
            (count_groups(&self.planes.zeros, stop), self.count_islands(stop));
        let bbbv = openings + self.count_isolated_numbers(stop);
        (!stop.load(Relaxed)).then_some(Difficulty { bbbv, openings, islands })
    }

    fn count_isolated_numbers(&self, stop: &AtomicBool) -> u64 {
        let zeros = &self.planes.zeros;
        let mut isolated = 0;
        for band in (0..zeros.bands()).take_while(|_| !stop.load(Relaxed)) {
            for nth in 0..zeros.tiles_across() {
                isolated += count_tile(&self.isolated_numbers(band, nth));
            }
        }
        isolated
    }

    fn count_islands(&self, stop: &AtomicBool) -> u64 {
        let mut groups = Groups::new(self.size().cols());
        let mut band = vec![BLANK; self.planes.zeros.tiles_across() as usize];
        for row in (0..self.size().rows()).take_while(|_| !stop.load(Relaxed)) {
            if row % SIDE == 0 {
                for (nth, tile) in (0..).zip(&mut band) {
                    *tile = self.isolated_numbers(row / SIDE, nth);
                }
            }
            groups.add_row(band.iter().map(|tile| tile[slot(row)]));
        }
        groups.count
    }

    fn isolated_numbers(&self, band: u32, nth: u32) -> Tile {
        let mines = self.planes.mines.tile_at(band, nth);
        let far_from_zeros = self.planes.zeros.untouched(band, nth);
        std::array::from_fn(|slot| far_from_zeros[slot] & !mines[slot])
    }
}

impl Game {
    /// The part of the 3BV that is done: the open numbers that touch no zero, and the openings
    /// whose zeros are all open. `None` if another thread raises `stop` first, or memory runs out.
    pub fn solved_bbbv(&self, stop: &AtomicBool) -> Option<u64> {
        let Some(layout) = self.layout() else { return Some(0) };
        let (open, zeros) = (self.board.open(), &layout.planes.zeros);
        let mut solved = 0;
        for band in (0..zeros.bands()).take_while(|_| !stop.load(Relaxed)) {
            for nth in 0..zeros.tiles_across() {
                let (isolated, open) =
                    (layout.isolated_numbers(band, nth), open.tile_at(band, nth));
                solved += count_tile(&std::array::from_fn(|slot| isolated[slot] & open[slot]));
            }
        }
        solved += match self.state() {
            State::Won => count_groups(zeros, stop),
            _ => count_groups(&finished_openings(zeros, open)?, stop),
        };
        (!stop.load(Relaxed)).then_some(solved)
    }
}

/// The open zeros, less those of an opening that a flag has cut short. Filling from its covered
/// zeros, on a board without flags, finds all of such an opening.
fn finished_openings(zeros: &Plane, open: &Plane) -> Option<Plane> {
    let mut done = Plane::new(zeros.size()).ok()?;
    for (done, (zeros, open)) in
        done.tiles_mut().iter_mut().zip(zeros.tiles().iter().zip(open.tiles()))
    {
        *done = std::array::from_fn(|slot| zeros[slot] & open[slot]);
    }
    let (mut unfinished, mut trail) = (Cover::new(zeros.size()).ok()?, Trail::default());
    for (band, nth) in
        (0..zeros.bands()).flat_map(|band| (0..zeros.tiles_across()).map(move |nth| (band, nth)))
    {
        let far = done.untouched(band, nth);
        for row in 0..SIDE {
            let covered = zeros.tile_at(band, nth)[slot(row)] & !open.tile_at(band, nth)[slot(row)];
            for cell in ones(covered & !far[slot(row)])
                .map(|bit| Cell::new(band * SIDE + row, nth * SIDE + bit))
            {
                if !unfinished.open.contains(cell) {
                    unfinished.fill(zeros, cell, &mut trail);
                }
            }
        }
    }
    for (done, unfinished) in done.tiles_mut().iter_mut().zip(unfinished.open.tiles()) {
        *done = std::array::from_fn(|slot| done[slot] & !unfinished[slot]);
    }
    Some(done)
}

fn count_groups(cells: &Plane, stop: &AtomicBool) -> u64 {
    let mut groups = Groups::new(cells.size().cols());
    for row in (0..cells.size().rows()).take_while(|_| !stop.load(Relaxed)) {
        groups.add_row((0..cells.tiles_across()).map(|nth| cells.word(row, nth)));
    }
    groups.count
}

/// Cells side by side in a row, from `start` up to but not including `end`.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    end: u32,
    /// A later run of the same group, or its own index.
    parent: u32,
}

/// Counts connected groups by joining the runs of each row to those of the row above.
struct Groups {
    /// The runs of the last row. Earlier rows are dropped, so memory is that of two rows.
    runs: Vec<Run>,
    count: u64,
}

impl Groups {
    fn new(cols: u32) -> Self {
        Self { runs: Vec::with_capacity(cols as usize + 2), count: 0 }
    }

    #[inline]
    fn add_row(&mut self, words: impl Iterator<Item = u64>) {
        let above = self.runs.len();
        self.push_runs(words);
        self.count += (self.runs.len() - above) as u64;

        let (mut upper, mut lower) = (0, above);
        while upper < above && lower < self.runs.len() {
            let (a, b) = (self.runs[upper], self.runs[lower]);
            if a.start <= b.end && b.start <= a.end {
                self.join(upper, lower);
            }
            upper += usize::from(a.end < b.end);
            lower += usize::from(a.end >= b.end);
        }

        // Parents only point forward, so no run of this row depends on one that is dropped.
        for index in above..self.runs.len() {
            let run = self.runs[index];
            self.runs[index - above] = Run { parent: run.parent - above as u32, ..run };
        }
        self.runs.truncate(self.runs.len() - above);
    }

    #[inline]
    fn push_runs(&mut self, words: impl Iterator<Item = u64>) {
        let mut carry = 0;
        for (nth, word) in (0..).zip(words) {
            let ends = ones(word & !(word >> 1));
            for (first, last) in ones(word & !(word << 1)).zip(ends) {
                let (start, end) = (nth * SIDE + first, nth * SIDE + last + 1);
                let parent = self.runs.len() as u32;
                match self.runs.last_mut() {
                    Some(run) if first == 0 && carry == 1 => run.end = end,
                    _ => self.runs.push(Run { start, end, parent }),
                }
            }
            carry = word >> 63;
        }
    }

    #[inline]
    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.count -= u64::from(one != other);
        self.runs[one.min(other)].parent = one.max(other) as u32;
    }

    #[inline]
    fn root(&mut self, mut index: usize) -> usize {
        loop {
            let parent = self.runs[index].parent as usize;
            if parent == index {
                return index;
            }
            self.runs[index].parent = self.runs[parent].parent;
            index = parent;
        }
    }
}
