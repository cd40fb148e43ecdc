//! The flood fill.
//!
//! The fill works on one 64 × 64 tile at a time. A visit opens the cells on the tile's rim that
//! its neighbours have asked for, spreads from the zeros among them as far as the tile allows,
//! and then asks the neighbours to open whatever touches the zeros that it reached. Tiles with
//! requests wait in a queue, so there is no recursion, and the work follows what is opened rather
//! than the size of the board.
//!
//! Inside a tile there are two ways to spread, with the same result. [`trace`] follows single
//! rows, which is cheapest for a nook or a corridor. [`sweep`] moves all 64 rows at once in
//! vectors, and takes over when the opening turns out to be wide.

mod prefetch;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod visit;

use std::collections::VecDeque;
use std::fmt;

use fearless_simd::{Level, Simd, dispatch};

use crate::memory::{Use, try_zeroed};
use crate::plane::{BLANK, Plane, SIDE, slot, span_bits, widen};
use crate::trail::{Mark, Trail};
use crate::{BoardError, Cell, Size};
use visit::{BOTTOM, LEFT, RIGHT, Rim, TOP, Visit};

/// The place in the queue of the tile that is fetched from memory during a visit.
const LOOK_AHEAD: usize = 2;

/// What a tile has been asked to open during one fill.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct TileState {
    waiting: Rim,
    /// Cells that it would be no use to ask for again.
    settled: Rim,
    queued: bool,
    entered: bool,
    /// Whether the tile has ever had a blocked cell. If not, its memory is never touched.
    has_blocks: bool,
    /// Whether it may have an open cell. If not, a sweep writes it without waiting to read it.
    has_open: bool,
}

/// The open and flagged cells of a board, and the means to fill it.
#[derive(Clone)]
pub(crate) struct Cover {
    pub open: Plane,
    /// Flags, and the bits of edge tiles that are off the board: both stop a fill.
    pub blocked: Plane,
    states: Box<[TileState]>,
    queue: VecDeque<Place>,
}

/// A tile, by its band and its place in the band.
#[derive(Clone, Copy)]
struct Place {
    band: u32,
    nth: u32,
}

impl Cover {
    pub fn new(size: Size) -> Result<Self, BoardError> {
        let mut blocked = Plane::for_use(size, Use::Sparse)?;
        let mut states: Box<[TileState]> = try_zeroed(blocked.tiles().len())?;
        let (bands, across) = (blocked.bands(), blocked.tiles_across());
        let last_column = (0..bands).map(|band| Place { band, nth: across - 1 });
        let last_band = (0..across - 1).map(|nth| Place { band: bands - 1, nth });
        let sticks_out =
            |it: &Place| (it.band + 1) * SIDE > size.rows() || (it.nth + 1) * SIDE > size.cols();
        for Place { band, nth } in last_column.chain(last_band).filter(sticks_out) {
            let index = (band * across + nth) as usize;
            let tile = &mut blocked.tiles_mut()[index];
            tile.fill(!span_bits(0..size.cols(), nth));
            for row in (size.rows() - band * SIDE).min(SIDE)..SIDE {
                tile[slot(row)] = u64::MAX;
            }
            states[index].has_blocks = true;
        }
        Ok(Self { open: Plane::new(size)?, blocked, states, queue: VecDeque::new() })
    }

