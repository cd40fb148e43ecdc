//! One flood fill, which the benchmark times in the very module that players get, and natively.

use minesweeper_core::{Cell, Game, Move, Settings, Size};

const SIDE: u32 = 4096;
const START: Cell = Cell::new(SIDE / 2, SIDE / 2);

/// A laid board with 1% mines.
pub struct Fill(Game);

impl Default for Fill {
    fn default() -> Self {
        let size = Size::new(SIDE.into(), SIDE.into()).expect("a valid size");
        let settings = Settings::new(size, size.cells() / 100).expect("few mines");
        let mut game = Game::new(settings, 1).expect("the board fits in memory");
        game.lay(START).expect("the start is on the board");
        Self(game)
    }
}

impl Fill {
    /// Opens the board and covers it again. Returns the cells that were opened.
    pub fn run(&mut self) -> u64 {
        let opened = self.0.play(&[Move::Reveal(START)]).map_or(0, |it| it.opened());
        self.0.undo();
        opened
    }
}
