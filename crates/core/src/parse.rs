//! Reading small values back from the way in which they are displayed.

use std::fmt::Display;
use std::str::FromStr;

use crate::{Cell, FirstCell, Guesses, Level, Logic, Move};

/// Why text is not a [`Cell`], [`Move`], [`Level`], [`FirstCell`], [`Logic`] or [`Guesses`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseError {
    expected: &'static str,
}

fn one_of<T: Copy + Display>(
    all: &[T],
    text: &str,
    expected: &'static str,
) -> Result<T, ParseError> {
    let is_named = |it: &&T| it.to_string().eq_ignore_ascii_case(text.trim());
    all.iter().find(is_named).copied().ok_or(ParseError { expected })
}

/// Its name, in any letter case.
impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(Self::ALL, text, "beginner, intermediate or expert")
    }
}

/// Its name, in any letter case.
impl FromStr for FirstCell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(Self::ALL, text, "opening, safe or any")
    }
}

/// Its name, in any letter case.
impl FromStr for Logic {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(Self::ALL, text, "basic, pairs or deep")
    }
}

/// Its name, in any letter case.
impl FromStr for Guesses {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(Self::ALL, text, "luck, fair or strict")
    }
}

/// `(2, 3)`, `2,3` or `2 3`: the row and the column, **counted from 0**.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let bare =
            text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(text).trim();
        let read = |(row, col): (&str, &str)| {
            Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
        };
        let halves = bare.split_once(',').or_else(|| bare.split_once(char::is_whitespace));
        halves.and_then(read).ok_or(ParseError { expected: "a row and a column, as in `(2, 3)`" })
    }
}

/// `reveal`, `flag`, `unflag` or `chord`, in any letter case, and a [`Cell`].
///
/// ```
/// use minesweeper_core::{Cell, Move};
///
/// let made: Move = "flag 2 3".parse()?;
/// assert_eq!(made, Move::Flag(Cell::new(2, 3)));
/// assert_eq!(made.to_string(), "flag (2, 3)");
/// # Ok::<(), minesweeper_core::ParseError>(())
/// ```
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim_start();
        let cell = text.trim_start_matches(char::is_alphabetic);
        let kind = match &*text[..text.len() - cell.len()].to_ascii_lowercase() {
            "reveal" => Self::Reveal,
            "flag" => Self::Flag,
            "unflag" => Self::Unflag,
            "chord" => Self::Chord,
            _ => return Err(ParseError { expected: "reveal, flag, unflag or chord, and a cell" }),
        };
        cell.parse().map(kind)
    }
}
