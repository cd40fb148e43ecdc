//! Reading binary files without running off their end.

use minesweeper_core::{Cell, Layout, Size};

use crate::Cause;
use crate::ReadError;

/// The bytes that are left. Numbers are big-endian.
pub(crate) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        self.0.split_off(..count).ok_or(Cause::CutShort.into())
    }

    pub fn byte(&mut self) -> Result<u8, ReadError> {
        Ok(self.take(1)?[0])
    }

    pub fn word(&mut self) -> Result<usize, ReadError> {
        Ok(usize::from(self.byte()?) << 8 | usize::from(self.byte()?))
    }

    /// Passes so many strings that each end in a zero byte.
    pub fn skip_strings(&mut self, count: usize) -> Result<(), ReadError> {
        for _ in 0..count {
            while self.byte()? != 0 {}
        }
        Ok(())
    }

    /// A layout from `mines` pairs of bytes, which must all differ.
    pub fn mine_list(
        &mut self,
        size: Size,
        mines: usize,
        cell: fn([u32; 2]) -> Option<Cell>,
    ) -> Result<Layout, ReadError> {
        let pairs = self.take(2 * mines)?.as_chunks().0.iter();
        let cells: Option<Vec<Cell>> = pairs.map(|pair| cell(pair.map(u32::from))).collect();
        let layout = Layout::new(size, cells.ok_or(Cause::MineOffBoard)?)?;
        if layout.mines() != mines as u64 {
            return Err(Cause::MineTwice.into());
        }
        Ok(layout)
    }
}
