//! The first safe cells that one number, two numbers or a wall give. Only mines are ever marked.

use super::argument::Argument;
use super::prover::{Proof, Prover};
use crate::deduce::grid::At;

/// Of very many safe cells, only the nearest so many are weighed.
pub(super) const MOST_CANDIDATES: usize = 200;

/// A proof for each cell that the argument shows to be safe.
fn proofs(argument: Argument) -> impl Iterator<Item = Proof> {
    argument.safe.clone().into_iter().map(move |cell| Proof { cell, steps: vec![argument.clone()] })
}

impl Prover<'_> {
    pub fn easy_proof(&mut self) -> Option<Proof> {
        let mut changed = self.take_changed();
        for &at in &changed {
            if let Some(crowded) =
                Some(at).filter(|&at| self.grid.spots[at].need > 0).and_then(|at| self.single(at))
            {
                self.accept(crowded);
            }
        }
        if let Some(proof) = self.easiest(self.satisfied(&changed).collect()) {
            return Some(proof);
        }

        while !changed.is_empty() {
            self.grid.for_singles.clear();
            let walls = changed.iter().filter_map(|&at| self.wall(at));
            let mut found: Vec<Proof> = walls.flat_map(proofs).take(MOST_CANDIDATES).collect();
            for &at in &changed {
                self.follow_overlaps(at, &mut found);
            }
            changed = self.take_changed();
            found.extend(self.satisfied(&changed));
            if let Some(proof) = self.easiest(found) {
                return Some(proof);
            }
        }
        None
    }

    fn satisfied(&self, clues: &[At]) -> impl Iterator<Item = Proof> {
        let has_all = clues.iter().filter(|&&at| self.grid.spots[at].need == 0);
        has_all.filter_map(|&at| self.single(at)).take(MOST_CANDIDATES).flat_map(proofs)
    }

    /// Gathers the safe cells that overlaps with this clue give, and marks the mines of the rest.
    fn follow_overlaps(&mut self, at: At, found: &mut Vec<Proof>) {
        let overlaps = self.grid.overlaps(at).take_while(|_| found.len() < MOST_CANDIDATES);
        let (only_mines, with_safe): (Vec<_>, Vec<_>) =
            overlaps.map(|it| self.pair(it)).partition(|it| it.safe.is_empty());
        found.extend(with_safe.into_iter().flat_map(proofs));
        // Marking these changes the clue, which brings it back here for any other overlap.
        if let Some(argument) = only_mines.into_iter().next() {
            self.accept(argument);
            self.grid.for_singles.push(at);
        }
    }
}
