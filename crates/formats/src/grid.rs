//! Text grids, in the forms that people and spreadsheets write them.

use minesweeper_core::{Cell, Layout, Size};

use crate::Cause;
use crate::error::check_length;
use crate::text::{self, Line, TITLE_LINES, Text};
use crate::{ReadError, WriteError};

/// A layout as a text grid: `*` for a mine, `.` for a safe cell.
pub fn write_grid(layout: &Layout) -> Result<String, WriteError> {
    check_length(layout.size().cells() + u64::from(layout.size().rows()))?;
    Ok(layout.to_string())
}

fn is_cell(c: char) -> bool {
    matches!(c, '*' | '.' | '0'..='8')
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// The characters that are not separators, each with its byte in the line.
fn symbols<'a>(line: &Line<'a>) -> impl Iterator<Item = (usize, char)> + use<'a> {
    line.text.char_indices().filter(|&(_, c)| !is_separator(c))
}

fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    line.text.split(is_separator).filter(|word| !word.is_empty())
}

/// `ROWS COLS`.
fn header(line: &Line<'_>) -> Option<[u64; 2]> {
    words(line).take(3).map(text::number).collect::<Option<Vec<u64>>>()?.try_into().ok()
}

/// A row with a typo must not pass for a title, so a title has to be clearly something else.
fn is_title(line: &Line<'_>, width: usize) -> bool {
    let count = |wanted: fn(char) -> bool| symbols(line).filter(|&(_, c)| wanted(c)).count();
    let (all, cells) = (count(|_| true), count(is_cell));
    let is_mostly_cells = 2 * count(|c| "*.01".contains(c)) > all;
    let fits_the_grid = all == width && (2 * cells >= all || line.text.contains(['*', '.']));
    cells < all && header(line).is_none() && !is_mostly_cells && !fits_the_grid
}

/// A row of our own render, such as `3 | * * 1 | 3`.
fn is_rendered(line: &Line<'_>) -> bool {
    line.text.split_once('|').is_some_and(|(label, _)| text::is_number(label.trim()))
}

pub(crate) fn read(text: &Text<'_>) -> Result<Layout, ReadError> {
    let lines = text.lines().filter(|line| symbols(line).next().is_some());
    if let Some(row) = lines.clone().take(Size::MAX_SIDE as usize).find(is_rendered) {
        return Err(row.fault(Cause::OwnRender));
    }
    let is_row = |line: &Line<'_>| symbols(line).all(|(_, c)| is_cell(c));
    let widths =
        lines.clone().take(TITLE_LINES + 2).filter(is_row).map(|row| symbols(&row).count());
    let width = widths.last().unwrap_or(0);
    let titles = lines.clone().take(TITLE_LINES).take_while(|line| is_title(line, width)).count();
    let lines = lines.skip(titles);
    let first = lines.clone().next().ok_or(Cause::NoBoard)?;
    let Some(stated) = header(&first) else { return read_rows(lines) };

    // Two digits could as well be the top row of a grid with two columns.
    let has_dots = lines.clone().any(|line| line.text.contains('.'));
    let as_row = (!has_dots && width == 2).then(|| read_rows(lines.clone()));
    match (read_stated(first, stated, lines.skip(1)), as_row) {
        (Ok(_), Some(Ok(_))) => Err(first.fault(Cause::SizeOrRow)),
        (Err(_), Some(as_row)) if as_row.is_ok() || stated.iter().all(|&n| n <= 1) => as_row,
        (as_size, _) => as_size,
    }
}

fn read_stated<'a>(
    first: Line<'a>,
    [rows, cols]: [u64; 2],
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<Layout, ReadError> {
    let size =
        Size::new(rows, cols).map_err(|error| ReadError::from(error).on_line(first.number))?;
    let layout = read_rows(lines.clone().take(size.rows() as usize))?;
    if layout.size() != size {
        let (found_rows, found_cols) = (layout.size().rows(), layout.size().cols());
        return Err(first.fault(Cause::StatedSize {
            rows,
            cols,
            found_rows: found_rows.into(),
            found_cols: found_cols.into(),
        }));
    }
    // The programming kata that has such headers ends its input with `0 0`.
    let mut rest = lines.skip(size.rows() as usize).peekable();
    rest.next_if(|line| header(line) == Some([0, 0]));
    match rest.next() {
        Some(extra) => Err(extra.fault(Cause::AfterRows(rows))),
        None => Ok(layout),
    }
}

fn read_rows<'a>(rows: impl Iterator<Item = Line<'a>> + Clone) -> Result<Layout, ReadError> {
    let mut cells = Vec::new();
    let mut width = None;
    for row in rows.clone().take(Size::MAX_SIDE as usize + 1) {
        let before = cells.len();
        read_row(&row, &mut cells)?;
        let (found, first) = (cells.len() - before, *width.get_or_insert(cells.len()));
        if found != first {
            return Err(row.fault(Cause::Ragged { found: found as u64, first: first as u64 }));
        }
    }
    let width = width.ok_or(Cause::CutShort)?;
    let size = Size::new((cells.len() / width) as u64, width as u64)?;

    let only = |allowed: &[u8]| cells.iter().all(|cell| allowed.contains(cell));
    let mine = if only(b"01") { b'1' } else { b'*' };
    let placed = || size.window().cells().zip(cells.iter().copied());
    if only(&[mine]) {
        return Err(Cause::AllMines.into());
    }
    let layout = Layout::new(size, placed().filter(|&(_, it)| it == mine).map(|(cell, _)| cell))?;

    // Some programs write 0 for every safe cell; any other digit claims to be a count.
    let is_wrong =
        |&(cell, it): &(Cell, u8)| it.is_ascii_digit() && layout.number(cell) != Some(it - b'0');
    let has_counts = mine == b'*' && !only(b"0*.");
    match has_counts.then(|| placed().find(is_wrong)).flatten() {
        Some((cell, digit)) => Err(wrong_count(rows, &layout, cell, digit)),
        None => Ok(layout),
    }
}

fn read_row(row: &Line<'_>, cells: &mut Vec<u8>) -> Result<(), ReadError> {
    let is_split = words(row).nth(1).is_some();
    let mut previous = None;
    for (at, symbol) in symbols(row) {
        if !is_cell(symbol) {
            return Err(row.fault_at(at, Cause::NotAGridCell(symbol)));
        }
        let gap = previous.map(|previous| &row.text[previous + 1..at]);
        if is_split && gap == Some("") {
            return Err(row.fault_at(at, Cause::LongCell));
        }
        if gap.is_some_and(|gap| gap.matches([',', ';']).count() > 1) {
            return Err(row.fault_at(at, Cause::EmptyCell));
        }
        cells.push(symbol as u8);
        previous = Some(at);
    }
    Ok(())
}

fn wrong_count<'a>(
    mut rows: impl Iterator<Item = Line<'a>>,
    layout: &Layout,
    cell: Cell,
    digit: u8,
) -> ReadError {
    let row = rows.nth(cell.row as usize).expect("the row was read");
    let (at, _) = symbols(&row).nth(cell.col as usize).expect("the cell was read");
    row.fault_at(
        at,
        Cause::WrongNumber { number: digit - b'0', mines: layout.number(cell).unwrap_or(0) },
    )
}
