//! The first step of laying, for eight bands at once. Each band has its own generator, so each
//! lane of a vector runs one. The words are the same as band by band.

use fearless_simd::{prelude::*, u64x8};

use super::CHANCE_BITS;
use crate::plane::{SIDE, Tile, slot, span_bits};

pub(super) const LANES: usize = 8;

/// Eight xoshiro256++ generators.
struct Generators<S: Simd>([u64x8<S>; 4]);

impl<S: Simd> Generators<S> {
    /// As rand seeds one: with four numbers from SplitMix64.
    #[inline(always)]
    fn new(simd: S, seeds: [u64; LANES]) -> Self {
        let part = |nth: u64| {
            seeds.map(|seed| {
                let word = seed.wrapping_add(nth.wrapping_mul(0x9E37_79B9_7F4A_7C15));
                let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
                let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
                word ^ word >> 31
            })
        };
        Self([1, 2, 3, 4].map(|nth| u64x8::simd_from(simd, part(nth))))
    }

    #[inline(always)]
    fn next(&mut self) -> u64x8<S> {
        let [a, b, c, d] = self.0;
        let (sum, c, d) = (a + d, c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ b << 17, d << 45 | d >> 19];
        (sum << 23 | sum >> 41) + a
    }
}

/// Fills eight whole bands, and counts the cells that it marked.
#[inline(always)]
pub(super) fn mark<S: Simd>(
    simd: S,
    seeds: [u64; LANES],
    chance: u64,
    cols: u32,
    bands: &mut [Tile],
) -> u64 {
    let (across, mut generators) = (bands.len() / LANES, Generators::new(simd, seeds));
    let mut marked = u64x8::splat(simd, 0);
    let mut words = [[0; LANES]; SIDE as usize];
    for nth in 0..across {
        let on_board = span_bits(0..cols, nth as u32);
        for row in 0..SIDE {
            let mut word = u64x8::splat(simd, 0);
            for digit in chance.trailing_zeros()..CHANCE_BITS {
                word = if chance >> digit & 1 == 1 {
                    word | generators.next()
                } else {
                    word & generators.next()
                };
            }
            marked += (word & on_board).count_ones();
            (word & on_board).store_slice(&mut words[slot(row)]);
        }
        for lane in 0..LANES {
            for (word, lanes) in bands[lane * across + nth].iter_mut().zip(&words) {
                *word = lanes[lane];
            }
        }
    }
    marked.reduce_sum()
}
