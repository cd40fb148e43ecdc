//! A step of a proof together with all that it proves.

use minesweeper_core::Cell;

use super::case::Case;
use super::deduction::{Clue, Deduction};
use crate::Pattern;

/// A deduction, and every cell that it decides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// The reasoning.
    pub deduction: Deduction,
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// For a proof by contradiction, the cell of which it supposes the opposite. The other cells
    /// that it decides touch the same numbers of the proof, so the same holds for them.
    pub supposed: Option<Cell>,
    /// For [`Deduction::Cases`] and [`Deduction::Total`], how that supposition fails, unless the
    /// argument [is summed up](Self::is_summed_up).
    pub case: Option<Case>,
}

impl Argument {
    /// For the deductions that say by themselves what they decide.
    pub(super) fn direct(deduction: Deduction) -> Self {
        let (safe, mines) = match &deduction {
            Deduction::Satisfied(clue) => (clue.undecided.clone(), Vec::new()),
            Deduction::Crowded(clue) => (Vec::new(), clue.undecided.clone()),
            Deduction::Overlap { needier, other } => {
                (other.without(needier), needier.without(other))
            }
            Deduction::Wall(clues) => {
                // Each 2 may take only one mine from the cells that it shares with the 1 beside it.
                let last = clues.len() - 1;
                let mines =
                    [clues[last - 1].without(&clues[last]), clues[1].without(&clues[0])].concat();
                let mut safe: Vec<Cell> = clues.iter().flat_map(Clue::undecided).copied().collect();
                safe.retain(|cell| !mines.contains(cell));
                safe.sort_unstable();
                safe.dedup();
                (safe, mines)
            }
            _ => (Vec::new(), Vec::new()),
        };
        Self { deduction, safe, mines, supposed: None, case: None }
    }

    /// What players call it.
    pub fn pattern(&self) -> Pattern {
        match &self.deduction {
            Deduction::Crowded(_) | Deduction::Satisfied(_) => Pattern::OneNumber,
            Deduction::Overlap { .. } if self.mines.is_empty() => Pattern::OneOne,
            Deduction::Overlap { .. } => Pattern::OneTwo,
            Deduction::Wall(clues) if clues.len() == 3 => Pattern::OneTwoOne,
            Deduction::Wall(_) => Pattern::OneTwoTwoOne,
            Deduction::Chain { .. } | Deduction::Cases(_) => Pattern::Chain,
            Deduction::Count { .. } | Deduction::Total { .. } => Pattern::Count,
        }
    }

    /// Whether its cases are too many for anyone to follow, so that only their outcome is given.
    pub fn is_summed_up(&self) -> bool {
        self.case.is_none()
            && matches!(self.deduction, Deduction::Cases(_) | Deduction::Total { .. })
    }

    /// Whether its pattern shows only once known mines are taken off the numbers.
    pub fn is_reduced(&self) -> bool {
        matches!(self.deduction, Deduction::Overlap { .. } | Deduction::Wall(_))
            && self.deduction.clues().iter().any(|clue| !clue.mines.is_empty())
    }

    /// A proof goes by the name of its hardest step.
    pub(super) fn hardest(steps: &[Self]) -> Option<&Self> {
        steps.iter().max_by_key(|step| step.pattern())
    }
}
