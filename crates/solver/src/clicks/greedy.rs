//! Greedy ZiNi. A number's *premium* is the 3BV that its chord would solve, less the clicks for that.

use super::field::{Field, Kind};

pub(super) struct Greedy {
    pub clicks: u64,
    pub chords: Vec<usize>,
}

struct Board<'a> {
    field: &'a Field,
    /// Open or flagged.
    is_done: Vec<bool>,
    premiums: Vec<i8>,
}

pub(super) fn play(field: &Field) -> Greedy {
    let count = field.kinds.len();
    let mut board = Board { field, is_done: vec![false; count], premiums: Vec::new() };
    board.premiums = (0..count).map(|at| board.premium(at)).collect();
    let mut greedy = Greedy { clicks: 0, chords: Vec::new() };
    let mut unsolved =
        (0..count).filter(|&at| matches!(field.kinds[at], Kind::Blank(_) | Kind::Lone));
    loop {
        let best = board.premiums.iter().copied().fold(0, i8::max);
        if let Some(at) = board.premiums.iter().position(|&it| it == best) {
            greedy.clicks += 1 + u64::from(board.settle(at));
            for &near in &field.neighbours[at] {
                greedy.clicks += u64::from(board.settle(near) && field.kinds[near] == Kind::Mine);
            }
            greedy.chords.push(at);
        } else if unsolved.any(|at| board.settle(at)) {
            greedy.clicks += 1;
        } else {
            return greedy;
        }
    }
}

impl Board<'_> {
    fn premium(&self, at: usize) -> i8 {
        if !self.field.is_number(at) {
            return -1;
        }
        let mut premium = -1 - i8::from(!self.is_done[at] && self.field.kinds[at] == Kind::Border);
        // Only blanks in its four corners can all be of different openings.
        let mut openings = [None; 4];
        for &near in self.field.neighbours[at].iter().filter(|&&near| !self.is_done[near]) {
            match self.field.kinds[near] {
                Kind::Mine => premium -= 1,
                Kind::Lone => premium += 1,
                Kind::Blank(opening) if !openings.contains(&Some(opening)) => {
                    openings.rotate_right(1);
                    openings[0] = Some(opening);
                    premium += 1;
                }
                Kind::Blank(_) | Kind::Border => {}
            }
        }
        premium
    }

    /// Opens a safe cell, or flags a mine. Returns whether that was still to be done.
    fn settle(&mut self, first: usize) -> bool {
        let (was_covered, mut waiting) = (!self.is_done[first], vec![first]);
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut self.is_done[at], true) {
                let neighbours = &self.field.neighbours[at];
                for &changed in neighbours.iter().chain([&at]) {
                    self.premiums[changed] = self.premium(changed);
                }
                if let Kind::Blank(_) = self.field.kinds[at] {
                    waiting.extend(neighbours);
                }
            }
        }
        was_covered
    }
}
