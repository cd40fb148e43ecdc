//! Cells as people type them: `3 4`, `3,4`, `(3, 4)`, `3行4列`, or a range such as `3 4-7`.

use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::Args;
use minesweeper_app::Area;
use minesweeper_core::{Cell, Size};

use crate::fault::{Axis, Fault};

/// A number, or a range of them. It counts from 1 and may be off the board. Huge numbers saturate.
#[derive(Clone, Copy, Debug)]
struct Span {
    first: i64,
    /// `None` for a single number.
    last: Option<i64>,
    /// Where it was typed with 行 or 列.
    axis: Option<Axis>,
}

impl FromStr for Span {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| {
            text.parse().or_else(|error: ParseIntError| match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(i64::MAX),
                _ => Err(error),
            })
        };
        let axis = match text.chars().next_back() {
            Some('行') => Some(Axis::Row),
            Some('列') => Some(Axis::Column),
            _ => None,
        };
        let text = text.trim_end_matches(['行', '列']);
        match text.split_once(['-', '–', '~', '到']) {
            Some((first, last)) if !first.is_empty() => {
                Ok(Self { first: number(first)?, last: Some(number(last)?), axis })
            }
            _ => Ok(Self { first: number(text)?, last: None, axis }),
        }
    }
}

impl Span {
    fn on(self, axis: Axis, size: Size) -> Result<RangeInclusive<u32>, Fault> {
        let [first, last] =
            [self.first, self.last.unwrap_or(self.first)].map(|typed| index(typed, axis, size));
        let (first, last) = (first?, last?);
        Ok(first.min(last)..=first.max(last))
    }
}

/// From a number that counts from 1.
pub fn index(typed: i64, axis: Axis, size: Size) -> Result<u32, Fault> {
    let last = if axis == Axis::Row { size.rows() } else { size.cols() };
    match u32::try_from(typed) {
        Ok(number) if (1..=last).contains(&number) => Ok(number - 1),
        _ => Err(Fault::OutOfRange { axis, typed, last, swapped: None }),
    }
}

/// A row and a column.
#[derive(Clone, Copy, Debug)]
pub struct Typed {
    row: Span,
    col: Span,
}

impl Typed {
    pub fn is_one_cell(self) -> bool {
        self.row.last.is_none() && self.col.last.is_none()
    }

    fn area(self, size: Size) -> Result<Area, Fault> {
        let (rows, cols) = (self.row.on(Axis::Row, size)?, self.col.on(Axis::Column, size)?);
        let corner = Cell::new(*rows.start(), *cols.start());
        let extent = Size::new(rows.count() as u64, cols.count() as u64).expect("part of a board");
        Ok(if self.is_one_cell() {
            Area::Cell(corner)
        } else {
            Area::Range(size.window_from(corner, extent))
        })
    }

    /// Where the column may have been typed first, the fault says so.
    fn on(self, size: Size) -> Result<Area, Fault> {
        self.area(size).map_err(|mut fault| {
            if let Fault::OutOfRange { swapped, .. } = &mut fault
                && let Ok(Area::Cell(cell)) = (Self { row: self.col, col: self.row }).area(size)
            {
                *swapped = Some(cell);
            }
            fault
        })
    }

    pub fn cell(self, size: Size) -> Result<Cell, Fault> {
        Ok(match self.on(size)? {
            Area::Cell(cell) => cell,
            Area::Range(window) => Cell::new(window.rows().start, window.cols().start),
        })
    }
}

/// The numbers in one word.
#[derive(Clone, Debug)]
pub struct Numbers(Vec<Span>);

impl FromStr for Numbers {
    type Err = ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let word: String = word.chars().map(minesweeper_view::text::half_width).collect();
        let parts = word.split([',', '、', '。', '?', '!', '第', '(', ')', ' ']);
        let parts =
            parts.flat_map(|it| it.split_inclusive(['行', '列'])).filter(|it| !it.is_empty());
        parts.map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// Whether a line that starts with this word is a bare `R C`.
pub fn starts_a_cell(word: &str) -> bool {
    word.trim_start_matches(['-', '第']).starts_with(|c: char| c.is_ascii_digit() || c == '(')
}

/// The cell that a word such as `b7` names in a spreadsheet.
pub fn spreadsheet_cell(word: &str) -> Option<Cell> {
    let (letter, digits) = word.split_at_checked(1)?;
    let col = u32::from_str_radix(letter, 36).ok()?.checked_sub(10)?;
    Some(Cell::new(u32::from(digits.parse::<u16>().ok()?).checked_sub(1)?, col))
}

/// `None` if a row is left without its column.
pub fn pair_up(words: &[Numbers]) -> Option<Vec<Typed>> {
    let numbers: Vec<Span> = words.iter().flat_map(|word| &word.0).copied().collect();
    let (pairs, []) = numbers.as_chunks() else { return None };
    let typed = |&[first, second]: &[Span; 2]| match (first.axis, second.axis) {
        (Some(one), Some(other)) if one == other => None,
        (Some(Axis::Column), _) | (_, Some(Axis::Row)) => Some(Typed { row: second, col: first }),
        _ => Some(Typed { row: first, col: second }),
    };
    pairs.iter().map(typed).collect()
}

/// `None` unless the words are exactly one cell.
pub fn one_cell(words: &[Numbers]) -> Option<Typed> {
    pair_up(words).filter(|cells| cells.len() == 1)?.pop().filter(|it| it.is_one_cell())
}

#[derive(Clone, Debug, Args)]
pub struct Cells {
    #[arg(value_name = "R C", allow_hyphen_values = true)]
    pub words: Vec<Numbers>,
}

impl Cells {
    pub fn is_complete(&self) -> bool {
        pair_up(&self.words).is_some_and(|cells| !cells.is_empty())
    }

    pub fn is_one_or_none(&self) -> bool {
        pair_up(&self.words).is_some_and(|cells| cells.is_empty())
            || one_cell(&self.words).is_some()
    }

    pub fn areas(&self, size: Size) -> Result<Vec<Area>, Fault> {
        pair_up(&self.words).into_iter().flatten().map(|typed| typed.on(size)).collect()
    }

    pub fn cell(&self, size: Size) -> Result<Option<Cell>, Fault> {
        one_cell(&self.words).map(|typed| typed.cell(size)).transpose()
    }
}
