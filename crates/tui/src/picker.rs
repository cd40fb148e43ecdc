//! Choosing the next game.

use minesweeper_app::{Action, NewGame, Picture, Stage};
use minesweeper_core::{FirstCell, Level, Logic};
use minesweeper_view::text::{pad_right, width};
use minesweeper_view::words::values;
use minesweeper_view::{Language, say};

use crate::command::Command;
use crate::dialog::Dialog;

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

pub enum Choice {
    Undecided,
    Cancel,
    Act(Action),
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

    pub fn command(&mut self, command: Command) -> Choice {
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
                return Choice::Cancel;
            }
            (Command::Confirm, Row::Previous) => return Choice::Act(Action::Previous),
            (Command::Confirm, Row::Level(level)) => {
                return self.start(NewGame { level: Some(level), ..NewGame::default() });
            }
            (Command::Confirm, Row::Custom(_)) => {
                let [rows, cols, mines] = self.custom.map(Some);
                return self.start(NewGame { rows, cols, mines, ..NewGame::default() });
            }
            _ => {}
        }
        Choice::Undecided
    }

    /// A number is selected by the first click, so that it can be typed over.
    pub fn click(&mut self, line: usize) -> Choice {
        let was_selected = std::mem::replace(&mut self.selected, line) == line;
        self.is_typing = false;
        match self.rows[line] {
            Row::Custom(_) if !was_selected => Choice::Undecided,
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

    fn start(&self, board: NewGame) -> Choice {
        let first = (!self.no_guess).then_some(self.first);
        Choice::Act(Action::New(NewGame {
            no_guess: self.no_guess,
            logic: self.logic,
            first,
            ..board
        }))
    }

    pub fn dialog(&self, language: Language) -> Dialog {
        let columns = |row: &Row| match *row {
            Row::KeepPlaying => [say!(language, "picker-keep"), String::new()],
            Row::Level(level) => {
                let (size, mines) = (level.settings().size(), level.settings().mines());
                let name = say!(language, "picker-level", level = level.to_string());
                [name, say!(language, "picker-board", size = values::size(size), mines)]
            }
            Row::Custom(0) => [say!(language, "picker-rows"), format!("‹ {} ›", self.custom[0])],
            Row::Custom(1) => [say!(language, "picker-columns"), format!("‹ {} ›", self.custom[1])],
            Row::Custom(_) => [say!(language, "picker-mines"), format!("‹ {} ›", self.custom[2])],
            Row::NoGuess => [
                say!(language, "picker-no-guess"),
                if self.no_guess { "[x]" } else { "[ ]" }.into(),
            ],
            Row::Logic => {
                let grade =
                    self.logic.map(|it| say!(language, "picker-grade", logic = it.to_string()));
                [
                    say!(language, "picker-logic"),
                    format!("‹ {} ›", grade.unwrap_or_else(|| say!(language, "picker-any-logic"))),
                ]
            }
            Row::Previous => [say!(language, "picker-previous"), String::new()],
        };
        let rows: Vec<[String; 2]> = self.rows.iter().map(columns).collect();
        let widest =
            rows.iter().filter(|it| !it[1].is_empty()).map(|it| width(&it[0])).max().unwrap_or(0);
        let lines = rows.iter().map(|[name, value]| pad_right(name, widest + 2) + value).collect();
        Dialog {
            title: say!(language, "picker-title"),
            lines,
            selected: Some(self.selected),
            first: 0,
        }
    }
}
