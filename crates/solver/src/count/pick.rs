//! From an exact count to layouts, by going back through it one choice at a time.

use super::frontier::Frontier;
use super::graph::{Graph, Node};
use super::weigh::{WAYS, Weights};
use super::weight::Weight;
use crate::deduce::grid::At;

pub(crate) trait Chooser {
    /// Takes one of the options that have a share above 0. A share is in proportion to the layouts
    /// that follow from its option.
    fn choose(&mut self, shares: &[f64]) -> usize;
}

/// Goes through every combination of choices, as an odometer does.
#[derive(Default)]
pub(super) struct EveryChoice {
    made: Vec<Choice>,
    depth: usize,
}

struct Choice {
    taken: usize,
    is_last: bool,
}

impl Chooser for EveryChoice {
    fn choose(&mut self, shares: &[f64]) -> usize {
        if self.depth == self.made.len() {
            self.made.push(Choice { taken: 0, is_last: false });
        }
        let choice = &mut self.made[self.depth];
        let mut left = (choice.taken..shares.len()).filter(|&it| shares[it] > 0.0);
        *choice = Choice {
            taken: left.next().expect("a layout follows"),
            is_last: left.next().is_none(),
        };
        self.depth += 1;
        choice.taken
    }
}

impl EveryChoice {
    /// Returns whether there is another combination.
    pub fn advance(&mut self) -> bool {
        while self.made.pop_if(|it| it.is_last).is_some() {}
        self.depth = 0;
        self.made.last_mut().map(|last| last.taken += 1).is_some()
    }
}

fn choose<W: Weight>(chooser: &mut dyn Chooser, weights: Vec<W>) -> usize {
    let all = weights.iter().fold(W::default(), |sum, &it| sum + it);
    let share = |it: W| if it.is_zero() { 0.0 } else { it.over(all) };
    chooser.choose(&Vec::from_iter(weights.into_iter().map(share)))
}

/// Adds so many of the cells to `mines`.
fn choose_cells(chooser: &mut dyn Chooser, cells: &[At], mut count: usize, mines: &mut Vec<At>) {
    for (nth, &at) in cells.iter().enumerate() {
        if count > 0 && chooser.choose(&[count as f64, (cells.len() - nth - count) as f64]) == 0 {
            mines.push(at);
            count -= 1;
        }
    }
}

impl<W: Weight> Weights<W> {
    /// The mines of one layout among the unknown cells, of which `inner` are beside no number.
    pub fn pick(
        &self,
        frontier: &Frontier,
        graph: &Graph,
        inner: &[At],
        mines_left: usize,
        chooser: &mut dyn Chooser,
    ) -> Vec<At> {
        let ends = || graph.parts.iter().flatten().map(|ends| ends.end);
        let (left, mut mines) = (mines_left - graph.mine_range().start(), Vec::new());
        // As in the count, `extra` is the mines beyond the fewest that the parts can hold.
        let mut joined = self.joined.len() - graph.mine_range().count()..self.joined.len();
        let (mut weights, mut ways) = (vec![W::default(); joined.len()], W::of(1.0));
        for (extra, weight) in
            weights.iter_mut().enumerate().take(left + 1).skip(left.saturating_sub(inner.len()))
        {
            *weight = ways * self.joined[joined.start + extra];
            ways = ways * W::of((left - extra) as f64 / (inner.len() + extra + 1 - left) as f64);
        }
        let mut extra = choose(chooser, weights);
        choose_cells(chooser, inner, left - extra, &mut mines);

        for (part, end) in frontier.parts.iter().rev().zip(ends().rev()) {
            let mut own = 0;
            if end.span() > 1 {
                joined = joined.start - (joined.len() + 1 - end.span())..joined.start;
                let others =
                    |own| self.joined[joined.clone()].get(extra.checked_sub(own)?).copied();
                let weight = |(own, &ways): (usize, &W)| ways * others(own).unwrap_or_default();
                own = choose(
                    chooser,
                    self.forward[end.weights()].iter().enumerate().map(weight).collect(),
                );
                extra -= own;
            }
            let (mut node, mut count) = (end, end.fewest + own as u32);
            for (group, layer) in
                frontier.groups[part.clone()].iter().zip(&graph.layers[part.clone()]).rev()
            {
                let edges = &graph.edges[layer.clone()];
                let weights = edges.iter().map(|edge| {
                    let leads_here = graph.nodes[edge.to as usize].weights == node.weights;
                    let before = count.checked_sub(edge.mines).filter(|_| leads_here);
                    let ways =
                        before.and_then(|it| self.ways_to(graph.nodes[edge.from as usize], it));
                    ways.unwrap_or_default() * W::of(WAYS[group.size()][edge.mines as usize])
                });
                let edge = edges[choose(chooser, weights.collect())];
                choose_cells(
                    chooser,
                    &Vec::from_iter(group.cells()),
                    edge.mines as usize,
                    &mut mines,
                );
                (node, count) = (graph.nodes[edge.from as usize], count - edge.mines);
            }
        }
        mines
    }

    fn ways_to(&self, node: Node, mines: u32) -> Option<W> {
        self.forward[node.weights()].get(mines.checked_sub(node.fewest)? as usize).copied()
    }
}
