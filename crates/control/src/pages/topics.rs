//! Choosing what to practise.

use minesweeper_app::{Action, Topic};
use minesweeper_solver::Pattern;
use minesweeper_view::{Language, say};

use super::outcome::Outcome;
use super::selection::moved;
use crate::Command;
use crate::scene::{Block, Page, Row, Value};

#[derive(Default)]
pub struct Topics {
    selected: usize,
}

fn all() -> Vec<Topic> {
    let patterns = Pattern::ALL.iter().copied().map(Topic::Pattern);
    [Topic::Weakest, Topic::Mistakes].into_iter().chain(patterns).collect()
}

impl Topics {
    pub fn command(&mut self, command: Command) -> Outcome {
        match command {
            Command::Open | Command::Confirm | Command::Practice => {
                return Self::choose(self.selected);
            }
            Command::Back | Command::Quit => return Outcome::Close,
            _ => {
                self.selected = moved(self.selected, all().len(), command).unwrap_or(self.selected)
            }
        }
        Outcome::Stay
    }

    pub fn choose(line: usize) -> Outcome {
        all().get(line).map_or(Outcome::Stay, |&it| Outcome::Act(Action::Practice(Some(it))))
    }

    pub fn page(&self, language: Language) -> Page {
        let name = |topic| match topic {
            Topic::Weakest => say!(language, "practice-weakest"),
            Topic::Mistakes => say!(language, "practice-mistakes"),
            Topic::Pattern(pattern) => say!(language, "topic", name = pattern.name()),
        };
        let row = |(number, topic)| Row {
            number,
            label: name(topic),
            value: Value::None,
            is_selected: number == self.selected,
        };
        let rows = Block::Rows(all().into_iter().enumerate().map(row).collect());
        Page { title: say!(language, "practice-title"), blocks: vec![rows], scroll: 0 }
    }
}
