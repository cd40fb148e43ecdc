//! One bit for each cell, stored in tiles of 64 × 64.

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;

use crate::{BoardError, Cell, Size, Window};

/// The side of a tile, which is the number of bits in a word.
pub(crate) const SIDE: u32 = u64::BITS;

/// A word for each row, in the order of [`slot`]; bit 0 is the leftmost column.
pub(crate) type Tile = [u64; SIDE as usize];

pub(crate) static BLANK: Tile = [0; SIDE as usize];

/// Below this many tiles (33 million cells), threads cost more than they save.
const THREADED_TILES: usize = 8192;

const CACHE_LINE: usize = 64;

/// Where a tile keeps a row. Rows 0, 8, 16… come first, then 1, 9, 17…, so that one vector holds
/// the same row of eight strips, and the next vector holds the rows below those.
#[inline(always)]
pub(crate) const fn slot(row: u32) -> usize {
    ((row % 8) * 8 + (row / 8) % 8) as usize
}

/// The bits with their left and right neighbours.
#[inline(always)]
pub(crate) const fn widen(bits: u64) -> u64 {
    bits | bits << 1 | bits >> 1
}

/// The places of the bits that are set, the lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// The part of `span` that lies in the `nth` group of 64, as bits.
#[inline]
pub(crate) fn span_bits(span: Range<u32>, nth: u32) -> u64 {
    let below = |end: u32| !u64::MAX.unbounded_shl(end.saturating_sub(nth * SIDE));
    below(span.end) & !below(span.start)
}

