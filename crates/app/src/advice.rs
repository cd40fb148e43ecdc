//! What `hint` answers.

use minesweeper_core::Cell;
use minesweeper_solver::Hint;

#[derive(Clone)]
pub struct Advice {
    pub kind: AdviceKind,
    /// Whether the player has a flag on the cell.
    pub is_flagged: bool,
}

#[derive(Clone)]
pub enum AdviceKind {
    /// No mines are laid, and the rules keep the first cell clear.
    Start(Cell),
    Full(Hint),
    /// Only where to look.
    Nudge(Hint),
}

impl Advice {
    pub fn hint(&self) -> Option<&Hint> {
        match &self.kind {
            AdviceKind::Start(_) => None,
            AdviceKind::Full(hint) | AdviceKind::Nudge(hint) => Some(hint),
        }
    }

    pub fn cell(&self) -> Cell {
        match &self.kind {
            AdviceKind::Start(cell) => *cell,
            AdviceKind::Full(hint) | AdviceKind::Nudge(hint) => hint.cell(),
        }
    }

    /// The cell, unless it must stay a secret.
    pub fn shown_cell(&self) -> Option<Cell> {
        (!matches!(self.kind, AdviceKind::Nudge(_))).then(|| self.cell())
    }

    /// The numbers that the advice speaks of.
    pub fn numbers(&self) -> Vec<Cell> {
        let steps = match &self.kind {
            AdviceKind::Start(_) => &[],
            AdviceKind::Full(hint) => hint.proof(),
            AdviceKind::Nudge(hint) => hint.proof().last().map_or(&[][..], std::slice::from_ref),
        };
        let mut cells: Vec<Cell> =
            steps.iter().flat_map(|it| it.clues()).map(|clue| clue.cell()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
