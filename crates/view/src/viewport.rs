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
