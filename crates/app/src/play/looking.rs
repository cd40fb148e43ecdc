//! Reading the board out.

use minesweeper_core::{Cell, MoveError, Position, Size};

use super::unfinished_numbers::{self, around_number};
use crate::{Activity, Line, Refusal, Reply, Seen};

/// Of a longer row or column, so many cells around the focus are read.
const LONGEST_LINE: u64 = 60;

/// More numbers than this cannot be kept in mind at once.
const MOST_NUMBERS: usize = 8;

fn seen(position: Position<'_>, cell: Cell) -> Option<Seen> {
    Some(Seen { cell, square: position.get(cell)? })
}

pub fn next_number(
    position: Position<'_>,
    after: Cell,
    activity: &Activity,
) -> Result<Reply, Refusal> {
    Ok(Reply::NextNumber(unfinished_numbers::next_after(position, after, activity)?))
}

pub fn at(position: Position<'_>, cell: Cell) -> Result<Reply, Refusal> {
    Ok(Reply::Look {
        at: seen(position, cell).ok_or(MoveError::OffBoard(cell))?,
        neighbours: position.size().neighbours(cell).filter_map(|it| seen(position, it)).collect(),
    })
}

pub fn along(position: Position<'_>, line: Line, focus: Cell) -> Result<Reply, Refusal> {
    let (middle, extent) = match line {
        Line::Row(row) => (Cell { row, ..focus }, Size::new(1, LONGEST_LINE)?),
        Line::Column(col) => (Cell { col, ..focus }, Size::new(LONGEST_LINE, 1)?),
    };
    let cells = position.size().window_around(middle, extent).cells();
    Ok(Reply::Line { line, cells: cells.filter_map(|it| seen(position, it)).collect() })
}

/// The nearest after those that have been `read`, to which it adds them.
pub fn at_numbers(
    position: Position<'_>,
    focus: Cell,
    read: &mut usize,
    activity: &Activity,
) -> Result<Reply, Refusal> {
    let end = *read + MOST_NUMBERS;
    let cells = unfinished_numbers::nearest(position, focus, end + 1, activity)?;
    let next = cells.iter().take(end).skip(std::mem::replace(read, end));
    let numbers = next.filter_map(|&cell| around_number(position, cell)).collect();
    Ok(Reply::Numbers { numbers, has_more: cells.len() > end })
}

/// The nearest other than the focus itself, so that asking again moves on.
pub fn nearest_number(
    position: Position<'_>,
    focus: Cell,
    activity: &Activity,
) -> Result<Reply, Refusal> {
    let found = unfinished_numbers::nearest(position, focus, 2, activity)?;
    Ok(Reply::NextNumber(found.iter().find(|&&it| it != focus).or(found.first()).copied()))
}
