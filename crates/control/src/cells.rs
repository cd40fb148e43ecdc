//! What each cell in sight looks like. The work follows the window, never the board.

use minesweeper_core::{Cell, Position, Square, Window};
use minesweeper_solver::Odds;
use minesweeper_view::heat::Heat;
use minesweeper_view::marks::{Mark, Marks};
use minesweeper_view::words::{spoken, values};
use minesweeper_view::{Language, say};

use crate::scene::{CellView, Look};

/// A position, and what lies over it.
pub struct Layers<'a> {
    pub position: Position<'a>,
    pub pressed: &'a [Cell],
    pub marks: &'a Marks,
    pub odds: Option<&'a Odds>,
}

impl Layers<'_> {
    pub fn cells(&self, window: Window) -> Vec<CellView> {
        let mut cells = Vec::with_capacity(window.size().cells() as usize);
        for cell in window.cells() {
            let square = self.position.get(cell).unwrap_or(Square::Covered);
            cells.push(CellView { square, look: self.look(cell, square) });
        }
        cells
    }

    fn look(&self, cell: Cell, square: Square) -> Look {
        let position = self.position;
        let heat = self.odds.and_then(|odds| Heat::of(position, odds, cell));
        let is_won = || position.open() + position.mines() == position.size().cells();
        match (square, self.marks.get(&cell), heat) {
            _ if self.pressed.contains(&cell) => Look::Pressed,
            (Square::Open(number), Some(Mark::Evidence), _) => {
                Look::Evidence { number, letter: None }
            }
            (Square::Open(number), Some(&Mark::Lettered(letter)), _) => {
                Look::Evidence { number, letter: Some(letter) }
            }
            (Square::Open(_), Some(Mark::Cut), _) => Look::Cut,
            (Square::Covered | Square::Flag, Some(&Mark::Group(letter, role)), _) => {
                Look::Group { letter, role }
            }
            (Square::Open(number), ..) => Look::Open(number),
            (Square::Hit, ..) => Look::Hit,
            (Square::Mine, ..) if is_won() => Look::Flag,
            (Square::Mine, ..) => Look::Mine,
            (Square::WrongFlag, ..) => Look::WrongFlag,
            (Square::Flag, Some(Mark::Target | Mark::Safe), _)
            | (Square::Flag, _, Some(Heat::Safe)) => Look::SafeFlag,
            (_, Some(Mark::Target | Mark::Safe), _) | (_, _, Some(Heat::Safe)) => Look::Safe,
            (Square::Flag, Some(Mark::Mine), _) => Look::ProvenFlag,
            (Square::Flag, ..) => Look::Flag,
            (_, Some(Mark::Mine), _) | (_, _, Some(Heat::Mine)) => Look::ProvenMine,
            (_, _, Some(Heat::Frontier(risk))) => Look::Risk(risk),
            (_, Some(Mark::Guess), _) => Look::Guess,
            _ => Look::Covered,
        }
    }
}

impl CellView {
    /// What a screen reader calls it.
    pub fn name(self, language: Language) -> String {
        let square = spoken::square(language, self.square);
        match self.look {
            Look::Covered
            | Look::Pressed
            | Look::Open(_)
            | Look::Mine
            | Look::Hit
            | Look::WrongFlag => square,
            Look::Flag => spoken::square(language, Square::Flag),
            Look::Evidence { letter: Some(letter), .. } | Look::Group { letter, .. } => {
                say!(language, "look-marked", square, letter = letter.to_string())
            }
            Look::Evidence { .. } => say!(language, "look-evidence", square),
            Look::Cut => say!(language, "look-cut"),
            Look::Safe | Look::SafeFlag => say!(language, "look-safe", square),
            Look::ProvenMine | Look::ProvenFlag => say!(language, "look-mine", square),
            Look::Risk(risk) => {
                say!(language, "look-risk", square, risk = values::percent(language, risk))
            }
            Look::Guess => say!(language, "look-guess", square),
        }
    }
}
