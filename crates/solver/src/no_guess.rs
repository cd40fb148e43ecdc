//! Boards that logic alone clears.

use minesweeper_core::{Cell, FirstCell, Layout, Settings};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use crate::count::Counter;
use crate::grid::{At, Grid, Known};
use crate::{Budget, SolveError};

/// The largest board that [`no_guess_layout`] takes.
pub const MAX_NO_GUESS_CELLS: u64 = 1 << 22;

/// Whole boards are drawn up to this many times, and up to `DRAWN_CELLS` cells in all.
const DRAWS: u64 = 128;
const DRAWN_CELLS: u64 = 1 << 17;

/// Where over a quarter of the cells are mines, so few boards pass that drawing stops sooner.
const DENSE_DRAWS: u64 = 16;

/// Repairing goes over the board up to this many times, and over `REPAIRED_CELLS` cells in all.
const PASSES: u64 = 20_000;
const REPAIRED_CELLS: u64 = 1 << 27;

/// Counting may take this many steps at each impasse of a drawn board.
const STEPS_PER_IMPASSE: u64 = 1 << 16;

/// A layout that needs no guess.
#[derive(Clone, Debug)]
pub struct NoGuessLayout {
    layout: Layout,
    is_repaired: bool,
}

impl NoGuessLayout {
    /// False if it was drawn whole, in which case every no-guess layout was as likely.
    pub fn is_repaired(&self) -> bool {
        self.is_repaired
    }

    /// The layout.
    pub fn into_layout(self) -> Layout {
        self.layout
    }
}

