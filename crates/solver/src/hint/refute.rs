//! Finding short [`Case`]s for what counting has only asserted.

use minesweeper_core::Cell;

use super::case::{Case, CaseEnd, Share, Sum};
use super::deduction::Clue;
use super::packing::{self, Cells, Need, Packing, count};

/// Nobody can follow an argument with more steps, or more splits into two cases, than these.
const MOST_STEPS: usize = 60;
const MOST_SPLITS: u32 = 12;

/// The mines that are left, and the undecided cells that they are in.
#[derive(Clone, Copy)]
pub(super) struct Total {
    pub mines: u64,
    pub cells: u64,
}

#[derive(Clone, Copy, Default)]
struct Supposed {
    mines: Cells,
    safe: Cells,
}

impl Supposed {
    fn with(self, cells: Cells, are_mines: bool) -> Self {
        match are_mines {
            true => Self { mines: self.mines | cells, ..self },
            false => Self { safe: self.safe | cells, ..self },
        }
    }

    fn decided(self) -> Cells {
        self.mines | self.safe
    }
}

/// A case, before it is worked out. Cells and numbers go by their indexes.
struct Plan {
    cell: usize,
    is_mine: bool,
    links: Vec<usize>,
    /// None or two.
    cases: Vec<Plan>,
}

impl Plan {
    /// The one that is reached by taking these cases, one within the other.
    fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |plan, &nth| &mut plan.cases[nth])
    }
}

#[derive(Clone, Copy)]
enum Fault {
    Broken(usize),
    /// Of a number, or else of the total.
    Sum(Option<usize>, Packing),
}

struct Refuter<'a> {
    clues: &'a [Clue],
    cells: Vec<Cell>,
    needs: Vec<Need>,
    total: Option<Total>,
}

/// Why `cell` cannot be as it is supposed to be; `None` if that takes too long to say.
pub(super) fn refute(
    clues: &[Clue],
    total: Option<Total>,
    cell: Cell,
    is_mine: bool,
) -> Option<Case> {
    let mut cells: Vec<Cell> =
        clues.iter().flat_map(Clue::undecided).copied().chain([cell]).collect();
    cells.sort_unstable();
    cells.dedup();
    if cells.len().max(clues.len()) > Cells::BITS as usize {
        return None;
    }
    let index = |cell: &Cell| cells.partition_point(|it| it < cell);
    let need = |clue: &Clue| Need {
        cells: clue.undecided().iter().map(|it| 1 << index(it)).sum(),
        mines: clue.need().into(),
    };
    let (first, needs) = (index(&cell), clues.iter().map(need).collect());
    let refuter = Refuter { clues, cells, needs, total };
    let mut plan = refuter.plan(Supposed::default(), first, is_mine, &mut { MOST_SPLITS })?;
    let mut case = refuter.work_out(&plan, Supposed::default())?;
    if case.steps() <= 4 * MOST_STEPS {
        refuter.shorten(&mut plan, &[], &mut case);
    }
    (case.steps() <= MOST_STEPS).then_some(case)
}

