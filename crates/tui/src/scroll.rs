//! Which part of a large board is in sight.

use minesweeper_core::{Cell, Size, Window};
use minesweeper_view::viewport::Offset;

/// It scrolls a cell at a time.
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

    /// Follows a cell that is at hand, and puts one that is far away in the middle.
    pub fn show(&mut self, size: Size, window: Window, cell: Cell) {
        match size.neighbours(cell).any(|it| window.contains(it)) {
            true => self.follow(window, cell),
            false => self.centre_on(window, cell),
        }
    }

    fn centre_on(&mut self, window: Window, cell: Cell) {
        self.top = cell.row.saturating_sub(window.size().rows() / 2);
        self.left = cell.col.saturating_sub(window.size().cols() / 2);
    }

    pub fn shift(&mut self, window: Window, by: Offset) {
        let Cell { row, col } = by.from(Cell::new(window.rows().start, window.cols().start));
        *self = Self { top: row, left: col };
    }
}