/// A layout with the size and mines of `settings` that logic alone clears from an opening at
/// `first`. The same seed gives the same layout within a release only.
///
/// ```
/// use minesweeper_core::{Cell, Game, Level};
/// use minesweeper_solver::{Budget, no_guess_layout};
///
/// let (settings, first) = (Level::Expert.settings().with_no_guess(), Cell::new(3, 3));
/// let found = no_guess_layout(settings, 1, first, Budget::default())?;
/// let mut game = Game::new(settings, 1)?;
/// game.set_layout(found.into_layout(), Some(first))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn no_guess_layout(
    settings: Settings,
    seed: u64,
    first: Cell,
    budget: Budget<'_>,
) -> Result<NoGuessLayout, SolveError> {
    let (settings, cells) = (settings.with_no_guess(), settings.size().cells());
    if cells > MAX_NO_GUESS_CELLS {
        return Err(SolveError::TooLarge { most_cells: MAX_NO_GUESS_CELLS });
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut layout = Layout::random(settings, rng.next_u64(), first)?;
    let (mut trial, mut counter) = (Trial::new(settings, first), Counter::default());
    let draws = if 4 * settings.mines() > cells { DENSE_DRAWS } else { DRAWS };
    for _ in 0..draws.min(DRAWN_CELLS / cells).max(1) {
        budget.check()?;
        trial.lay(&layout);
        if trial.clears(&mut counter, budget.with_steps(STEPS_PER_IMPASSE)) {
            return Ok(NoGuessLayout { layout, is_repaired: false });
        }
        layout = Layout::random(settings, rng.next_u64(), first)?;
    }

    // A repair changes numbers that were already used, so only a pass without one counts.
    for _ in 0..PASSES.min(REPAIRED_CELLS / cells) {
        budget.check()?;
        if trial.pass_with_repairs(&mut rng) == 0 {
            let mines = (0..trial.mines.len()).filter(|&at| trial.mines[at]);
            let layout = Layout::new(settings.size(), mines.map(|at| trial.grid.cell(at)))?;
            return Ok(NoGuessLayout { layout, is_repaired: true });
        }
    }
    Err(SolveError::NotFound)
}

/// Which mine crosses the border between the known cells and the unknown ones.
#[derive(Clone, Copy, PartialEq)]
enum Swap {
    /// An unknown mine goes to an open cell.
    UnknownMineOut,
    /// Any known mine goes to an unknown safe cell.
    AnyMineIn,
    /// A known mine that touches the unknown cells goes to a safe one of them.
    WallMineIn,
}

/// A layout that can be changed, and an attempt to clear it.
struct Trial {
    covered: Grid,
    grid: Grid,
    mines: Vec<bool>,
    first: At,
    /// How far from `first` no mine may be put.
    clearance: usize,
    /// Every cell that may still be unknown.
    pool: Vec<At>,
}

impl Trial {
    fn new(settings: Settings, first: Cell) -> Self {
        let covered = Grid::covered(settings.size().window(), settings.mines());
        Self {
            grid: covered.clone(),
            mines: vec![false; covered.spots.len()],
            first: covered.at(first),
            clearance: usize::from(settings.first_at(first) == FirstCell::Opening),
            pool: Vec::new(),
            covered,
        }
    }

    fn lay(&mut self, layout: &Layout) {
        self.mines.fill(false);
        layout.mine_cells().for_each(|cell| self.mines[self.grid.at(cell)] = true);
    }

    fn begin(&mut self) {
        self.grid.copy_from(&self.covered);
        self.grid.decide(self.first, Known::Safe);
    }

    /// Goes as far as one number or two lead. Returns whether that is to the end.
    fn advance(&mut self) -> bool {
        loop {
            while let Some(at) = self.grid.decided.pop() {
                if self.grid.spots[at].known == Known::Safe {
                    let number =
                        self.grid.neighbours(at).map(|near| u8::from(self.mines[near])).sum();
                    self.grid.open(at, number);
                }
            }
            self.grid.apply_singles().expect("the numbers come from a layout");
            if self.grid.decided.is_empty() && !self.grid.apply_a_pair() {
                // With no mines left, or nothing but mines, the total settles the rest.
                return self.grid.mines_left == 0
                    || self.grid.mines_left as usize == self.grid.unknown;
            }
        }
    }

    fn clears(&mut self, counter: &mut Counter, budget: Budget<'_>) -> bool {
        self.begin();
        while !self.advance() {
            self.grid.tidy();
            if counter.count(&self.grid, budget).is_err() || !counter.decide_proven(&mut self.grid)
            {
                return false;
            }
        }
        true
    }

    /// Plays through, moving mines at each impasse. Returns how many impasses there were.
    fn pass_with_repairs(&mut self, rng: &mut Xoshiro256PlusPlus) -> usize {
        self.begin();
        self.pool.clear();
        let mut impasses = 0;
        while !self.advance() {
            if impasses == 0 {
                self.pool.extend(self.grid.all(Known::Unknown));
            }
            impasses += 1;
            if !self.settle_a_clue(rng) {
                self.move_a_known_mine(rng);
                break;
            }
        }
        impasses
    }

    /// Makes the unknown cells of one clue all mines or all safe, by trading with other unknown
    /// cells, so that all that is known stays true. Returns whether there were enough to trade.
    fn settle_a_clue(&mut self, rng: &mut Xoshiro256PlusPlus) -> bool {
        let spots = &self.grid.spots;
        let Some(clue) = pick(&mut self.grid.clues, rng, |at| spots[at].is_clue()) else {
            return false;
        };
        let spot = spots[clue];
        let fewer_to_add = 2 * spot.need + i8::from(rng.random::<bool>()) > spot.room();
        [fewer_to_add, !fewer_to_add].into_iter().any(|to_mines| {
            self.grid.unknown_around(clue).all(|at| {
                self.mines[at] == to_mines
                    || self.partner(clue, to_mines, rng).is_some_and(|it| self.trade(at, it))
            })
        })
    }

    /// An unknown cell away from `clue` that is a mine or not, beside no number if one is found.
    fn partner(&mut self, clue: At, is_mine: bool, rng: &mut Xoshiro256PlusPlus) -> Option<At> {
        const TRIES: usize = 64;
        let (grid, mut beside_a_number) = (&self.grid, None);
        for _ in 0..TRIES {
            let at = pick(&mut self.pool, rng, |at| grid.spots[at].known == Known::Unknown)?;
            if self.mines[at] == is_mine && grid.distance(at, clue) > 1 {
                if grid.neighbours(at).all(|near| grid.spots[near].known != Known::Open) {
                    return Some(at);
                }
                beside_a_number = Some(at);
            }
        }
        beside_a_number
    }

    fn trade(&mut self, one: At, other: At) -> bool {
        for at in [one, other] {
            self.mines[at] = !self.mines[at];
            for near in self.grid.neighbours(at) {
                if self.grid.spots[near].known == Known::Open {
                    self.grid.spots[near].need += if self.mines[at] { 1 } else { -1 };
                    self.grid.for_singles.push(near);
                }
            }
        }
        true
    }

    /// For the last unknown cells, or ones walled in by mines: trades one for a known cell.
    fn move_a_known_mine(&mut self, rng: &mut Xoshiro256PlusPlus) {
        use Swap::*;
        // Taking a mine from the wall makes a way in, but doing only that can go round in circles.
        let swap =
            [UnknownMineOut, AnyMineIn, WallMineIn, WallMineIn][rng.random_range(0..4i32) as usize];
        let grid = &self.grid;
        let mut any =
            |cells: Vec<At>| (!cells.is_empty()).then(|| cells[rng.random_range(0..cells.len())]);
        let unknown =
            |is_mine| grid.all(Known::Unknown).filter(|&at| self.mines[at] == is_mine).collect();
        let traded = if swap == UnknownMineOut {
            let open =
                grid.all(Known::Open).filter(|&at| grid.distance(at, self.first) > self.clearance);
            any(open.collect()).zip(any(unknown(true)))
        } else {
            let mines =
                grid.all(Known::Mine).filter(|&at| swap == AnyMineIn || grid.spots[at].around != 0);
            any(unknown(false)).zip(any(mines.collect()))
        };
        if let Some((safe, mine)) = traded {
            self.mines.swap(safe, mine);
        }
    }
}

/// A random item that is still `wanted`. Those that are not are dropped on the way.
fn pick(
    items: &mut Vec<At>,
    rng: &mut Xoshiro256PlusPlus,
    wanted: impl Fn(At) -> bool,
) -> Option<At> {
    while !items.is_empty() {
        let place = rng.random_range(0..items.len());
        if wanted(items[place]) {
            return Some(items[place]);
        }
        items.swap_remove(place);
    }
    None
}
