//! Zeroed memory that the system maps only when it is used, and may refuse.

use crate::BoardError;

const CACHE_LINE: usize = 64;

pub(crate) fn try_zeroed<T: bytemuck::Zeroable>(len: usize) -> Result<Box<[T]>, BoardError> {
    bytemuck::try_zeroed_slice_box(len).map_err(|()| BoardError::OutOfMemory)
}

/// How much of a piece of memory is likely to be written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    /// Long stretches, so that huge pages save page faults and waste little.
    Dense,
    Sparse,
}

/// Words that start on a cache line.
pub(crate) enum Words {
    /// Longer than needed by a cache line: asking for aligned memory would touch every page.
    Heap { words: Box<[u64]>, start: usize },
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut),
}

impl Words {
    /// There may be up to a cache line more than `len`.
    pub fn zeroed(len: usize, _use: Use) -> Result<Self, BoardError> {
        #[cfg(target_os = "linux")]
        if len >= 1 << 20 {
            // Not every allocator leaves the pages of zeroed memory untouched.
            let map = memmap2::MmapMut::map_anon(len * 8).map_err(|_| BoardError::OutOfMemory)?;
            if _use == Use::Dense {
                // Where the system has no huge pages, the usual ones do.
                let _ = map.advise(memmap2::Advice::HugePage);
            }
            return Ok(Self::Mapped(map));
        }
        Ok(Self::over(try_zeroed(len + CACHE_LINE / 8)?))
    }

    pub fn copy_of(source: &[u64]) -> Self {
        let mut copy = Self::over(vec![0; source.len() + CACHE_LINE / 8].into());
        copy.get_mut()[..source.len()].copy_from_slice(source);
        copy
    }

    fn over(words: Box<[u64]>) -> Self {
        Self::Heap { start: words.as_ptr().addr().wrapping_neg() % CACHE_LINE / 8, words }
    }

    #[inline(always)]
    pub fn get(&self) -> &[u64] {
        match self {
            Self::Heap { words, start } => &words[*start..],
            #[cfg(target_os = "linux")]
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Heap { words, start } => &mut words[*start..],
            #[cfg(target_os = "linux")]
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

/// A list that starts with room for a usual game, and whose copies keep that room. Growing from
/// nothing takes longer than playing an expert game.
#[derive(Debug)]
pub(crate) struct Preallocated<T, const ROOM: usize>(pub Vec<T>);

impl<T, const ROOM: usize> Default for Preallocated<T, ROOM> {
    fn default() -> Self {
        Self(Vec::with_capacity(ROOM))
    }
}

impl<T: Clone, const ROOM: usize> Clone for Preallocated<T, ROOM> {
    fn clone(&self) -> Self {
        let mut copy = Vec::with_capacity(self.len().max(ROOM));
        copy.extend_from_slice(self);
        Self(copy)
    }
}

impl<T, const ROOM: usize> std::ops::Deref for Preallocated<T, ROOM> {
    type Target = Vec<T>;

    #[inline(always)]
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T, const ROOM: usize> std::ops::DerefMut for Preallocated<T, ROOM> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
