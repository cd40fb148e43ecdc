//! The kept games, of which any can be played back.

use minesweeper_app::KeptGame;
use minesweeper_view::words::records::kind;
use minesweeper_view::words::values::{seconds, speed};
use minesweeper_view::{Language, say};

use super::outcome::Outcome;
use super::selection::moved;
use crate::Command;
use crate::scene::{Block, Page, Row, Value};

pub struct Games {
    games: Vec<KeptGame>,
    selected: usize,
}

impl Games {
    pub fn new(games: Vec<KeptGame>) -> Self {
        Self { games, selected: 0 }
    }

    pub fn command(&mut self, command: Command) -> Outcome {
        match command {
            Command::Open | Command::Confirm | Command::Review => {
                return self.choose(self.selected);
            }
            Command::Back | Command::Quit => return Outcome::Close,
            _ => {
                self.selected =
                    moved(self.selected, self.games.len(), command).unwrap_or(self.selected)
            }
        }
        Outcome::Stay
    }

    pub fn choose(&mut self, row: usize) -> Outcome {
        let Some(game) = self.games.get(row) else { return Outcome::Stay };
        self.selected = row;
        Outcome::PlayBack(game.number)
    }

    pub fn page(&self, language: Language) -> Page {
        let row = |(number, game): (usize, &KeptGame)| Row {
            number,
            label: game.ended.local_minute(),
            value: Value::Columns(vec![
                kind(language, game.settings),
                say!(language, "result", is_won = game.is_won),
                seconds(language, game.time),
                format!("{} 3BV/s", speed(game.speed())),
            ]),
            is_selected: number == self.selected,
        };
        let block = match self.games.is_empty() {
            true => Block::Text(say!(language, "screen-nothing-to-review")),
            false => Block::Rows(self.games.iter().enumerate().map(row).collect()),
        };
        Page { title: say!(language, "games-title"), blocks: vec![block], scroll: 0 }
    }
}
