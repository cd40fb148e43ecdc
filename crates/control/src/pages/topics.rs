//! Choosing what to practise.

use minesweeper_app::{Action, Mastery, Skill, Topic};
use minesweeper_view::words::practice;
use minesweeper_view::{Language, say};

use super::outcome::Outcome;
use super::selection::moved;
use crate::Command;
use crate::scene::{Block, Page, Row, Value};

pub struct Topics {
    selected: usize,
    /// For each skill.
    masteries: Vec<Mastery>,
}

const BEFORE_SKILLS: [Topic; 2] = [Topic::Weakest, Topic::Mistakes];

fn all() -> impl Iterator<Item = Topic> {
    BEFORE_SKILLS.into_iter().chain(Skill::all().map(Topic::Skill))
}

impl Topics {
    pub fn new(masteries: Vec<Mastery>) -> Self {
        Self { selected: 0, masteries }
    }

    pub fn command(&mut self, command: Command) -> Outcome {
        match command {
            Command::Open | Command::Confirm | Command::Practice => {
                return Self::choose(self.selected);
            }
            Command::Back | Command::Quit => return Outcome::Close,
            _ => {
                self.selected =
                    moved(self.selected, all().count(), command).unwrap_or(self.selected)
            }
        }
        Outcome::Stay
    }

    pub fn choose(line: usize) -> Outcome {
        all().nth(line).map_or(Outcome::Stay, |it| Outcome::Act(Action::Practice(Some(it))))
    }

    pub fn page(&self, language: Language) -> Page {
        let row = |(number, topic): (usize, Topic)| {
            let (label, value) = match topic {
                Topic::Weakest => (say!(language, "practice-weakest"), Value::None),
                Topic::Mistakes => (say!(language, "practice-mistakes"), Value::None),
                Topic::Skill(skill) => {
                    let mastery =
                        practice::mastery(language, self.masteries[number - BEFORE_SKILLS.len()]);
                    (practice::skill(language, skill), Value::Text(mastery))
                }
            };
            Row { number, label, value, is_selected: number == self.selected }
        };
        Page {
            title: say!(language, "practice-title"),
            blocks: vec![Block::Rows(all().enumerate().map(row).collect())],
            scroll: 0,
        }
    }
}
