//! A board of any size, shrunk to a few lines.

use minesweeper_core::{Cell, Position, Size, TextArea, Window};

/// How much of a block of cells is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Covered,
    MostlyCovered,
    MostlyOpen,
    Open,
}

impl Shade {
    pub fn of(position: Position<'_>, block: Window) -> Self {
        match (position.open_in(block), block.size().cells()) {
            (0, _) => Self::Covered,
            (open, cells) if open == cells => Self::Open,
            (open, cells) if 2 * open < cells => Self::MostlyCovered,
            _ => Self::MostlyOpen,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Covered => '*',
            Self::MostlyCovered => '+',
            Self::MostlyOpen => '.',
            Self::Open => ' ',
        }
    }
}

/// A board cut into equal blocks, one for each mark.
#[derive(Clone, Copy)]
pub struct Blocks {
    pub board: Size,
    pub block: Size,
}

impl Blocks {
    pub fn fitting(board: Size, area: TextArea) -> Self {
        let shrink = |side: u32, room: u32| side.div_ceil(room.max(1)).into();
        let block = Size::new(shrink(board.rows(), area.lines), shrink(board.cols(), area.columns));
        Self { board, block: block.expect("a block is no larger than the board") }
    }

    pub fn lines(self) -> u32 {
        self.board.rows().div_ceil(self.block.rows())
    }

    pub fn columns(self) -> u32 {
        self.board.cols().div_ceil(self.block.cols())
    }

    pub fn at(self, line: u32, column: u32) -> Window {
        let corner = Cell::new(line * self.block.rows(), column * self.block.cols());
        self.board.window_from(corner, self.block)
    }
}