impl Refuter<'_> {
    fn need(&self, nth: usize, supposed: Supposed) -> Need {
        let Need { cells, mines } = self.needs[nth];
        Need { cells: cells & !supposed.decided(), mines: mines - count(cells & supposed.mines) }
    }

    fn undecided(&self, supposed: Supposed) -> Cells {
        Cells::MAX >> (Cells::BITS as usize - self.cells.len()) & !supposed.decided()
    }

    /// What follows from this number alone, if anything does.
    fn link(&self, nth: usize, supposed: Supposed) -> Option<Supposed> {
        let Need { cells, mines } = self.need(nth, supposed);
        (cells != 0 && (mines == 0 || mines == count(cells)))
            .then(|| supposed.with(cells, mines > 0))
    }

    fn broken(&self, supposed: Supposed) -> Option<usize> {
        (0..self.needs.len()).find(|&nth| {
            let Need { cells, mines } = self.need(nth, supposed);
            !(0..=count(cells)).contains(&mines)
        })
    }

    /// Follows single numbers until one is broken or none decides more. Returns those numbers.
    fn follow(&self, supposed: &mut Supposed) -> Vec<usize> {
        let mut links = Vec::new();
        while self.broken(*supposed).is_none()
            && let Some((nth, next)) =
                (0..self.needs.len()).find_map(|nth| Some((nth, self.link(nth, *supposed)?)))
        {
            links.push(nth);
            *supposed = next;
        }
        links
    }

    fn fault(&self, supposed: Supposed) -> Option<Fault> {
        if let Some(nth) = self.broken(supposed) {
            return Some(Fault::Broken(nth));
        }
        let mines: Vec<Need> = (0..self.needs.len()).map(|nth| self.need(nth, supposed)).collect();
        let safe: Vec<Need> = mines.iter().map(|it| it.inverted()).collect();
        // Too few mines are too many safe cells.
        let overflow = |within: Cells, room: [i64; 2]| {
            [&mines, &safe].into_iter().zip(room).find_map(|(needs, room)| {
                Some(packing::best(needs, within)).filter(|it| it.mines > room)
            })
        };
        let of_numbers = (0..mines.len()).filter(|&nth| mines[nth].cells != 0).filter_map(|nth| {
            Some((nth, overflow(mines[nth].cells, [mines[nth].mines, safe[nth].mines])?))
        });
        if let Some((nth, packing)) = of_numbers.min_by_key(|it| it.1.chosen.count_ones()) {
            return Some(Fault::Sum(Some(nth), packing));
        }
        let Total { mines: left, cells } = self.total?;
        let room = [
            left as i64 - count(supposed.mines),
            cells as i64 - left as i64 - count(supposed.safe),
        ];
        match room.iter().any(|&it| it < 0) {
            true => Some(Fault::Sum(None, Packing::default())),
            false => overflow(self.undecided(supposed), room).map(|it| Fault::Sum(None, it)),
        }
    }

    fn plan(&self, before: Supposed, cell: usize, is_mine: bool, splits: &mut u32) -> Option<Plan> {
        let mut supposed = before.with(1 << cell, is_mine);
        let mut plan = Plan { cell, is_mine, links: self.follow(&mut supposed), cases: Vec::new() };
        if self.fault(supposed).is_some() {
            return Some(plan);
        }
        *splits = splits.checked_sub(1)?;
        // A case that fails at once is best, and else one that decides much.
        let progress = |cell: usize, is_mine: bool| {
            let mut next = supposed.with(1 << cell, is_mine);
            let links = self.follow(&mut next).len() as i64;
            self.fault(next).map_or(count(next.decided() & !supposed.decided()), |_| 1000 - links)
        };
        let undecided = self.undecided(supposed);
        let cells = (0..self.cells.len()).filter(|cell| undecided >> cell & 1 == 1);
        let tried = cells.map(|cell| (cell, progress(cell, true), progress(cell, false)));
        let (cell, as_mine, as_safe) = tried.max_by_key(|it| it.1 * it.2)?;
        for is_mine in [as_mine >= as_safe, as_mine < as_safe] {
            plan.cases.push(self.plan(supposed, cell, is_mine, splits)?);
        }
        Some(plan)
    }

    /// Drops each link, from `path` on, without which `best` gets shorter.
    fn shorten(&self, plan: &mut Plan, path: &[usize], best: &mut Case) {
        for nth in 0..plan.at(path).cases.len() {
            self.shorten(plan, &[path, &[nth]].concat(), best);
        }
        for nth in (0..plan.at(path).links.len()).rev() {
            let link = plan.at(path).links.remove(nth);
            match self.work_out(plan, Supposed::default()) {
                Some(shorter) if shorter.steps() < best.steps() => *best = shorter,
                _ => plan.at(path).links.insert(nth, link),
            }
        }
    }

    /// `None` if the plan leaves a case standing.
    fn work_out(&self, plan: &Plan, before: Supposed) -> Option<Case> {
        let (mut supposed, mut links) = (before.with(1 << plan.cell, plan.is_mine), Vec::new());
        for &nth in &plan.links {
            if let Some(next) = self.link(nth, supposed) {
                links.push(self.clue(nth, supposed));
                supposed = next;
            }
        }
        let end = match &plan.cases[..] {
            [one, other] if supposed.decided() >> one.cell & 1 == 0 => {
                let cases = [self.work_out(one, supposed)?, self.work_out(other, supposed)?];
                CaseEnd::Split(cases.into())
            }
            _ => match self.fault(supposed)? {
                Fault::Broken(nth) => CaseEnd::Broken(self.clue(nth, supposed)),
                Fault::Sum(nth, packing) => CaseEnd::Sum(self.sum(nth, packing, supposed)?),
            },
        };
        Some(Case { cell: self.cells[plan.cell], is_mine: plan.is_mine, links, end })
    }

    fn sum(&self, of: Option<usize>, packing: Packing, supposed: Supposed) -> Option<Sum> {
        let whole = of.map(|nth| self.need(nth, supposed));
        let mut free = whole.map_or(self.undecided(supposed), |it| it.cells);
        let mut shares = Vec::new();
        for nth in (0..self.needs.len()).filter(|nth| packing.chosen >> nth & 1 == 1) {
            let need = self.need(nth, supposed);
            shares.push(Share {
                clue: self.clue(nth, supposed),
                cells: self.listed(need.cells & free),
                fewest: need.forced_into(free).max(0) as u64,
                most: need.mines.min(count(need.cells & free)) as u64,
            });
            free &= !need.cells;
        }
        let (clue, loose) = (of.map(|nth| self.clue(nth, supposed)), count(free) as u64);
        Some(match whole {
            Some(whole) => Sum { clue, need: whole.mines as u64, supposed: 0, shares, loose },
            None => {
                let Total { mines: need, cells } = self.total?;
                let loose = loose + cells - self.cells.len() as u64;
                Sum { clue, need, supposed: count(supposed.mines) as u64, shares, loose }
            }
        })
    }

    fn listed(&self, cells: Cells) -> Vec<Cell> {
        let chosen = self.cells.iter().enumerate().filter(|(nth, _)| cells >> nth & 1 == 1);
        chosen.map(|(_, &cell)| cell).collect()
    }

    fn clue(&self, nth: usize, supposed: Supposed) -> Clue {
        let (mut clue, cells) = (self.clues[nth].clone(), self.needs[nth].cells);
        clue.mines.extend(self.listed(cells & supposed.mines));
        clue.safe.extend(self.listed(cells & supposed.safe));
        clue.undecided = self.listed(cells & !supposed.decided());
        clue
    }
}
