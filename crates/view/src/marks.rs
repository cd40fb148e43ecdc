//! Which cells stand out after a reply.

use std::collections::HashMap;

use minesweeper_app::{Advice, Lesson, Picture, Reply, Stepped};
use minesweeper_core::{Cell, Move, Size, Window};

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Changed,
    /// A number that a hint reasons from.
    Evidence,
    /// The cell that a hint proves safe.
    Target,
    /// The cell that a hint would guess.
    Guess,
    /// A mine that a hint reasons from.
    Mine,
    /// Another cell that is safe.
    Safe,
    /// The move that is being reviewed.
    Played,
}

pub type Marks = HashMap<Cell, Mark>;

/// What is to stand out when the board is next drawn.
pub enum Highlight {
    /// Worked out only for the window, since a step can open a billion cells.
    LastStep,
    Cells(Marks),
}

impl Default for Highlight {
    fn default() -> Self {
        Self::Cells(Marks::new())
    }
}

impl Highlight {
    /// `None` where the reply does not call for the board.
    pub fn of(reply: &Reply) -> Option<Self> {
        Some(match reply {
            Reply::Hint(advice) => Self::Cells(hinted(advice)),
            Reply::Resumed => Self::default(),
            _ if !reply.changes_the_board() => return None,
            Reply::Played(_) | Reply::Redone { .. } | Reply::Auto(_) => Self::LastStep,
            Reply::Undone { step: Stepped::Moves(moves), .. } => {
                Self::Cells(changed(moves.iter().map(|it| it.cell())))
            }
            Reply::Annotated { changed: cells, .. } => Self::Cells(changed(cells.iter().copied())),
            _ => Self::default(),
        })
    }

    /// The cells around the focus that should be in sight.
    pub fn subject(&self, picture: &Picture<'_>) -> Vec<Cell> {
        let nearby = Size::new(200, 400).expect("a valid size");
        match self {
            Self::LastStep => {
                last_step(picture, picture.position.size().window_around(picture.focus, nearby))
                    .into_keys()
                    .collect()
            }
            Self::Cells(marks) => marks.keys().copied().collect(),
        }
    }

    pub fn into_marks(self, picture: &Picture<'_>, window: Window) -> Marks {
        match self {
            Self::LastStep => last_step(picture, window),
            Self::Cells(marks) => marks,
        }
    }
}

fn changed(cells: impl IntoIterator<Item = Cell>) -> Marks {
    cells.into_iter().map(|cell| (cell, Mark::Changed)).collect()
}

pub fn hinted(advice: &Advice) -> Marks {
    let numbers = advice.numbers().into_iter().map(|cell| (cell, Mark::Evidence));
    let is_guess = advice.hint().is_some_and(|hint| hint.risk() > 0.0);
    let mark = if is_guess { Mark::Guess } else { Mark::Target };
    numbers.chain(advice.shown_cell().map(|cell| (cell, mark))).collect()
}

/// Like [`hinted`], and also the mines that the proof leans on.
pub fn with_mines(advice: &Advice) -> Marks {
    let mut marks = hinted(advice);
    let steps = advice.hint().map_or(&[][..], |hint| hint.proof());
    // The mines of a chain are only supposed.
    let sure = steps.iter().filter(|it| !matches!(it, minesweeper_solver::Deduction::Chain { .. }));
    for &mine in sure.flat_map(|step| step.clues()).flat_map(|clue| clue.mines()) {
        marks.insert(mine, Mark::Mine);
    }
    marks
}

pub fn of_lesson(lesson: &Lesson) -> Marks {
    lesson.safe.iter().map(|&cell| (cell, Mark::Safe)).chain(with_mines(&lesson.advice)).collect()
}

fn last_step(picture: &Picture<'_>, window: Window) -> Marks {
    let is_flagging = |made: &&Move| matches!(made, Move::Flag(_) | Move::Unflag(_));
    let flags = picture.last_moves().iter().filter(is_flagging).map(|made| made.cell());
    // Marks on the blanks of an opening would only be noise.
    let is_number = |&at: &Cell| picture.position.number(at) != Some(0);
    let numbers = picture.last_opened(window).into_iter().filter(is_number);
    changed(flags.filter(|&at| window.contains(at)).chain(numbers))
}
