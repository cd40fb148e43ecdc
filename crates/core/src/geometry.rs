use std::ops::Range;

use crate::{BoardError, Cell};

/// The rows and columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: u32 = crate::cell::MAX_SIDE;

    /// Checks that each side is from 1 to [`Self::MAX_SIDE`].
    ///
    /// # Errors
    ///
    /// [`BoardError::Side`] if one is not.
    pub fn new(rows: u64, cols: u64) -> Result<Self, BoardError> {
        let side = |cells: u64| match u32::try_from(cells) {
            Ok(side @ 1..=Self::MAX_SIDE) => Ok(side),
            _ => Err(BoardError::Side(cells)),
        };
        Ok(Self { rows: side(rows)?, cols: side(cols)? })
    }

    pub(crate) const fn known(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// The number of cells.
    pub const fn cells(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell of the board that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.row.min(self.rows - 1), cell.col.min(self.cols - 1))
    }

    /// The cells of the board that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let near = |at: u32, side: u32| at.saturating_sub(1)..at.saturating_add(2).min(side);
        cells_of(near(cell.row, self.rows), near(cell.col, self.cols))
            .filter(move |&other| other != cell)
    }

    /// The whole board as a window.
    pub const fn window(self) -> Window {
        Window { corner: Cell::new(0, 0), size: self }
    }

    /// The part of the board, at most `extent` large, that has `cell` nearest its middle.
    pub fn window_around(self, cell: Cell, extent: Size) -> Window {
        let size = Self { rows: extent.rows.min(self.rows), cols: extent.cols.min(self.cols) };
        let start = |at: u32, span: u32, side: u32| at.saturating_sub(span / 2).min(side - span);
        let row = start(cell.row, size.rows, self.rows);
        let col = start(cell.col, size.cols, self.cols);
        Window { corner: Cell::new(row, col), size }
    }

    /// The part of the board, at most `extent` large, whose top left cell is nearest `corner`.
    pub fn window_from(self, corner: Cell, extent: Size) -> Window {
        let corner = self.nearest(corner);
        let rows = extent.rows.min(self.rows - corner.row);
        let cols = extent.cols.min(self.cols - corner.col);
        Window { corner, size: Self { rows, cols } }
    }
}

/// A rectangle of cells, made by [`Size::window`] and its siblings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    corner: Cell,
    size: Size,
}

impl Window {
    /// How large it is.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The rows that it spans.
    pub const fn rows(self) -> Range<u32> {
        self.corner.row..self.corner.row + self.size.rows
    }

    /// The columns that it spans.
    pub const fn cols(self) -> Range<u32> {
        self.corner.col..self.corner.col + self.size.cols
    }

    /// Whether the cell is inside.
    pub fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.cols().contains(&cell.col)
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        cells_of(self.rows(), self.cols())
    }
}

fn cells_of(rows: Range<u32>, cols: Range<u32>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}
