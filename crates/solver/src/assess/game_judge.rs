//! Judging a whole game, with the work of one move carried to the next.

use minesweeper_core::{Cell, Move, Position, Square};
use rustc_hash::FxHashSet;

use super::judge::{judge_on, opened_by};
use crate::count::{Counter, Failure};
use crate::deduce::grid::{At, Grid, Known};
use crate::{Budget, Judgement, Odds, Pattern, SolveError, Verdict, hint, judge};

/// The steps that a game may take, and what each move adds to them. Only a game of very many
/// guesses runs out.
const ALLOWANCE: i64 = 1 << 30;
const ALLOWANCE_PER_MOVE: i64 = 1 << 16;

/// Enough to see that a move is plainly safe, from the cells close by.
const GLANCE: u64 = 1 << 12;

/// Roughly the steps that a hint takes for each cell that it looks at.
const HINT_STEPS_PER_CELL: usize = 8;

/// Gives the verdicts of [`judge`] for the moves of one game, in their order, and takes next to no
/// time over a move that is safe.
///
/// ```
/// use minesweeper_core::{Cell, Game, Move};
/// use minesweeper_solver::{Budget, GameJudge};
///
/// let (mut game, mut judge) = (Game::from_layout(".*.".parse()?)?, GameJudge::default());
/// let mut mistakes = 0;
/// for made in [0, 1].map(|col| Move::Reveal(Cell::new(0, col))) {
///     let judged = judge.judge(game.position(), made, Budget::default())?;
///     mistakes += judged.iter().filter(|it| it.is_mistake).count();
///     game.play(&[made])?;
/// }
/// assert_eq!(mistakes, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GameJudge {
    carried: Option<Carried>,
    /// Less what the moves have added.
    spent: i64,
}

/// What [`crate::odds`] would work out from the start, kept up to date.
#[derive(Clone, Debug)]
struct Carried {
    /// Its counter is from the latest count.
    odds: Odds,
    open: u64,
    /// What the moves since the last update have opened by themselves.
    opened: Vec<Cell>,
    /// Covered cells that are proven safe. Those that counting found are not marked in the grid,
    /// so that it is counted just as `odds` would count it.
    safe: FxHashSet<At>,
    /// Before it, no unknown cell is away from all numbers.
    first_inner: At,
}

impl GameJudge {
    /// Judges the next move on the position before it.
    ///
    /// # Errors
    ///
    /// As for [`judge`].
    pub fn judge(
        &mut self,
        position: Position<'_>,
        made: Move,
        budget: Budget<'_>,
    ) -> Result<Option<Judgement>, SolveError> {
        let cells = opened_by(position, made);
        let Some(&last) = cells.last() else { return Ok(None) };
        self.spent -= ALLOWANCE_PER_MOVE;
        let glance = || judge(position, made, budget.with_steps(GLANCE.min(budget.steps as u64)));
        let window = budget.window(position.size(), made.cell());
        if window.size() != position.size() {
            let judged = glance()?;
            if self.spent > ALLOWANCE || judged.is_some_and(|it| it.verdict == Verdict::Safe) {
                return Ok(judged);
            }
            self.spent += window.size().cells() as i64 * HINT_STEPS_PER_CELL as i64;
            return judge(position, made, budget);
        }

        let explain = |failure: Failure| failure.explain(position, window, budget);
        let mut carried = Carried::updated(self.carried.take(), position).map_err(explain)?;
        let is_safe = |&cell: &Cell| carried.safe.contains(&carried.odds.grid.at(cell));
        let judged = if position.open() > 0 && cells.iter().all(is_safe) {
            Some(Judgement::safe(last))
        } else if self.spent > ALLOWANCE {
            glance()?
        } else {
            let safest = carried.count(budget).map_err(explain)?;
            let judged = judge_on(&carried.odds, safest, position, made, budget)?;
            let hinted =
                judged.filter(|it| it.is_mistake).map_or(0, |_| carried.odds.grid.spots.len());
            self.spent += (carried.odds.counter.effort() + hinted * HINT_STEPS_PER_CELL) as i64;
            judged
        };
        carried.opened = cells;
        self.carried = Some(carried);
        Ok(judged)
    }

