//! The layouts inside binary replays. The recorded moves are not read.

use minesweeper_core::{Cell, Layout, Size};

use crate::Cause;
use crate::bitmap::Bitmap;
use crate::bytes::Cursor;
use crate::{Format, ReadError, mbf};

pub(crate) const RMV_SIGNATURE: &[u8] = b"*rmv";

pub(crate) fn read_avf(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut cursor = Cursor(bytes);
    cursor.take(5)?;
    let (cols, rows, mines) = match cursor.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (u64::from(cursor.byte()?) + 1, u64::from(cursor.byte()?) + 1, cursor.word()?),
        _ => return Err(Cause::WrongStart(Format::Avf).into()),
    };
    let from_one = |[row, col]: [u32; 2]| Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?));
    let layout = cursor.mine_list(Size::new(rows, cols)?, mines, from_one)?;
    // The bracket that opens the timestamp is all that tells a replay from a damaged MBF file.
    while cursor.byte()? != b'[' {}
    Ok(layout)
}

pub(crate) fn read_rmv(bytes: &[u8]) -> Result<Layout, ReadError> {
    let mut cursor = Cursor(bytes);
    if cursor.take(4)? != RMV_SIGNATURE {
        return Err(Cause::WrongStart(Format::Rmv).into());
    }
    let version = cursor.word()?;
    cursor.take(4)?;
    let lengths = [cursor.word()?, cursor.word()?, cursor.word()?];
    let board = match version {
        1 => 28 + lengths[0] + lengths[1] + lengths[2],
        2 => 30 + lengths[1] + lengths[2],
        _ => {
            return Err(
                Cause::VersionNotRead { format: Format::Rmv, version: version as u64 }.into()
            );
        }
    };
    let (mut cursor, timestamp) = (Cursor(bytes), 4);
    cursor.take(board + timestamp)?;
    mbf::read_board(&mut cursor)
}

pub(crate) fn read_evf(bytes: &[u8]) -> Result<Layout, ReadError> {
    const CONVERTED: u8 = 0x08;
    let mut cursor = Cursor(bytes);
    let (version, summary) = (cursor.byte()?, cursor.byte()?);
    if version > 4 {
        return Err(Cause::VersionNotRead { format: Format::Evf, version: version.into() }.into());
    }
    let settings = usize::from(version >= 3);
    cursor.take(settings)?;
    let size = Size::new(cursor.byte()?.into(), cursor.byte()?.into())?;
    let mines = cursor.word()?;
    // The size of a cell, the mode and the 3BV.
    cursor.take(5)?;
    if version == 4 {
        // The time, the country, the start and the end; the names; the device.
        cursor.take(22)?;
        cursor.skip_strings(if summary & CONVERTED == 0 { 4 } else { 6 })?;
        let device = cursor.word()?;
        cursor.take(device)?;
    } else {
        // The time; the names, which from version 2 include the device.
        cursor.take(3)?;
        cursor.skip_strings(if version < 2 { 7 } else { 8 })?;
    }
    let layout = Bitmap::from_bytes(size, cursor.take(Bitmap::length(size))?).to_layout()?;
    check_count(layout, mines as u64)
}

pub(crate) fn check_count(layout: Layout, stated: u64) -> Result<Layout, ReadError> {
    match layout.mines() {
        found if found == stated => Ok(layout),
        found => Err(Cause::MineCount { stated, found }.into()),
    }
}
