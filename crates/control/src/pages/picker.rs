//! Choosing the next game.

use minesweeper_app::{Action, NewGame, Picture, Stage};
use minesweeper_core::{FirstCell, Level, Logic};
use minesweeper_view::words::values;
use minesweeper_view::{Language, say};

use super::outcome::Outcome;
use crate::Command;
use crate::scene::{self, Block, Page, Value};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    KeepPlaying,
    Level(Level),
    /// One of rows, columns and mines.
    Custom(usize),
    NoGuess,
    Logic,
    Previous,
}

pub struct Picker {
    rows: Vec<Row>,
    selected: usize,
    custom: [u64; 3],
    /// Whether a digit adds to the selected number, rather than starting it again.
    is_typing: bool,
    no_guess: bool,
    logic: Option<Logic>,
    first: FirstCell,
}

impl Picker {
    pub fn new(picture: &Picture<'_>) -> Self {
        let settings = picture.settings;
        // With a game under way, a stray `n` and Enter must change nothing.
        let keep = (picture.stage == Stage::Playing).then_some(Row::KeepPlaying);
        let levels = Level::ALL.iter().copied().map(Row::Level);
        let rest = [
            Row::Custom(0),
            Row::Custom(1),
            Row::Custom(2),
            Row::NoGuess,
            Row::Logic,
            Row::Previous,
        ];
        let rows: Vec<Row> = keep.into_iter().chain(levels).chain(rest).collect();
        let start = keep.unwrap_or(settings.level().map_or(Row::Custom(0), Row::Level));
        Self {
            selected: rows.iter().position(|&row| row == start).unwrap_or(0),
            rows,
            custom: [
                settings.size().rows().into(),
                settings.size().cols().into(),
                settings.mines(),
            ],
            is_typing: false,
            no_guess: settings.no_guess(),
            logic: settings.logic(),
            first: settings.first(),
        }
    }

    pub fn command(&mut self, command: Command) -> Outcome {
        let row = self.rows[self.selected];
        let was_typing = std::mem::take(&mut self.is_typing);
        match (command, row) {
            (Command::Go(by), Row::Custom(field)) if by.right != 0 => {
                self.custom[field] = self.custom[field].saturating_add_signed(by.right.into());
            }
            (Command::Go(by), Row::Logic) if by.right != 0 => self.turn_logic(by.right.signum()),
            (Command::Open | Command::Confirm, Row::Logic) => self.turn_logic(1),
            (Command::Go(by), _) => {
                self.selected =
                    self.selected.saturating_add_signed(by.down as isize).min(self.rows.len() - 1);
            }
            (Command::NextNumber, _) => self.selected = (self.selected + 1) % self.rows.len(),
            (Command::Digit(digit), Row::Custom(field)) => {
                let before = if was_typing { self.custom[field] % 1_000_000_000 } else { 0 };
                (self.custom[field], self.is_typing) = (before * 10 + u64::from(digit), true);
            }
            (Command::Erase, Row::Custom(field)) => {
                (self.custom[field], self.is_typing) = (self.custom[field] / 10, true)
            }
            (Command::Open | Command::Confirm, Row::NoGuess) => {
                (self.no_guess, self.logic) = (!self.no_guess, None)
            }
            (Command::Confirm, Row::KeepPlaying) | (Command::Back | Command::Quit, _) => {
                return Outcome::Close;
            }
            (Command::Confirm, Row::Previous) => return Outcome::Act(Action::Previous),
            (Command::Confirm, Row::Level(level)) => {
                return self.start(NewGame { level: Some(level), ..NewGame::default() });
            }
            (Command::Confirm, Row::Custom(_)) => {
                let [rows, cols, mines] = self.custom.map(Some);
                return self.start(NewGame { rows, cols, mines, ..NewGame::default() });
            }
            _ => {}
        }
        Outcome::Stay
    }

    /// A number is selected by the first click, so that it can be typed over.
    pub fn click(&mut self, line: usize) -> Outcome {
        if line >= self.rows.len() {
            return Outcome::Stay;
        }
        let was_selected = std::mem::replace(&mut self.selected, line) == line;
        self.is_typing = false;
        match self.rows[line] {
            Row::Custom(_) if !was_selected => Outcome::Stay,
            _ => self.command(Command::Confirm),
        }
    }

    /// Goes round the grades, each of which is a no-guess board.
    fn turn_logic(&mut self, by: i32) {
        let all: Vec<Option<Logic>> =
            [None].into_iter().chain(Logic::ALL.iter().copied().map(Some)).collect();
        let now = all.iter().position(|&it| it == self.logic).unwrap_or(0);
        self.logic = all[(now as i32 + by).rem_euclid(all.len() as i32) as usize];
        self.no_guess |= self.logic.is_some();
    }

    fn start(&self, board: NewGame) -> Outcome {
        let first = (!self.no_guess).then_some(self.first);
        Outcome::Act(Action::New(NewGame {
            no_guess: self.no_guess,
            logic: self.logic,
            first,
            ..board
        }))
    }

    pub fn page(&self, language: Language) -> Page {
        let row = |(number, row): (usize, &Row)| {
            let (label, value) = match *row {
                Row::KeepPlaying => (say!(language, "picker-keep"), Value::None),
                Row::Level(level) => {
                    let (size, mines) = (level.settings().size(), level.settings().mines());
                    let board = say!(language, "picker-board", size = values::size(size), mines);
                    (say!(language, "picker-level", level = level.to_string()), Value::Text(board))
                }
                Row::Custom(0) => (say!(language, "picker-rows"), Value::Number(self.custom[0])),
                Row::Custom(1) => (say!(language, "picker-columns"), Value::Number(self.custom[1])),
                Row::Custom(_) => (say!(language, "picker-mines"), Value::Number(self.custom[2])),
                Row::NoGuess => (say!(language, "picker-no-guess"), Value::Switch(self.no_guess)),
                Row::Logic => {
                    let grade =
                        self.logic.map(|it| say!(language, "picker-grade", logic = it.to_string()));
                    let grade = grade.unwrap_or_else(|| say!(language, "picker-any-logic"));
                    (say!(language, "picker-logic"), Value::Choice(grade))
                }
                Row::Previous => (say!(language, "picker-previous"), Value::None),
            };
            scene::Row { number, label, value, is_selected: number == self.selected }
        };
        let rows = Block::Rows(self.rows.iter().enumerate().map(row).collect());
        Page { title: say!(language, "picker-title"), blocks: vec![rows], scroll: 0 }
    }
}