pub(crate) fn count_tile(tile: &Tile) -> u64 {
    tile.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// Zeroed memory that the system maps only when it is used, and may refuse.
pub(crate) fn try_zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Box<[T]>, BoardError> {
    bytemuck::try_zeroed_slice_box(len).map_err(|()| BoardError::OutOfMemory)
}

/// A set of cells. Tiles are in reading order; a row of tiles is a band.
pub(crate) struct Plane {
    size: Size,
    tiles_across: u32,
    /// Longer than needed by a cache line: asking for aligned memory would touch every page.
    words: Box<[u64]>,
    start: usize,
}

impl Plane {
    pub fn new(size: Size) -> Result<Self, BoardError> {
        let tiles = size.rows().div_ceil(SIDE) as usize * size.cols().div_ceil(SIDE) as usize;
        Ok(Self::over(size, try_zeroed(tiles * SIDE as usize + CACHE_LINE / 8)?))
    }

    fn over(size: Size, words: Box<[u64]>) -> Self {
        let start = words.as_ptr().addr().wrapping_neg() % CACHE_LINE / 8;
        Self { size, tiles_across: size.cols().div_ceil(SIDE), words, start }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn tiles_across(&self) -> u32 {
        self.tiles_across
    }

    #[inline]
    pub fn bands(&self) -> u32 {
        self.size.rows().div_ceil(SIDE)
    }

    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        self.words[self.start..].as_chunks().0
    }

    #[inline]
    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        self.words[self.start..].as_chunks_mut().0
    }

    #[inline]
    pub fn tile_of(&self, cell: Cell) -> usize {
        (cell.row / SIDE * self.tiles_across() + cell.col / SIDE) as usize
    }

    /// The tile in this band and place, blank where that is off the board.
    #[inline]
    pub fn tile_at(&self, band: u32, nth: u32) -> &Tile {
        if band >= self.bands() || nth >= self.tiles_across() {
            return &BLANK;
        }
        &self.tiles()[(band * self.tiles_across() + nth) as usize]
    }

    /// The `nth` word of a row, 0 where that is off the board.
    #[inline]
    pub fn word(&self, row: u32, nth: u32) -> u64 {
        self.tile_at(row / SIDE, nth)[slot(row)]
    }

    #[inline]
    fn word_index(&self, cell: Cell) -> usize {
        self.start + self.tile_of(cell) * SIDE as usize + slot(cell.row)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.words[self.word_index(cell)] >> (cell.col % SIDE) & 1 == 1
    }

    /// Returns whether that changed anything.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let absent = !self.contains(cell);
        self.words[self.word_index(cell)] |= 1 << (cell.col % SIDE);
        absent
    }

    /// Returns whether that changed anything.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let present = self.contains(cell);
        self.words[self.word_index(cell)] &= !(1 << (cell.col % SIDE));
        present
    }

    /// How many of `cell` and its neighbours are in the set.
    #[inline]
    pub fn count_around(&self, cell: Cell) -> u8 {
        let (nth, bit) = (cell.col / SIDE, cell.col % SIDE);
        let mut found = 0;
        for row in [cell.row.wrapping_sub(1), cell.row, cell.row + 1] {
            let word = self.word(row, nth);
            let three = match bit {
                0 => word << 1 | self.word(row, nth.wrapping_sub(1)) >> 63,
                63 => word >> 62 | self.word(row, nth + 1) << 2,
                _ => word >> (bit - 1),
            };
            found += [0, 1, 1, 2, 1, 2, 2, 3][(three & 7) as usize];
        }
        found
    }

    pub fn count_in(&self, window: Window) -> u64 {
        let cols = window.cols();
        let mut found = 0;
        for nth in cols.start / SIDE..cols.end.div_ceil(SIDE) {
            let inside = span_bits(window.cols(), nth);
            for row in window.rows() {
                found += u64::from((self.word(row, nth) & inside).count_ones());
            }
        }
        found
    }

    /// The cells of the set, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.rows()).flat_map(move |row| {
            (0..self.tiles_across()).flat_map(move |nth| {
                ones(self.word(row, nth)).map(move |bit| Cell::new(row, nth * SIDE + bit))
            })
        })
    }

    /// The cells of one tile that are on the board, not in the set and not beside it.
    #[inline]
    pub fn untouched(&self, band: u32, nth: u32) -> Tile {
        let wide_row = |band: u32, slot: usize| {
            let [west, here, east] =
                [nth.wrapping_sub(1), nth, nth + 1].map(|nth| self.tile_at(band, nth)[slot]);
            widen(here) | west >> 63 | east << 63
        };
        let [west, here, east] =
            [nth.wrapping_sub(1), nth, nth + 1].map(|nth| self.tile_at(band, nth));

        // With eight more slots at each end, the rows above and below are always 8 slots away.
        let mut wide = [0; 80];
        for slot in 0..64 {
            wide[slot + 8] = widen(here[slot]) | west[slot] >> 63 | east[slot] << 63;
        }
        // Above the first row of a strip is the last row of the strip before it (64..71), and
        // above the first strip is the tile above. Below the last rows it is the other way round.
        wide[0] = wide_row(band.wrapping_sub(1), slot(63));
        wide.copy_within(64..71, 1);
        wide.copy_within(9..16, 72);
        wide[79] = wide_row(band + 1, slot(0));

        let cols = span_bits(0..self.size.cols(), nth);
        let mut tile = std::array::from_fn(|at| cols & !(wide[at] | wide[at + 8] | wide[at + 16]));
        for row in (self.size.rows() - band * SIDE).min(SIDE)..SIDE {
            tile[slot(row)] = 0;
        }
        tile
    }

    /// Calls `write` on each band with its number, on all cores where the plane is large, and
    /// adds up what it returns.
    pub fn write_bands(&mut self, write: impl Fn(u32, &mut [Tile]) -> u64 + Sync) -> u64 {
        let across = self.tiles_across() as usize;
        let tiles = self.tiles_mut();
        let write = |(band, tiles): (usize, &mut [Tile])| write(band as u32, tiles);
        if tiles.len() < THREADED_TILES {
            tiles.chunks_mut(across).enumerate().map(write).sum()
        } else {
            tiles.par_chunks_mut(across).enumerate().map(write).sum()
        }
    }
}

impl Clone for Plane {
    fn clone(&self) -> Self {
        let mut copy = Self::over(self.size, vec![0; self.words.len()].into());
        copy.tiles_mut().copy_from_slice(self.tiles());
        copy
    }
}

impl PartialEq for Plane {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.tiles() == other.tiles()
    }
}

impl Eq for Plane {}

impl fmt::Debug for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plane").field("size", &self.size).finish_non_exhaustive()
    }
}
