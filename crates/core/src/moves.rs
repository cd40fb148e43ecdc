use std::fmt;

use crate::Cell;

/// Something that a player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Move {
    /// Opens the cell, and from a zero the whole area around it.
    Reveal(Cell),
    /// Puts a flag on the cell.
    Flag(Cell),
    /// Takes the flag off the cell.
    Unflag(Cell),
    /// Reveals the other neighbours of a number that has that many flags around it.
    Chord(Cell),
}

impl Move {
    /// The cell that it is made on.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Reveal(cell) | Self::Flag(cell) | Self::Unflag(cell) | Self::Chord(cell) => cell,
        }
    }
}

/// `reveal (2, 3)`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match self {
            Self::Reveal(_) => "reveal",
            Self::Flag(_) => "flag",
            Self::Unflag(_) => "unflag",
            Self::Chord(_) => "chord",
        };
        f.pad(&format!("{word} {}", self.cell()))
    }
}

/// A move that was accepted but changed nothing, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idle {
    /// An open cell was revealed or flagged.
    AlreadyOpen(Cell),
    /// The cell has a flag.
    AlreadyFlagged(Cell),
    /// The cell has no flag to take off.
    NotFlagged(Cell),
    /// A chord was made on a cell that is not open.
    NotOpen(Cell),
    /// A chord was made on a number with more or fewer flags around it.
    FlagsDiffer {
        /// The cell of the chord.
        cell: Cell,
        /// The number that it shows.
        number: u8,
        /// The flags around it.
        flags: u8,
    },
    /// A chord found no covered neighbour without a flag.
    NothingAround(Cell),
}

impl Idle {
    /// The cell that the move was made on.
    pub const fn cell(self) -> Cell {
        use Idle::*;
        let (AlreadyOpen(cell)
        | AlreadyFlagged(cell)
        | NotFlagged(cell)
        | NotOpen(cell)
        | FlagsDiffer { cell, .. }
        | NothingAround(cell)) = self;
        cell
    }
}

/// What some moves did. Whether they ended the game is in [`Game::state`](crate::Game::state).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) opened: u64,
    pub(crate) made: usize,
    pub(crate) idle: Vec<Idle>,
}

impl Outcome {
    /// The safe cells that were opened.
    pub fn opened(&self) -> u64 {
        self.opened
    }

    /// How many moves changed something.
    pub fn made(&self) -> usize {
        self.made
    }

    /// The moves that changed nothing. Any that are neither made nor idle came after the end.
    pub fn idle(&self) -> &[Idle] {
        &self.idle
    }
}
