//! Proofs from one number or two, and the record of why each mine is one.

use std::collections::BTreeSet;

use minesweeper_core::{Cell, Position, Square, Window};
use rustc_hash::FxHashMap;

use super::deduction::{Clue, Deduction};
use crate::grid::{At, Grid, Known};

/// Of very many safe cells, only the nearest so many are weighed.
pub(super) const MOST_CANDIDATES: usize = 200;

pub(super) struct Proof {
    pub cell: Cell,
    pub steps: Vec<Deduction>,
}

/// A grid in which only mines are ever marked, each with its reason.
pub(super) struct Prover<'a> {
    position: Position<'a>,
    pub grid: Grid,
    near: Cell,
    reasons: Vec<Deduction>,
    reason_for: FxHashMap<Cell, usize>,
}

impl<'a> Prover<'a> {
    pub fn new(position: Position<'a>, window: Window, near: Cell) -> Self {
        let grid = Grid::read(position, window);
        Self { position, grid, near, reasons: Vec::new(), reason_for: FxHashMap::default() }
    }

    /// The clue as it stands in `grid`, which is ours or a copy with something supposed.
    pub fn clue_in(&self, grid: &Grid, at: At) -> Clue {
        let cell = grid.cell(at);
        let mines = grid.neighbours(at).filter(|&near| grid.spots[near].known == Known::Mine);
        Clue {
            cell,
            number: self.position.number(cell).expect("a clue is open"),
            mines: mines.map(|near| grid.cell(near)).collect(),
            undecided: grid.unknown_around(at).map(|near| grid.cell(near)).collect(),
        }
    }

    pub fn clue(&self, at: At) -> Clue {
        self.clue_in(&self.grid, at)
    }

    pub fn distance(&self, cell: Cell) -> u32 {
        cell.row.abs_diff(self.near.row) + cell.col.abs_diff(self.near.col)
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.position.get(cell) == Some(Square::Flag)
    }

    pub fn easy_proof(&mut self) -> Option<Proof> {
        // Nearer numbers first, so that a mine's reason is close to where the player looks.
        let mut changed = std::mem::take(&mut self.grid.for_singles);
        changed.sort_by_cached_key(|&at| self.distance(self.grid.cell(at)));
        for &at in &changed {
            let spot = self.grid.spots[at];
            if spot.is_clue() && spot.need == spot.room() {
                let clue = self.clue(at);
                let all =
                    clue.mines.iter().chain(&clue.undecided).copied().collect::<BTreeSet<_>>();
                // It never needs the other mines, so it is put as if none were known.
                let bare = Clue { mines: Vec::new(), undecided: all.into_iter().collect(), ..clue };
                self.mark_mines(self.grid.unknown_around(at).collect(), Deduction::Crowded(bare));
            }
        }
        if let Some(proof) = self.easiest(self.satisfied(&changed).collect()) {
            return Some(proof);
        }

        while !changed.is_empty() {
            self.grid.for_singles.clear();
            let mut found: Vec<Proof> = Vec::new();
            for &at in &changed {
                self.follow_overlaps(at, &mut found);
            }
            changed = std::mem::take(&mut self.grid.for_singles);
            found.extend(self.satisfied(&changed));
            if let Some(proof) = self.easiest(found) {
                return Some(proof);
            }
        }
        None
    }

    fn satisfied(&self, clues: &[At]) -> impl Iterator<Item = Proof> {
        let has_all = |&&at: &&At| self.grid.spots[at].is_clue() && self.grid.spots[at].need == 0;
        clues.iter().filter(has_all).take(MOST_CANDIDATES).flat_map(move |&at| {
            let proof = move |safe| Proof {
                cell: self.grid.cell(safe),
                steps: vec![Deduction::Satisfied(self.clue(at))],
            };
            self.grid.unknown_around(at).map(proof)
        })
    }

    /// Gathers the safe cells that overlaps with this clue give, and marks the mines of the rest.
    fn follow_overlaps(&mut self, at: At, found: &mut Vec<Proof>) {
        let overlaps: Vec<_> =
            self.grid.overlaps(at).take_while(|_| found.len() < MOST_CANDIDATES).collect();
        let deduction = |prover: &Self, overlap: crate::rules::Overlap| Deduction::Overlap {
            needier: prover.clue(overlap.needier),
            other: prover.clue(overlap.other),
        };
        for &overlap in &overlaps {
            let proof =
                |safe| Proof { cell: self.grid.cell(safe), steps: vec![deduction(self, overlap)] };
            found.extend(overlap.safe(&self.grid).map(proof));
        }
        // Marking these changes the clue, which brings it back here for any other overlap.
        if let Some(&overlap) = overlaps.iter().find(|it| it.safe(&self.grid).next().is_none()) {
            self.mark_mines(overlap.mines(&self.grid).collect(), deduction(self, overlap));
            self.grid.for_singles.push(at);
        }
    }

    fn mark_mines(&mut self, mines: Vec<At>, reason: Deduction) {
        for at in mines {
            self.grid.decide(at, Known::Mine);
            self.reason_for.insert(self.grid.cell(at), self.reasons.len());
        }
        self.reasons.push(reason);
    }

    /// Completes each proof with the reasons for its mines, and picks the shortest.
    pub fn easiest(&self, proofs: Vec<Proof>) -> Option<Proof> {
        proofs.into_iter().map(|proof| self.complete(proof)).min_by_key(|proof| {
            let clues: usize = proof.steps.iter().map(|step| step.clues().len()).sum();
            (clues, !self.is_flagged(proof.cell), self.distance(proof.cell))
        })
    }

    fn complete(&self, proof: Proof) -> Proof {
        let leaned_on = |step: &Deduction| -> Vec<Cell> {
            match step {
                Deduction::Count { .. } | Deduction::Total { .. } => {
                    self.reason_for.keys().copied().collect()
                }
                _ => step.clues().into_iter().flat_map(Clue::mines).copied().collect(),
            }
        };
        let mut mines: Vec<Cell> = proof.steps.iter().flat_map(leaned_on).collect();
        let mut reasons = BTreeSet::new();
        while let Some(mine) = mines.pop() {
            if let Some(&reason) = self.reason_for.get(&mine).filter(|_| !self.is_flagged(mine))
                && reasons.insert(reason)
            {
                mines.extend(leaned_on(&self.reasons[reason]));
            }
        }
        let reasons = reasons.into_iter().map(|reason| self.reasons[reason].clone());
        Proof { steps: reasons.chain(proof.steps).collect(), ..proof }
    }
}
