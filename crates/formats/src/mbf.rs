//! MBF and ABF: columns, rows, the number of mines, then a column and a row for each mine.

use minesweeper_core::{Cell, Layout, Size};

use crate::Cause;
use crate::bytes::Cursor;
use crate::{Format, ReadError, WriteError};

pub(crate) fn read(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut cursor = Cursor(bytes);
    let layout = read_board(&mut cursor)?;
    match cursor.0.len() {
        0 => Ok(layout),
        extra => Err(Cause::BytesAfterMines(extra as u64).into()),
    }
}

pub(crate) fn read_board(cursor: &mut Cursor<'_>) -> Result<Layout, ReadError> {
    let (cols, rows, mines) = (cursor.byte()?, cursor.byte()?, cursor.word()?);
    cursor.mine_list(Size::new(rows.into(), cols.into())?, mines, |[col, row]| {
        Some(Cell::new(row, col))
    })
}

/// A layout of up to 255 × 255 cells as an `.mbf` file.
///
/// # Errors
///
/// [`WriteError::Side`] for a larger one.
pub fn write_mbf(layout: &Layout) -> Result<Vec<u8>, WriteError> {
    let size = layout.size();
    let (Ok(cols), Ok(rows)) = (u8::try_from(size.cols()), u8::try_from(size.rows())) else {
        return Err(WriteError::Side { format: Format::Mbf, longest_side: u8::MAX.into() });
    };
    let mut bytes = vec![cols, rows];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    bytes.extend(layout.mine_cells().flat_map(|mine| [mine.col as u8, mine.row as u8]));
    Ok(bytes)
}
