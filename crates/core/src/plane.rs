//! One bit for each cell, stored in tiles of 64 × 64.

use std::fmt;
use std::ops::Range;

use crate::memory::{Use, Words};
use crate::{BoardError, Cell, Size, Window};

/// The side of a tile, which is the number of bits in a word.
pub(crate) const SIDE: u32 = u64::BITS;

/// A word for each row, in the order of [`slot`]; bit 0 is the leftmost column.
pub(crate) type Tile = [u64; SIDE as usize];

pub(crate) static BLANK: Tile = [0; SIDE as usize];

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

#[inline(always)]
pub(crate) fn count_tile(tile: &Tile) -> u64 {
    tile.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// A set of cells. Tiles are in reading order; a row of tiles is a band.
pub(crate) struct Plane {
    size: Size,
    tiles_across: u32,
    words: Words,
}

impl Plane {
    pub fn new(size: Size) -> Result<Self, BoardError> {
        Self::for_use(size, Use::Dense)
    }

    pub fn for_use(size: Size, usage: Use) -> Result<Self, BoardError> {
        let tiles_across = size.cols().div_ceil(SIDE);
        let tiles = size.rows().div_ceil(SIDE) as usize * tiles_across as usize;
        Ok(Self { size, tiles_across, words: Words::zeroed(tiles * SIDE as usize, usage)? })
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
        self.words.get().as_chunks().0
    }

    #[inline]
    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        self.words.get_mut().as_chunks_mut().0
    }

    #[inline]
    pub fn tile_of(&self, cell: Cell) -> usize {
        (cell.row / SIDE * self.tiles_across() + cell.col / SIDE) as usize
    }

    /// The tile in this band and place, blank where that is off the board.
    #[inline(always)]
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
        self.tile_of(cell) * SIDE as usize + slot(cell.row)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.words.get()[self.word_index(cell)] >> (cell.col % SIDE) & 1 == 1
    }

    /// Returns whether that changed anything.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let (index, bit) = (self.word_index(cell), 1 << (cell.col % SIDE));
        let word = &mut self.words.get_mut()[index];
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Returns whether that changed anything.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let (index, bit) = (self.word_index(cell), 1 << (cell.col % SIDE));
        let word = &mut self.words.get_mut()[index];
        std::mem::replace(word, *word & !bit) & bit != 0
    }

    /// How many of `cell` and its neighbours are in the set.
    #[inline]
    pub fn count_around(&self, cell: Cell) -> u8 {
        const COUNTS: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        let (nth, bit) = (cell.col / SIDE, cell.col % SIDE);
        if (1..SIDE - 1).contains(&bit) && (1..SIDE - 1).contains(&(cell.row % SIDE)) {
            let tile = &self.tiles()[self.tile_of(cell)];
            let three = |row| COUNTS[(tile[slot(row)] >> (bit - 1) & 7) as usize];
            return three(cell.row - 1) + three(cell.row) + three(cell.row + 1);
        }
        let mut found = 0;
        for row in [cell.row.wrapping_sub(1), cell.row, cell.row + 1] {
            let word = self.word(row, nth);
            let three = match bit {
                0 => word << 1 | self.word(row, nth.wrapping_sub(1)) >> 63,
                63 => word >> 62 | self.word(row, nth + 1) << 2,
                _ => word >> (bit - 1),
            };
            found += COUNTS[(three & 7) as usize];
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
    #[inline(always)]
    pub fn untouched(&self, band: u32, nth: u32) -> Tile {
        let (west, here, east) = (
            self.tile_at(band, nth.wrapping_sub(1)),
            self.tile_at(band, nth),
            self.tile_at(band, nth + 1),
        );

        // With eight more slots at each end, the rows above and below are always 8 slots away.
        let mut wide = [0; 80];
        for slot in 0..64 {
            wide[slot + 8] = widen(here[slot]) | west[slot] >> 63 | east[slot] << 63;
        }
        // Above the first row of a strip is the last row of the strip before it (64..71), and
        // above the first strip is the tile above. Below the last rows it is the other way round.
        wide[0] = self.wide_word((band * SIDE).wrapping_sub(1), nth);
        wide.copy_within(64..71, 1);
        wide.copy_within(9..16, 72);
        wide[79] = self.wide_word((band + 1) * SIDE, nth);

        let cols = span_bits(0..self.size.cols(), nth);
        let mut tile = BLANK;
        for at in 0..64 {
            tile[at] = cols & !(wide[at] | wide[at + 8] | wide[at + 16]);
        }
        for row in (self.size.rows() - band * SIDE).min(SIDE)..SIDE {
            tile[slot(row)] = 0;
        }
        tile
    }

    /// The cells of a word that are in the set, or have a cell of it to their left or right.
    #[inline(always)]
    fn wide_word(&self, row: u32, nth: u32) -> u64 {
        widen(self.word(row, nth))
            | self.word(row, nth.wrapping_sub(1)) >> 63
            | self.word(row, nth + 1) << 63
    }

    /// Calls `write` on so many bands at a time with the number of the first, on all cores where
    /// the plane is large, and adds up what it returns.
    pub fn write_bands(
        &mut self,
        bands: usize,
        write: impl Fn(u32, &mut [Tile]) -> u64 + Sync,
    ) -> u64 {
        let chunk = bands * self.tiles_across() as usize;
        crate::threads::sum_chunks(self.tiles_mut(), chunk, |nth, tiles| {
            write((nth * bands) as u32, tiles)
        })
    }
}

impl Clone for Plane {
    fn clone(&self) -> Self {
        Self { words: Words::copy_of(self.tiles().as_flattened()), ..*self }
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
