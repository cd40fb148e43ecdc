//! Symbols in rows and columns, which remember where in the text they stood.

use minesweeper_core::{Cell, Size};

use super::symbol::{HIDDEN, Symbol};
use crate::{Cause, ReadError};

/// A line of the text as it is, without its line end.
#[derive(Clone, Copy)]
pub struct RawLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The characters that have been taken off its start.
    pub indent: usize,
}

impl<'a> RawLine<'a> {
    /// `text` must be a slice of this line.
    pub fn part(self, text: &'a str) -> Self {
        let start = text.as_ptr().addr() - self.text.as_ptr().addr();
        Self { text, indent: self.indent + self.text[..start].chars().count(), ..self }
    }

    pub fn fault(self, cause: Cause) -> ReadError {
        ReadError::from(cause).on_line(self.number)
    }

    pub fn fault_at(self, byte: usize, cause: Cause) -> ReadError {
        self.fault(cause).in_column(self.indent + self.text[..byte].chars().count() + 1)
    }

    /// Whether it has more than blanks and the empty fields of a sheet.
    pub fn is_filled(self) -> bool {
        self.text.contains(|c: char| !c.is_whitespace() && !",;\"".contains(c))
    }

    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }
}

/// Gives a cause the place of a cell. It reads the row again, so that no places need be kept.
pub type Locate<'a> = Box<dyn Fn(Cell, Cause) -> ReadError + 'a>;

pub struct Rectangle<'a> {
    pub size: Size,
    /// In reading order.
    pub symbols: Vec<Symbol>,
    pub locate: Locate<'a>,
}

impl Rectangle<'_> {
    /// Each cell with its symbol, hidden or not.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Symbol)> {
        self.size.window().cells().zip(self.symbols.iter().map(|symbol| symbol & !HIDDEN))
    }
}
