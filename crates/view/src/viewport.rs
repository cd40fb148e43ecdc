//! Which part of a large board is shown.

use minesweeper_core::{Cell, Size, TextArea, Window};

/// It moves only when play nears its edge.
#[derive(Clone, Copy)]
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

    /// The window whose drawing, with the labels above it, fits `area`. It shows the focus with its
    /// neighbours, and all of `subject` if that fits too.
    pub fn labelled(
        &mut self,
        size: Size,
        focus: Cell,
        subject: &[Cell],
        area: TextArea,
    ) -> Window {
        let around = |middle| {
            let high = size.window_fitting(middle, TextArea { lines: area.lines + 6, ..area });
            let rows = high.size().rows().min(area.lines.saturating_sub(label_lines(high))).max(1);
            size.window_around(
                middle,
                Size::new(rows.into(), high.size().cols().into()).expect("a valid size"),
            )
        };
        let near: Vec<Cell> = size.neighbours(focus).chain([focus]).collect();
        let all = [&near[..], subject].concat();
        let least = [&[focus][..], subject].concat();
        for wanted in [&all, &least, &near] {
            for middle in [self.middle, middle_of(wanted)] {
                let window = around(middle);
                if wanted.iter().all(|&cell| window.contains(cell)) {
                    self.middle = middle;
                    return window;
                }
            }
        }
        self.middle = focus;
        around(focus)
    }
}

/// The lines that the column numbers take.
pub fn label_lines(window: Window) -> u32 {
    window.cols().end.ilog10().div_ceil(2) + 1
}

fn middle_of(cells: &[Cell]) -> Cell {
    let halfway = |of: fn(&Cell) -> u32| {
        (cells.iter().map(of).min().unwrap_or(0) + cells.iter().map(of).max().unwrap_or(0))
            .div_ceil(2)
    };
    Cell::new(halfway(|it| it.row), halfway(|it| it.col))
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

pub fn nearest_in(window: Window, cell: Cell) -> Cell {
    let (rows, cols) = (window.rows(), window.cols());
    Cell::new(cell.row.clamp(rows.start, rows.end - 1), cell.col.clamp(cols.start, cols.end - 1))
}
