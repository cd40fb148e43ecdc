//! `.mine` positions: `COLSxROWSxMINES`, then a character for each cell.

use minesweeper_core::{Cell, Diagram, Layout, Position, Size, Square};

use crate::Cause;
use crate::content::Found;
use crate::error::check_length;
use crate::playing::play_up_to;
use crate::text::{self, Text};
use crate::{Content, Meaning, ReadError, ReadOptions, Reading, WriteError};

const MINES: &[u8] = b"FM?mI";
const FLAGS: &[u8] = b"FMO";

fn header(line: &str) -> Option<[u64; 3]> {
    let numbers = line.splitn(4, ['x', 'X']).map(|part| text::number(part.trim()));
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

pub(crate) fn recognises(text: &Text<'_>) -> bool {
    text.lines_from(|line| header(line).is_some()).is_some()
}

pub(crate) fn read(text: &Text<'_>, options: ReadOptions<'_>) -> Result<Found, ReadError> {
    let mut lines = text.lines_from(|line| header(line).is_some()).ok_or(Cause::NoMineHeader)?;
    let first = lines.next().ok_or(Cause::NoMineHeader)?;
    let [cols, rows, mines] = header(first.text).ok_or(Cause::NoMineHeader)?;
    let size = Size::new(rows, cols)?;
    let symbols =
        text::rectangle(lines.clone(), size, |symbol| "012345678HhFMO?mI".contains(symbol))?;
    let mut found = from_symbols(size, mines, &symbols, options)?;
    found.reading.passed_over = text.numbers_above(first);
    found.reading.more_boards = lines.filter(|line| header(line.text).is_some()).count();
    Ok(found)
}

/// It is playable where the mines that it shows add up to the total and match every number.
pub(crate) fn from_symbols(
    size: Size,
    mines: u64,
    symbols: &[u8],
    options: ReadOptions<'_>,
) -> Result<Found, ReadError> {
    let squares = symbols.iter().map(|&symbol| match symbol {
        b'0'..=b'8' => Square::Open(symbol - b'0'),
        _ if FLAGS.contains(&symbol) => Square::Flag,
        _ => Square::Covered,
    });
    let diagram = Diagram::new(size, mines, squares.collect())?;
    let known = || size.window().cells().zip(symbols).filter(|(_, symbol)| MINES.contains(symbol));
    if known().count() as u64 == mines && options.meaning != Some(Meaning::Position) {
        let (layout, position) =
            (Layout::new(size, known().map(|(cell, _)| cell))?, diagram.position());
        let agrees = |cell| position.number(cell).is_none_or(|n| layout.number(cell) == Some(n));
        if size.window().cells().all(agrees) {
            let mut found = Found::from(play_up_to(position, layout)?);
            found.reading.flags_are_mines = known().any(|(_, &symbol)| symbol == b'F');
            return Ok(found);
        }
    }
    Ok(Found { content: Content::Position(diagram), reading: Reading::default() })
}

/// What the player sees, as a `.mine` file: numbers, `F` for a flag and `H` for the rest.
///
/// # Errors
///
/// [`WriteError::Length`] if the text would pass [`MAX_BYTES`](crate::MAX_BYTES).
pub fn write_position(position: Position<'_>) -> Result<String, WriteError> {
    let size = position.size();
    let mut text = format!("{}x{}x{}\n", size.cols(), size.rows(), position.mines());
    check_length(text.len() as u64 + size.cells() + u64::from(size.rows()))?;
    for row in 0..size.rows() {
        text.extend((0..size.cols()).map(|col| match position.get(Cell::new(row, col)) {
            Some(Square::Open(number)) => char::from(b'0' + number),
            Some(Square::Flag | Square::WrongFlag) => 'F',
            _ => 'H',
        }));
        text.push('\n');
    }
    Ok(text)
}