    #[inline]
    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.blocked.contains(cell)
    }

    /// Returns whether that changed anything.
    pub fn flag(&mut self, cell: Cell) -> bool {
        self.states[self.blocked.tile_of(cell)].has_blocks = true;
        self.blocked.insert(cell)
    }

    /// Returns whether that changed anything.
    pub fn unflag(&mut self, cell: Cell) -> bool {
        self.blocked.remove(cell)
    }

    /// Opens a covered cell that is not a zero.
    #[inline(always)]
    pub fn open_number(&mut self, cell: Cell, trail: &mut Trail) {
        self.states[self.open.tile_of(cell)].has_open = true;
        self.open.insert(cell);
        trail.record_single(cell);
    }

    /// Covers everything that was opened after `mark`.
    pub fn roll_back(&mut self, mark: Mark, trail: &mut Trail) {
        trail.roll_back(mark, &mut self.open, |blank| self.states[blank].has_open = false);
    }

    /// Opens the covered zero `start` and all that follows from it, and counts the cells opened.
    pub fn fill(&mut self, zeros: &Plane, start: Cell, trail: &mut Trail) -> u64 {
        dispatch!(Level::new(), simd => self.fill_with(simd, zeros, start, trail))
    }

    #[inline(always)]
    fn fill_with<S: Simd>(
        &mut self,
        simd: S,
        zeros: &Plane,
        start: Cell,
        trail: &mut Trail,
    ) -> u64 {
        let mark = trail.mark();
        let (open, blocked) = (self.open.tiles_mut(), self.blocked.tiles());
        let mut requests = Requests {
            bands: zeros.bands(),
            across: zeros.tiles_across(),
            states: &mut self.states,
            queue: &mut self.queue,
        };
        let (zeros, mut seeds) = (zeros.tiles(), BLANK);
        let mut opened = 0;
        let mut place = Place { band: start.row / SIDE, nth: start.col / SIDE };
        let mut start = Some(start);
        loop {
            if let Some(&soon) = requests.queue.get(LOOK_AHEAD) {
                prefetch::tile(simd, &zeros[requests.index(soon)]);
                prefetch::tile(simd, &open[requests.index(soon)]);
            }
            let index = requests.index(place);
            let state = &mut requests.states[index];
            state.queued = false;
            let was_covered = !std::mem::replace(&mut state.has_open, true);
            if !std::mem::replace(&mut state.entered, true) {
                trail.record_tile(index, (!was_covered).then_some(&open[index]));
            }
            let asked = std::mem::take(&mut state.waiting);
            let mut visit = Visit {
                zeros: &zeros[index],
                blocked: if state.has_blocks { &blocked[index] } else { &BLANK },
                open: &mut open[index],
                was_covered,
                seeds: &mut seeds,
                seeded_rows: 0,
                reached: Rim::default(),
                settled: &mut state.settled,
                opened: 0,
            };
            if let Some(cell) = start.take() {
                visit.open_cells(cell.row % SIDE, 1 << (cell.col % SIDE));
            }
            if !visit.trace(asked) {
                visit.sweep(simd, asked);
            }
            opened += visit.opened;
            let reached = visit.reached;
            requests.ask_neighbours(place, reached);
            match requests.queue.pop_front() {
                Some(next) => place = next,
                None => break,
            }
        }
        for index in trail.tiles_since(mark) {
            self.states[index].settled = Rim::default();
            self.states[index].entered = false;
        }
        opened
    }
}

impl fmt::Debug for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cover").finish_non_exhaustive()
    }
}

/// Carries requests between tiles.
struct Requests<'a> {
    bands: u32,
    across: u32,
    states: &'a mut [TileState],
    queue: &'a mut VecDeque<Place>,
}

impl Requests<'_> {
    #[inline(always)]
    fn index(&self, place: Place) -> usize {
        (place.band * self.across + place.nth) as usize
    }

    #[inline(always)]
    fn ask_neighbours(&mut self, Place { band, nth }: Place, reached: Rim) {
        let (west, east) = (nth.wrapping_sub(1), nth + 1);
        self.ask(Place { band, nth: west }, RIGHT, widen(reached[LEFT]));
        self.ask(Place { band, nth: east }, LEFT, widen(reached[RIGHT]));
        self.ask_band(Place { band: band.wrapping_sub(1), nth }, BOTTOM, reached[TOP]);
        self.ask_band(Place { band: band + 1, nth }, TOP, reached[BOTTOM]);
    }

    /// Asks the three tiles around `place` for the cells that touch a row of `zeros`.
    #[inline(always)]
    fn ask_band(&mut self, place: Place, side: usize, zeros: u64) {
        if zeros != 0 {
            self.ask(place, side, widen(zeros));
            self.ask(Place { nth: place.nth.wrapping_sub(1), ..place }, side, zeros << 63);
            self.ask(Place { nth: place.nth + 1, ..place }, side, zeros >> 63);
        }
    }

    #[inline(always)]
    fn ask(&mut self, place: Place, side: usize, cells: u64) {
        if cells == 0 || place.band >= self.bands || place.nth >= self.across {
            return;
        }
        let state = &mut self.states[self.index(place)];
        let fresh = cells & !state.settled[side];
        if fresh != 0 {
            state.settled[side] |= fresh;
            state.waiting[side] |= fresh;
            if !std::mem::replace(&mut state.queued, true) {
                // Tiles of a band lie side by side in memory, so those go first. A tile that was
                // entered before waits, to gather more requests for one visit.
                match side {
                    LEFT | RIGHT if !state.entered => self.queue.push_front(place),
                    _ => self.queue.push_back(place),
                }
            }
        }
    }
}
