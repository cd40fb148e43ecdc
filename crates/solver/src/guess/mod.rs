//! Choosing a cell when none is safe. The heuristics are tried in the order of `Guesser::guess`.

mod endgame;
mod look_ahead;
mod looming_toss;
mod outlook;
mod shortlist;
mod what_if;

use crate::Budget;
use crate::count::Counter;
use crate::grid::{At, Grid};
use endgame::Endgame;
use what_if::{Impasse, WhatIf};

/// Looking ahead counts the whole board many times, which is too slow for a larger grid than this,
/// or for a count of more steps.
const MOST_SPOTS: usize = 1 << 14;
const MOST_STEPS: usize = 1 << 15;

/// How hard the bot thinks about a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Weighs a few cells, and searches small endgames.
    Fast,
    /// Weighs many cells, and searches large endgames.
    Strong,
}

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Motive {
    /// No cell has a lower risk.
    LowestRisk,
    /// It is safe unless it is part of a coin toss, which would have to be risked anyway.
    CoinToss,
    /// Of all ways to play on, this wins most often.
    #[non_exhaustive]
    Endgame {
        /// The chance of winning with best play.
        win_chance: f64,
    },
    /// It has the best prospects of surviving both this guess and the next.
    #[non_exhaustive]
    LookAhead {
        /// If it is safe, the chance that its number proves another cell safe.
        progress: f64,
    },
}

pub(crate) struct Guess {
    pub at: At,
    pub motive: Motive,
}

/// What a strength allows for one guess.
#[derive(Clone, Copy, Debug)]
struct Effort {
    candidates: usize,
    /// Guesses that are tried one after the other.
    depth: usize,
    /// A toss whose walls are less likely than this is ignored.
    faintest_toss: f64,
    endgame_layouts: f64,
    endgame_steps: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Guesser {
    effort: Effort,
    /// One for each move that is looked ahead.
    levels: Vec<WhatIf>,
}

impl Guesser {
    pub fn new(strength: Strength) -> Self {
        let effort = match strength {
            Strength::Fast => Effort {
                candidates: 3,
                depth: 1,
                faintest_toss: 0.15,
                endgame_layouts: 60.0,
                endgame_steps: 20_000,
            },
            Strength::Strong => Effort {
                candidates: 100,
                depth: 2,
                faintest_toss: 0.02,
                endgame_layouts: 1000.0,
                endgame_steps: 5_000_000,
            },
        };
        Self { effort, levels: Vec::new() }
    }

    /// `counter` holds the risks of `grid`, none of which is 0 or 1.
    pub fn guess(&mut self, grid: &Grid, counter: &Counter, budget: Budget<'_>) -> Option<Guess> {
        let now = Impasse { grid, counter, budget };
        let can_look_ahead =
            counter.is_exact() && grid.spots.len() <= MOST_SPOTS && counter.steps() <= MOST_STEPS;
        (self.endgame(grid, counter))
            .or_else(|| can_look_ahead.then(|| self.look_ahead(now)).flatten())
            .or_else(|| Some(Guess { at: shortlist::safest(now)?, motive: Motive::LowestRisk }))
    }

    fn look_ahead(&mut self, now: Impasse<'_>) -> Option<Guess> {
        let fresh = || WhatIf { grid: now.grid.clone(), counter: Counter::default() };
        self.levels.resize_with(self.effort.depth, fresh);
        let discounts =
            looming_toss::discounts(now, self.effort.faintest_toss, &mut self.levels[0]);
        if let Some(at) = looming_toss::unavoidable(now, &discounts) {
            return Some(Guess { at, motive: Motive::CoinToss });
        }
        let candidates = shortlist::shortlist(now, &discounts, self.effort.candidates);
        look_ahead::best(now, &candidates, &mut self.levels)
    }

    fn endgame(&self, grid: &Grid, counter: &Counter) -> Option<Guess> {
        counter
            .tally
            .ln_layouts
            .filter(|&ln| ln <= self.effort.endgame_layouts.ln() && grid.unknown > 0)?;
        let beside_numbers = counter.frontier.groups.iter().flat_map(|group| group.cells());
        let cells: Vec<At> = beside_numbers.chain(counter.inner_cells(grid)).collect();
        let best = Endgame::new(grid, cells, grid.mines_left as usize, self.effort)?.best()?;
        Some(Guess { at: best.at, motive: Motive::Endgame { win_chance: best.win_chance } })
    }
}

/// Whether it is plain what number an unknown cell would show, so that it can teach nothing.
fn is_dead(grid: &Grid, at: At) -> bool {
    let room = grid.spots[at].room();
    let counts_the_same_cells = |clue: At| {
        grid.spots[clue].is_clue()
            && grid.spots[clue].room() == room + 1
            && grid.unknown_around(clue).all(|it| grid.distance(it, at) <= 1)
    };
    room == 0 || grid.neighbours(at).any(counts_the_same_cells)
}
