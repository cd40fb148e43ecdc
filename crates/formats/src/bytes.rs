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

    /// A number of so many bytes.
    pub fn number(&mut self, bytes: usize) -> Result<i64, ReadError> {
        Ok(self.take(bytes)?.iter().fold(0, |sum, &byte| sum << 8 | i64::from(byte)))
    }

    pub fn signed_word(&mut self) -> Result<i64, ReadError> {
        Ok((self.word()? as i16).into())
    }

    /// Goes to the first place from which the rest is `wanted`.
    pub fn skip_to(&mut self, wanted: impl Fn(&[u8]) -> bool) -> Result<&'a [u8], ReadError> {
        self.take((0..self.0.len()).find(|&at| wanted(&self.0[at..])).ok_or(Cause::CutShort)?)
    }

    /// The bytes up to a zero, which is passed too.
    pub fn string(&mut self) -> Result<&'a [u8], ReadError> {
        let string = self.skip_to(|rest| rest[0] == 0)?;
        self.take(1).map(|_| string)
    }

    pub fn skip_strings(&mut self, count: usize) -> Result<(), ReadError> {
        (0..count).try_for_each(|_| self.string().map(drop))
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