    /// The pattern of a [`hint`] in the position that the next move is made on, or `None` where no
    /// cell is safe. It takes next to no time where one number is enough.
    ///
    /// # Errors
    ///
    /// As for [`hint`].
    pub fn easiest_pattern(
        &mut self,
        position: Position<'_>,
        near: Cell,
        budget: Budget<'_>,
    ) -> Result<Option<Pattern>, SolveError> {
        let window = budget.window(position.size(), near);
        if window.size() == position.size() {
            let explain = |failure: Failure| failure.explain(position, window, budget);
            let updated = Carried::updated(self.carried.take(), position).map_err(explain)?;
            let carried = self.carried.insert(updated);
            if carried.has_plainly_safe_cell(position) {
                return Ok(Some(Pattern::OneNumber));
            } else if carried.safe.is_empty() {
                carried.count(budget).map_err(explain)?;
            }
            if carried.safe.is_empty() {
                return Ok(None);
            }
        }
        Ok(hint(position, near, budget)?.pattern())
    }
}

impl Carried {
    /// Whether a number has all its mines, each of which is flagged or shown by one number.
    fn has_plainly_safe_cell(&self, position: Position<'_>) -> bool {
        let grid = &self.odds.grid;
        let known = |at: At| grid.spots[at].known;
        let numbers = |at: At| grid.neighbours(at).filter(move |&near| known(near) == Known::Open);
        let is_crowded = |number: At| {
            grid.neighbours(number).all(|near| !matches!(known(near), Known::Unknown | Known::Safe))
        };
        let is_plain = |mine: At| {
            position.get(grid.cell(mine)) == Some(Square::Flag) || numbers(mine).any(is_crowded)
        };
        let has_its_mines = |number: At| {
            grid.spots[number].need == 0
                && grid.neighbours(number).filter(|&near| known(near) == Known::Mine).all(is_plain)
        };
        self.safe.iter().any(|&at| numbers(at).any(has_its_mines))
    }

    /// It starts afresh unless the last move accounts for all that has opened.
    fn updated(old: Option<Self>, position: Position<'_>) -> Result<Self, Failure> {
        let window = position.size().window();
        let followed =
            old.filter(|it| it.odds.grid.window == window).map(|it| it.followed(position));
        let mut carried =
            followed.filter(|it| it.open == position.open()).unwrap_or_else(|| Self {
                odds: Odds { grid: Grid::read(position, window), counter: Counter::default() },
                open: position.open(),
                opened: Vec::new(),
                safe: FxHashSet::default(),
                first_inner: 0,
            });
        let grid = &mut carried.odds.grid;
        grid.apply_rules()?;
        let is_safe = |&at: &At| grid.spots[at].known == Known::Safe;
        carried.safe.extend(grid.decided.drain(..).filter(is_safe));
        Ok(carried)
    }

    fn followed(mut self, position: Position<'_>) -> Self {
        let grid = &mut self.odds.grid;
        while let Some(cell) = self.opened.pop() {
            let at = grid.at(cell);
            if matches!(grid.spots[at].known, Known::Unknown | Known::Safe)
                && let Some(number) = position.number(cell)
            {
                grid.open(at, number);
                self.safe.remove(&at);
                self.open += 1;
                let is_covered = |&it: &Cell| grid.spots[grid.at(it)].known != Known::Open;
                let around = position.size().neighbours(cell).take_while(|_| number == 0);
                self.opened.extend(around.filter(is_covered));
            }
        }
        self
    }

    /// Returns what [`Odds::safest`] would, without going over the whole board.
    fn count(&mut self, budget: Budget<'_>) -> Result<Option<Cell>, Failure> {
        let Odds { grid, counter } = &mut self.odds;
        grid.tidy();
        grid.clues.sort_unstable();
        counter.count(grid, budget)?;

        let is_inner = |at: At| {
            grid.spots[at].known == Known::Unknown && counter.frontier.group_of(at).is_none()
        };
        let inner = (self.first_inner..grid.spots.len()).find(|&at| is_inner(at));
        self.first_inner = inner.unwrap_or(grid.spots.len());
        let unknown = || counter.frontier.groups.iter().flat_map(|it| it.cells()).chain(inner);
        let risk = |at| counter.risk(grid, at);
        self.safe.extend(unknown().filter(|&at| risk(at) == 0.0));
        if inner.is_some_and(|at| risk(at) == 0.0) {
            self.safe.extend(counter.inner_cells(grid));
        }
        let lowest = || unknown().min_by(|&a, &b| risk(a).total_cmp(&risk(b)).then(a.cmp(&b)));
        let safest = self.safe.iter().min().copied().or_else(lowest);
        Ok(safest.filter(|&at| risk(at) < 1.0).map(|at| grid.cell(at)))
    }
}
