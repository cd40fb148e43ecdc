//! A large board at a glance, from which to go to a part of it.

use minesweeper_core::{Cell, Position, TextArea};
use minesweeper_view::overview::{Blocks, Shade};
use minesweeper_view::viewport::Offset;
use minesweeper_view::{Language, say};

use super::outcome::Outcome;
use crate::scene::{Block, Page};
use crate::{Command, maps};

pub struct Overview {
    blocks: Blocks,
    shades: Vec<Shade>,
    here: Cell,
}

impl Overview {
    pub fn new(position: Position<'_>, room: TextArea, here: Cell) -> Self {
        let blocks = Blocks::fitting(position.size(), room);
        Self { blocks, shades: maps::shades(blocks, position), here }
    }

    pub fn command(&mut self, command: Command) -> Outcome {
        let Blocks { board, block } = self.blocks;
        match command {
            Command::Go(by) => {
                let by = Offset {
                    down: by.down * block.rows() as i32,
                    right: by.right * block.cols() as i32,
                };
                self.here = board.nearest(by.from(self.here));
                Outcome::Stay
            }
            Command::Open | Command::Confirm => Outcome::JumpTo(self.here),
            _ => Outcome::Close,
        }
    }

    pub fn page(&self, language: Language) -> Page {
        let (map, block) = (maps::map(self.blocks, &self.shades, self.here), self.blocks.block);
        let legend = say!(language, "screen-overview", rows = block.rows(), cols = block.cols());
        Page {
            title: say!(language, "action", name = "overview"),
            blocks: vec![Block::Map(map), Block::Text(legend)],
            scroll: 0,
        }
    }
}
