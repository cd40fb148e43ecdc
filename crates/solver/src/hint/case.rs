//! A supposition, and the steps by which it fails.

use minesweeper_core::Cell;

use super::deduction::Clue;

/// One more cell is supposed to be a mine or safe, on top of what the cases around it suppose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The cell.
    pub cell: Cell,
    /// What it is supposed to be.
    pub is_mine: bool,
    /// Each then has all its mines or needs all its undecided neighbours, which decides them.
    pub links: Vec<Clue>,
    /// Why that cannot be.
    pub end: CaseEnd,
}

/// Why a case cannot be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaseEnd {
    /// This number is left with too many mines or too little room.
    Broken(Clue),
    /// Groups of cells hold too many mines between them, or too few.
    Sum(Sum),
    /// Another cell can be neither a mine nor safe.
    Split(Box<[Case; 2]>),
}

/// The undecided cells of one number, or of the whole board, divided into groups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum {
    /// The number; `None` for the total of mines.
    pub clue: Option<Clue>,
    /// What the number needs, or the mines that were left before anything was supposed.
    pub need: u64,
    /// For the total, the mines that have been supposed or forced since then.
    pub supposed: u64,
    /// No cell is in two of them.
    pub shares: Vec<Share>,
    /// How many of the cells are in no group.
    pub loose: u64,
}

/// A group of cells, and what one number says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The number, which touches them all.
    pub clue: Clue,
    /// The cells.
    pub cells: Vec<Cell>,
    /// The fewest mines that they can hold.
    pub fewest: u64,
    /// The most.
    pub most: u64,
}

impl Sum {
    /// The fewest mines that all the cells can hold, with the supposed ones.
    pub fn fewest(&self) -> u64 {
        self.supposed + self.shares.iter().map(|it| it.fewest).sum::<u64>()
    }

    /// The most.
    pub fn most(&self) -> u64 {
        self.supposed + self.shares.iter().map(|it| it.most).sum::<u64>() + self.loose
    }
}

impl Case {
    /// How many steps it takes to follow, with the cases within it.
    pub fn steps(&self) -> usize {
        let end = match &self.end {
            CaseEnd::Broken(_) => 1,
            CaseEnd::Sum(sum) => sum.shares.len() + 1,
            CaseEnd::Split(cases) => cases.iter().map(Self::steps).sum(),
        };
        1 + self.links.len() + end
    }
}
