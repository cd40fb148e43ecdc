//! What can lie over the game.

pub mod outcome;
pub mod overview;
pub mod picker;
pub mod topics;

use minesweeper_app::Record;
use minesweeper_view::words::records;
use minesweeper_view::{Language, say};

use crate::scene::{Block, Button, Page, Term};
use crate::{Command, Room};
use outcome::Outcome;
use overview::Overview;
use picker::Picker;
use topics::Topics;

pub enum OpenPage {
    Keys { scroll: usize },
    Records { records: Vec<Record>, scroll: usize },
    Picker(Picker),
    Topics(Topics),
    Overview(Overview),
}

impl OpenPage {
    pub fn command(&mut self, command: Command, room: Room) -> Outcome {
        match (self, command) {
            (Self::Picker(picker), _) => picker.command(command),
            (Self::Topics(topics), _) => topics.command(command),
            (Self::Overview(overview), _) => overview.command(command),
            (Self::Keys { scroll } | Self::Records { scroll, .. }, Command::Go(by)) => {
                *scroll = scroll.saturating_add_signed(by.down as isize).min(room.page_overflow);
                Outcome::Stay
            }
            _ => Outcome::Close,
        }
    }

    pub fn click(&mut self, row: usize) -> Outcome {
        match self {
            Self::Picker(picker) => picker.click(row),
            Self::Topics(_) => Topics::choose(row),
            _ => Outcome::Close,
        }
    }

    pub fn buttons(&self, language: Language) -> Vec<Button> {
        let back = Command::Back.button(language, say!(language, "button-back"));
        let keys = vec![say!(language, "key-name", key = "Arrows")];
        let arrows = Button { command: None, keys, label: say!(language, "button-move") };
        let confirm = match self {
            Self::Keys { .. } | Self::Records { .. } => return vec![back],
            Self::Picker(_) | Self::Topics(_) => say!(language, "button-choose"),
            Self::Overview(_) => say!(language, "button-go-there"),
        };
        vec![arrows, Command::Confirm.button(language, confirm), back]
    }

    pub fn page(&self, language: Language, room: Room) -> Page {
        match *self {
            Self::Picker(ref picker) => picker.page(language),
            Self::Topics(ref topics) => topics.page(language),
            Self::Overview(ref overview) => overview.page(language),
            Self::Keys { scroll } => {
                let text = say!(language, "screen-keys");
                let terms = text.lines().filter_map(|line| line.split_once(" | "));
                let terms = terms.map(|it| Term { term: it.0.into(), meaning: it.1.into() });
                let blocks = vec![Block::Terms(terms.collect())];
                Page { title: say!(language, "screen-keys-title"), blocks, scroll }
            }
            Self::Records { ref records, scroll } => {
                let blocks =
                    vec![Block::Text(records::table(language, records, room.page_columns))];
                Page { title: say!(language, "screen-records-title"), blocks, scroll }
            }
        }
    }
}
