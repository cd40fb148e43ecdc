//! From a seed to a layout. Saved games rely on every step here: none may change.
//!
//! Whichever are fewer, mines or safe cells, are marked. First each cell is marked with the same
//! chance, a whole word at a time; then random cells are marked or unmarked until the count is
//! exact. Neither step favours a cell, so all layouts are equally likely.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::plane::{Plane, SIDE, Tile, count_tile, slot, span_bits};
use crate::{BoardError, Cell, FirstCell, Settings, Size};

/// The chance of the first step is a multiple of 1/256.
const CHANCE_BITS: u32 = 8;

/// The distance between the seeds of two bands: any large odd number would have done.
const BAND_STEP: u64 = 0xD1B5_4A32_D192_ED03;

pub(crate) fn random_mines(
    settings: Settings,
    seed: u64,
    first: Cell,
) -> Result<Plane, BoardError> {
    let size = settings.size();
    let kept_clear: Vec<Cell> = match settings.first_at(first) {
        FirstCell::Opening => size.neighbours(first).chain([first]).collect(),
        FirstCell::Safe => vec![first],
        FirstCell::Any => vec![],
    };
    let allowed = size.cells() - kept_clear.len() as u64;
    let wanted = settings.mines().min(allowed - settings.mines());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut plane = Plane::new(size)?;

    let chance = (wanted << CHANCE_BITS) / allowed.max(1);
    let band_seed = rng.next_u64();
    let mut marked = 0;
    if chance > 0 {
        marked = plane.write_bands(|band, tiles| {
            let seed = band_seed.wrapping_add(BAND_STEP.wrapping_mul(band.into()));
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            rewrite_band(size, band, tiles, |_| random_word(&mut rng, chance));
            tiles.iter().map(count_tile).sum()
        });
        marked -= kept_clear.iter().filter(|&&cell| plane.remove(cell)).count() as u64;
    }

    while marked != wanted {
        let cell = Cell::new(below(&mut rng, size.rows()), below(&mut rng, size.cols()));
        if marked > wanted {
            marked -= u64::from(plane.remove(cell));
        } else if !kept_clear.contains(&cell) {
            marked += u64::from(plane.insert(cell));
        }
    }

    if wanted != settings.mines() {
        plane.write_bands(|band, tiles| {
            rewrite_band(size, band, tiles, |safe| !safe);
            0
        });
        for &cell in &kept_clear {
            plane.remove(cell);
        }
    }
    Ok(plane)
}

/// Replaces each word of a band that is on the board: tiles left to right, rows top to bottom.
fn rewrite_band(size: Size, band: u32, tiles: &mut [Tile], mut word: impl FnMut(u64) -> u64) {
    let rows = (size.rows() - band * SIDE).min(SIDE);
    for (nth, tile) in (0..).zip(tiles) {
        let on_board = span_bits(0..size.cols(), nth);
        for row in 0..rows {
            tile[slot(row)] = word(tile[slot(row)]) & on_board;
        }
    }
}

/// A word whose bits are each set with a chance of `chance` in 256.
fn random_word(rng: &mut Xoshiro256PlusPlus, chance: u64) -> u64 {
    (chance.trailing_zeros()..CHANCE_BITS).fold(0, |word, digit| match chance >> digit & 1 {
        1 => word | rng.next_u64(),
        _ => word & rng.next_u64(),
    })
}

/// A number below `bound`, without bias, by Lemire's method of multiplying and rejecting.
fn below(rng: &mut Xoshiro256PlusPlus, bound: u32) -> u32 {
    let bound = u64::from(bound);
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(bound);
        let fraction = product as u64;
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (product >> 64) as u32;
        }
    }
}
