//! Cells as people type them: `3 4`, `3,4`, `(3, 4)` or `３，４`.

use std::num::IntErrorKind;
use std::str::FromStr;

use clap::Args;
use minesweeper_core::{Cell, Size};

use crate::fault::{Axis, Fault};

/// A cell that counts from 1 and may be off the board. Huge numbers saturate.
#[derive(Clone, Copy, Debug)]
pub struct Typed {
    row: i64,
    col: i64,
}

impl Typed {
    pub fn on(self, size: Size) -> Result<Cell, Fault> {
        let index = |axis, typed: i64, last: u32| match u32::try_from(typed) {
            Ok(number) if (1..=last).contains(&number) => Ok(number - 1),
            _ => Err(Fault::OutOfRange { axis, typed, last }),
        };
        let row = index(Axis::Row, self.row, size.rows())?;
        Ok(Cell::new(row, index(Axis::Column, self.col, size.cols())?))
    }
}

/// The numbers in one word.
#[derive(Clone, Debug)]
pub struct Numbers(Vec<i64>);

impl FromStr for Numbers {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let word: String = word.chars().map(half_width).collect();
        let parts = word.split([',', '、', '(', ')', ' ']).filter(|part| !part.is_empty());
        let numbers = parts.map(|part| {
            part.parse().or_else(|error: Self::Err| match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Ok(i64::MAX),
                _ => Err(error),
            })
        });
        numbers.collect::<Result<_, _>>().map(Self)
    }
}

fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}

/// Whether a line that starts with this word is a bare `R C`.
pub fn starts_a_cell(word: &str) -> bool {
    let mut start = word.chars().map(half_width).skip_while(|&c| c == '-');
    start.next().is_some_and(|c| c.is_ascii_digit() || c == '(')
}

/// `None` if a row is left without its column.
pub fn pair_up(words: &[Numbers]) -> Option<Vec<Typed>> {
    let numbers: Vec<i64> = words.iter().flat_map(|word| &word.0).copied().collect();
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(pairs.iter().map(|&[row, col]| Typed { row, col }).collect())
}

#[derive(Clone, Debug, Args)]
pub struct Cells {
    #[arg(value_name = "R C", allow_hyphen_values = true)]
    words: Vec<Numbers>,
}

impl Cells {
    pub fn is_complete(&self) -> bool {
        pair_up(&self.words).is_some_and(|cells| !cells.is_empty())
    }

    pub fn on(&self, size: Size) -> Result<Vec<Cell>, Fault> {
        pair_up(&self.words).into_iter().flatten().map(|typed| typed.on(size)).collect()
    }
}

/// One cell, or none.
#[derive(Clone, Debug, Args)]
pub struct OneCell {
    #[command(flatten)]
    cells: Cells,
}

impl OneCell {
    /// How many cells were typed; `None` if one is incomplete.
    pub fn count(&self) -> Option<usize> {
        pair_up(&self.cells.words).map(|cells| cells.len())
    }

    pub fn on(&self, size: Size) -> Result<Option<Cell>, Fault> {
        Ok(self.cells.on(size)?.pop())
    }
}
