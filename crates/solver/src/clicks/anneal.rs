//! Simulated annealing over the set of cells that are chorded.
//!
//! Chords and openings that open one another form a *chain*, which one click starts. So a set costs
//! its chords, their flags, its chains, and the lone numbers that no chord opens.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::field::{Field, Kind};
use crate::{Budget, SolveError};

/// A step is one try, or one link of a chain that is followed.
const STEPS_PER_NUMBER: u64 = 20_000;
const MOST_STEPS: u64 = 60_000_000;
/// The chance of taking a change that costs one click falls evenly from the first to the last.
const FIRST_CHANCE: f64 = 0.04;
const LAST_CHANCE: f64 = 0.002;
const STAGES: u64 = 200;

/// A number, or after all cells an opening.
#[derive(Default)]
struct Node {
    /// The mines that its chord needs flagged.
    mines: Vec<u16>,
    /// The lone numbers that are open once it is chorded, itself included.
    lone: Vec<u16>,
    /// The numbers and the openings that it opens, and that open it.
    links: Vec<u16>,
}

struct Plan {
    nodes: Vec<Node>,
    /// Openings always are.
    is_chosen: Vec<bool>,
    /// For each node, its links that are chosen.
    chosen_links: Vec<Vec<u16>>,
    /// For each mine and lone number, the chords that touch it.
    touching: Vec<u8>,
    /// Against the plan without chords.
    cost: i32,
    steps: u64,
    /// For each node, the steps at the start of the last search that reached it.
    reached: Vec<u64>,
    queue: Vec<u16>,
}

/// The cheapest set of chords that is met on the way from `start`.
pub(super) fn improve(
    field: &Field,
    start: &[usize],
    budget: Budget<'_>,
) -> Result<Vec<usize>, SolveError> {
    let numbers: Vec<usize> = (0..field.kinds.len()).filter(|&at| field.is_number(at)).collect();
    let (mut plan, mut rng) = (Plan::new(field), Xoshiro256PlusPlus::seed_from_u64(0));
    start.iter().for_each(|&at| plan.try_toggle(at, i32::MAX));
    let (mut best, mut best_cost) = (plan.is_chosen.clone(), plan.cost);
    let steps = (numbers.len() as u64 * STEPS_PER_NUMBER).min(MOST_STEPS);
    for stage in 1..=STAGES {
        budget.check()?;
        // Powers and no logarithm, so that every platform takes the same way.
        let chance = FIRST_CHANCE + (LAST_CHANCE - FIRST_CHANCE) * stage as f64 / STAGES as f64;
        let bounds = [chance, chance * chance, chance * chance * chance]
            .map(|it| (it * f64::from(u32::MAX)) as u32);
        while plan.steps < steps * stage / STAGES {
            for &at in &numbers {
                let luck = rng.next_u32();
                plan.try_toggle(at, bounds.iter().map(|&bound| i32::from(luck < bound)).sum());
                if plan.cost < best_cost {
                    best.copy_from_slice(&plan.is_chosen);
                    best_cost = plan.cost;
                }
            }
        }
    }
    Ok(numbers.into_iter().filter(|&at| best[at]).collect())
}

impl Plan {
    fn new(field: &Field) -> Self {
        let (cells, count) = (field.kinds.len(), field.kinds.len() + field.openings);
        let mut nodes: Vec<Node> = (0..count).map(|_| Node::default()).collect();
        let mut chosen_links = vec![Vec::new(); count];
        for (at, node) in
            nodes.iter_mut().enumerate().take(cells).filter(|it| field.is_number(it.0))
        {
            node.lone.extend((field.kinds[at] == Kind::Lone).then_some(at as u16));
            for &near in &field.neighbours[at] {
                match field.kinds[near] {
                    Kind::Mine => node.mines.push(near as u16),
                    Kind::Blank(opening) if !node.links.contains(&((cells + opening) as u16)) => {
                        node.links.push((cells + opening) as u16);
                        chosen_links[at].push((cells + opening) as u16);
                    }
                    Kind::Blank(_) => {}
                    kind => {
                        node.links.push(near as u16);
                        node.lone.extend((kind == Kind::Lone).then_some(near as u16));
                    }
                }
            }
        }
        Self {
            nodes,
            is_chosen: (0..count).map(|at| at >= cells).collect(),
            chosen_links,
            touching: vec![0; cells],
            cost: 0,
            steps: 0,
            reached: vec![0; count],
            queue: Vec::new(),
        }
    }

    /// Adds or drops a chord, if that costs no more clicks than `allowed`.
    fn try_toggle(&mut self, at: usize, allowed: i32) {
        self.steps += 1;
        let (node, was_chosen) = (&self.nodes[at], self.is_chosen[at]);
        let its_own = |cells: &[u16]| {
            cells
                .iter()
                .map(|&it| i32::from(self.touching[usize::from(it)] == u8::from(was_chosen)))
                .sum::<i32>()
        };
        // What it costs as a chain of its own. Each chain that it joins saves a click.
        let alone = 2 + its_own(&node.mines) - its_own(&node.lone);
        let change = |chains: i32| if was_chosen { chains - alone } else { alone - chains };
        let links = self.chosen_links[at].len() as i32;
        if change(links.min(1)).min(change(links.min(4))) > allowed {
            return;
        }
        let change = change(if links > 1 { self.chains_around(at) } else { links });
        if change <= allowed {
            self.cost += change;
            self.toggle(at);
        }
    }

    fn toggle(&mut self, at: usize) {
        self.is_chosen[at] ^= true;
        let (node, is_chosen) = (&self.nodes[at], self.is_chosen[at]);
        for &cell in node.mines.iter().chain(&node.lone) {
            let touching = &mut self.touching[usize::from(cell)];
            *touching = if is_chosen { *touching + 1 } else { *touching - 1 };
        }
        for &link in &node.links {
            let theirs = &mut self.chosen_links[usize::from(link)];
            if is_chosen { theirs.push(at as u16) } else { theirs.retain(|&it| it != at as u16) }
        }
    }

    /// The chains that its links would fall into without it.
    fn chains_around(&mut self, at: usize) -> i32 {
        let (links, search, mut chains) = (&self.chosen_links[at], self.steps, 0);
        let mut unreached = links.len();
        self.reached[at] = search;
        for &first in links {
            if std::mem::replace(&mut self.reached[usize::from(first)], search) == search {
                continue;
            }
            (chains, unreached) = (chains + 1, unreached - 1);
            self.queue.clear();
            self.queue.push(first);
            let mut next = 0;
            while let Some(&from) = self.queue.get(next).filter(|_| unreached > 0) {
                for &to in &self.chosen_links[usize::from(from)] {
                    if std::mem::replace(&mut self.reached[usize::from(to)], search) != search {
                        unreached -= usize::from(links.contains(&to));
                        self.queue.push(to);
                    }
                }
                next += 1;
            }
            self.steps += next as u64;
        }
        chains
    }
}
