//! Engines from crates.io. Neither stops a fill at a flag, so they skip the strewn field.

use minesweeper_core::{Cell, Layout, Size};

use crate::contender::Contender;
use crate::scenes::Scene;

/// How ms_toollib writes a covered cell.
pub const COVERED: i32 = 10;

pub fn rows_of(size: Size, value: impl Fn(Cell) -> i32) -> Vec<Vec<i32>> {
    let row = |row| (0..size.cols()).map(|col| value(Cell::new(row, col))).collect();
    (0..size.rows()).map(row).collect()
}

pub fn numbers(layout: &Layout) -> Vec<Vec<i32>> {
    rows_of(layout.size(), |cell| layout.number(cell).map_or(-1, i32::from))
}

#[derive(Clone)]
pub struct Demine(demine::board::Board);

impl Contender for Demine {
    const NAME: &str = "demine";

    fn prepare(scene: &Scene) -> Self {
        let size = scene.layout().size();
        let mines = size.window().cells().map(|cell| scene.layout().is_mine(cell));
        Self(demine::board::Board::from_mines(size.cols() as usize, size.rows() as usize, mines))
    }

    fn reveal(&mut self, cell: Cell) {
        self.0.reveal(cell.row as usize, cell.col as usize);
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.0.at(cell.row as usize, cell.col as usize).known().is_some()
    }
}

#[derive(Clone)]
pub struct Toollib {
    numbers: Vec<Vec<i32>>,
    shown: Vec<Vec<i32>>,
}

impl Contender for Toollib {
    const NAME: &str = "ms_toollib";

    fn prepare(scene: &Scene) -> Self {
        Self {
            numbers: numbers(scene.layout()),
            shown: rows_of(scene.layout().size(), |_| COVERED),
        }
    }

    fn reveal(&mut self, cell: Cell) {
        let clicks = vec![(cell.row as usize, cell.col as usize)];
        ms_toollib::refresh_board(&self.numbers, &mut self.shown, clicks);
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.shown[cell.row as usize][cell.col as usize] != COVERED
    }
}
