//! The unknown cells beside numbers: grouped, split into independent parts and put in order.

use std::ops::Range;

use crate::deduce::grid::{At, Grid};

/// Up to eight indexes, since nothing has more neighbours than that.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Few {
    len: u32,
    items: [u32; 8],
}

impl Few {
    #[inline]
    fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len as usize].iter().map(|&item| item as usize)
    }
}

/// Cells that touch the same clues, so that only how many of them are mines matters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    cells: Few,
    /// Indexes into `Frontier::clues`.
    pub(super) clues: Few,
}

impl Group {
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = At> {
        self.cells.iter()
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.cells.len as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct NumberState {
    is_met: bool,
    /// Its cells that are in no group yet.
    loose: u8,
    /// As in its spot.
    around: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    pub(super) clues: Vec<At>,
    pub groups: Vec<Group>,
    /// Runs of groups that share no clue with any other run.
    pub parts: Vec<Range<usize>>,
    /// For each spot of the grid, one more than its index as a clue, or the complement of that of
    /// its group; else 0.
    index: Vec<i32>,
    stride: usize,
    progress: Vec<NumberState>,
    /// Clues with some cells in groups and some loose.
    active: Vec<usize>,
}

impl Frontier {
    /// Only the clues that are listed count.
    pub fn build(&mut self, grid: &Grid, clues: &[At]) {
        if self.fits(grid, clues) {
            return;
        }
        self.clear();
        self.stride = grid.stride;
        self.index.resize(grid.spots.len(), 0);
        for &at in clues.iter().filter(|&&at| grid.spots[at].around != 0) {
            self.clues.push(at);
            self.progress.push(NumberState {
                is_met: false,
                loose: grid.spots[at].room() as u8,
                around: grid.spots[at].around,
            });
            self.index[at] = self.clues.len() as i32;
        }
        for first in 0..self.clues.len() {
            if self.progress[first].is_met {
                continue;
            }
            let start = self.groups.len();
            self.progress[first].is_met = true;
            self.active.push(first);
            while let Some(clue) = self.nearest_to_done() {
                self.finish(grid, clue);
            }
            self.parts.push(start..self.groups.len());
        }
    }

    /// Whether it was built for the same clues and cells, as when only a number differs.
    fn fits(&self, grid: &Grid, clues: &[At]) -> bool {
        let wanted = clues.iter().map(|&at| (at, grid.spots[at].around)).filter(|it| it.1 != 0);
        let built = self.clues.iter().zip(&self.progress).map(|(&at, clue)| (at, clue.around));
        self.stride == grid.stride && self.index.len() == grid.spots.len() && wanted.eq(built)
    }

    fn clear(&mut self) {
        let cells = self.groups.iter().flat_map(Group::cells);
        cells.chain(self.clues.drain(..)).for_each(|at| self.index[at] = 0);
        self.groups.clear();
        self.parts.clear();
        self.progress.clear();
    }

    /// Finishing clues early keeps few of them active, and with that the graph narrow.
    fn nearest_to_done(&mut self) -> Option<usize> {
        // A part with more active clues than this is beyond counting in any order.
        const CONSIDERED: usize = 40;
        let from = self.active.len().saturating_sub(CONSIDERED);
        let rank =
            |(nth, &clue): (usize, &usize)| usize::from(self.progress[clue].loose) << 8 | nth;
        let best = self.active[from..].iter().enumerate().map(rank).min()?;
        Some(self.active.remove(from + (best & 255)))
    }

    fn finish(&mut self, grid: &Grid, clue: usize) {
        let start = self.groups.len();
        for at in grid.unknown_around(self.clues[clue]) {
            if self.index[at] != 0 {
                continue;
            }
            // Without a branch, since no processor could foresee which neighbours are clues.
            let mut clues = Few::default();
            for near in grid.neighbours(at) {
                let index = self.index[near];
                clues.items[clues.len as usize % 8] = (index.max(1) - 1) as u32;
                clues.len += u32::from(index > 0);
            }
            for clue in clues.iter() {
                self.progress[clue].loose -= 1;
                if !std::mem::replace(&mut self.progress[clue].is_met, true) {
                    self.active.push(clue);
                }
            }
            let group = (start..self.groups.len()).find(|&it| self.groups[it].clues == clues);
            let group = group.unwrap_or_else(|| {
                self.groups.push(Group { cells: Few::default(), clues });
                self.groups.len() - 1
            });
            self.groups[group].cells.push(at);
            self.index[at] = !(group as i32);
        }
    }

    /// The group of an unknown cell.
    #[inline]
    pub fn group_of(&self, at: At) -> Option<usize> {
        usize::try_from(!self.index[at]).ok()
    }

    pub fn cell_count(&self) -> usize {
        self.groups.iter().map(Group::size).sum()
    }
}
