//! Sweeping a nearly empty tile takes less time than fetching it from memory, so ask early.

use fearless_simd::Simd;

use crate::plane::Tile;

#[inline(always)]
pub(super) fn tile<S: Simd>(_simd: S, _tile: &Tile) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = _simd.level().as_sse2() {
        tile_x86(sse2, _tile);
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn tile_x86(_sse2: Sse2, tile: &Tile) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        for cache_line in tile.as_chunks::<8>().0 {
            _mm_prefetch::<_MM_HINT_T0>(cache_line.as_ptr().cast());
        }
    }
);
