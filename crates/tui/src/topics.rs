//! Choosing what to practise.

use minesweeper_app::{Action, Topic};
use minesweeper_solver::Pattern;
use minesweeper_view::{Language, say};

use crate::command::Command;
use crate::dialog::Dialog;
use crate::picker::Choice;

#[derive(Default)]
pub struct Topics {
    selected: usize,
}

fn all() -> Vec<Topic> {
    let patterns = Pattern::ALL.iter().copied().map(Topic::Pattern);
    [Topic::Weakest, Topic::Mistakes].into_iter().chain(patterns).collect()
}

impl Topics {
    pub fn command(&mut self, command: Command) -> Choice {
        match command {
            Command::Go(by) => {
                self.selected =
                    self.selected.saturating_add_signed(by.down as isize).min(all().len() - 1)
            }
            Command::Open | Command::Confirm | Command::Practice => {
                return Self::choose(self.selected);
            }
            Command::Back | Command::Quit => return Choice::Cancel,
            _ => {}
        }
        Choice::Undecided
    }

    pub fn choose(line: usize) -> Choice {
        Choice::Act(Action::Practice(Some(all()[line])))
    }

    pub fn dialog(&self, language: Language) -> Dialog {
        let name = |topic| match topic {
            Topic::Weakest => say!(language, "practice-weakest"),
            Topic::Mistakes => say!(language, "practice-mistakes"),
            Topic::Pattern(pattern) => say!(language, "topic", name = pattern.name()),
        };
        let lines = all().into_iter().map(name).collect();
        Dialog {
            title: say!(language, "practice-title"),
            lines,
            selected: Some(self.selected),
            first: 0,
        }
    }
}
