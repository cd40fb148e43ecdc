//! Which part of a large board is shown.

use minesweeper_core::{Cell, Size, TextArea, Window};

/// It moves only when play nears its edge.
pub struct Viewport {
    middle: Cell,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { middle: Cell::new(0, 0) }
    }
}

impl Viewport {
    pub fn centre_on(&mut self, cell: Cell) {
        self.middle = cell;
    }

    /// The window whose drawing with labels fits `area`, with `focus` and its neighbours in it.
    pub fn labelled(&mut self, size: Size, focus: Cell, area: TextArea) -> Window {
        let window = size.window_fitting(self.middle, area);
        if size.neighbours(focus).all(|near| window.contains(near)) {
            return window;
        }
        self.middle = focus;
        size.window_fitting(focus, area)
    }
}

/// The window of the full screen, which scrolls a cell at a time.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    top: u32,
    left: u32,
}

impl Scroll {
    /// The cells that are kept in sight beyond the cursor.
    const MARGIN: u32 = 3;

    /// `extent` must be no larger than `size`.
    pub fn window(self, size: Size, extent: Size) -> Window {
        let top = self.top.min(size.rows() - extent.rows());
        size.window_from(Cell::new(top, self.left.min(size.cols() - extent.cols())), extent)
    }

    /// Moves as little as it must to show the cell with a margin.
    pub fn follow(&mut self, window: Window, cell: Cell) {
        let start = |span: std::ops::Range<u32>, at: u32| {
            let length = span.end - span.start;
            let margin = Self::MARGIN.min((length - 1) / 2);
            span.start.clamp((at + margin + 1).saturating_sub(length), at.saturating_sub(margin))
        };
        *self = Self { top: start(window.rows(), cell.row), left: start(window.cols(), cell.col) };
    }

    pub fn centre_on(&mut self, window: Window, cell: Cell) {
        self.top = cell.row.saturating_sub(window.size().rows() / 2);
        self.left = cell.col.saturating_sub(window.size().cols() / 2);
    }

    pub fn shift(&mut self, window: Window, by: Offset) {
        let Cell { row, col } = by.from(Cell::new(window.rows().start, window.cols().start));
        *self = Self { top: row, left: col };
    }
}

/// So many cells down and to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offset {
    pub down: i32,
    pub right: i32,
}

impl Offset {
    pub const UP: Self = Self { down: -1, right: 0 };
    pub const DOWN: Self = Self { down: 1, right: 0 };
    pub const LEFT: Self = Self { down: 0, right: -1 };
    pub const RIGHT: Self = Self { down: 0, right: 1 };

    pub fn times(self, factor: i32) -> Self {
        Self { down: self.down * factor, right: self.right * factor }
    }

    /// It stops at the top and at the left.
    pub fn from(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.saturating_add_signed(self.down),
            cell.col.saturating_add_signed(self.right),
        )
    }
}
