//! The one routine that lays a board out as text.

use std::fmt::{self, Write};

use crate::{Cell, Size, Window};

/// Wide boards get a gap after every so many columns, to lead the eye.
const GROUP: u32 = 5;

/// Boards with more rows or columns than this are hard to read without gaps and second labels.
const SMALL: u32 = 10;

/// Room for text, such as a part of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextArea {
    /// Its height.
    pub lines: u32,
    /// Its width, in characters.
    pub columns: u32,
}

fn digits(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

impl Size {
    /// The largest window around `cell` whose [drawing](Window::draw) fits `area`; one cell where
    /// none does.
    pub fn window_fitting(self, cell: Cell, area: TextArea) -> Window {
        let mut rows = area.lines.clamp(1, self.rows());
        let mut cols = (area.columns / 2).clamp(1, self.cols());
        loop {
            let window = self.window_around(cell, Size::known(rows, cols));
            let needed = window.text_area();
            if needed.columns > area.columns && cols > 1 {
                cols -= 1;
            } else if needed.lines > area.lines && rows > 1 {
                rows -= 1;
            } else {
                return window;
            }
        }
    }
}

impl Window {
    /// Writes the cells with their row and column numbers, counted from 1.
    ///
    /// `paint` writes one cell, two characters wide: a blank or a mark, then the cell's symbol.
    /// Column numbers end above their column, and take turns on several lines where they are wide.
    ///
    /// # Errors
    ///
    /// Only those of `out` and `paint`.
    pub fn draw<W: Write>(
        self,
        out: &mut W,
        mut paint: impl FnMut(&mut W, Cell) -> fmt::Result,
    ) -> fmt::Result {
        self.label_columns(out)?;
        let width = self.label_width() as usize;
        for row in self.rows() {
            write!(out, "{:width$} |", row + 1)?;
            for col in self.cols() {
                if self.has_gap_before(col) {
                    out.write_char(' ')?;
                }
                paint(out, Cell::new(row, col))?;
            }
            writeln!(out, " | {}", row + 1)?;
        }
        if self.has_labels_below() {
            self.label_columns(out)?;
        }
        Ok(())
    }

    fn label_columns(self, out: &mut impl Write) -> fmt::Result {
        let lines = self.label_lines();
        for line in 0..lines {
            let mut width = self.label_width() as usize + 2;
            for col in self.cols() {
                width += 2 + usize::from(self.has_gap_before(col));
                if col % lines == line {
                    write!(out, "{:width$}", col + 1)?;
                    width = 0;
                }
            }
            out.write_char('\n')?;
        }
        Ok(())
    }

    fn text_area(self) -> TextArea {
        let gaps = self.cols().filter(|&col| self.has_gap_before(col)).count() as u32;
        let labels = self.label_lines() * (1 + u32::from(self.has_labels_below()));
        TextArea {
            lines: self.size().rows() + labels,
            columns: 2 * (self.size().cols() + self.label_width()) + gaps + 5,
        }
    }

    fn label_width(self) -> u32 {
        digits(self.rows().end)
    }

    fn label_lines(self) -> u32 {
        digits(self.cols().end) / 2 + 1
    }

    fn has_labels_below(self) -> bool {
        self.size().rows() > SMALL
    }

    fn has_gap_before(self, col: u32) -> bool {
        self.size().cols() > SMALL && col.is_multiple_of(GROUP) && col != self.cols().start
    }
}
