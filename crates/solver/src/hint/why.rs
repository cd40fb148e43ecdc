//! The reason for one given cell.

use minesweeper_core::{Cell, Position, Square};

use super::argument::Argument;
use super::prover::{Proof, Prover};
use crate::budget::square;
use crate::deduce::grid::{At, Known};
use crate::{Budget, Pattern, SolveError, odds};

/// On a large board, a proof is first looked for in a square of this side.
const NEARBY: u32 = 256;

/// What is known about a cell, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell.
    pub cell: Cell,
    /// Its chance of a mine, as [`odds`] gives it.
    pub risk: f64,
    /// False where the budget ran out, and a risk between 0 and 1 is an estimate.
    pub is_exact: bool,
    /// The last argument decides the cell, and those before it decide what that leans on, apart
    /// from mines that have flags. There are none for a cell that is open or could be either.
    pub arguments: Vec<Argument>,
}

impl Explanation {
    /// The pattern of the hardest argument.
    pub fn pattern(&self) -> Option<Pattern> {
        Argument::hardest(&self.arguments).map(Argument::pattern)
    }
}

/// Why a cell is safe or a mine, or else its risk.
///
/// ```
/// use minesweeper_core::{Cell, Game, Move};
/// use minesweeper_solver::{Budget, Pattern, why};
///
/// let mut game = Game::from_layout("*.* ... ...".parse()?)?;
/// game.play(&[Move::Reveal(Cell::new(2, 0))])?;
/// let found = why(game.position(), Cell::new(0, 1), Budget::default())?;
/// assert_eq!((found.risk, found.pattern()), (0.0, Some(Pattern::OneTwoOne)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the cell is off the board, or as for [`odds`].
pub fn why(
    position: Position<'_>,
    cell: Cell,
    budget: Budget<'_>,
) -> Result<Explanation, SolveError> {
    let odds = odds(position, cell, budget)?;
    let risk = odds.risk(cell).ok_or(minesweeper_core::BoardError::OffBoard(cell))?;
    let mut found = Explanation { cell, risk, is_exact: odds.is_exact(), arguments: Vec::new() };
    let known = match risk {
        _ if position.number(cell).is_some() => return Ok(found),
        0.0 => Known::Safe,
        1.0 => Known::Mine,
        _ => return Ok(found),
    };
    let prover = |window| {
        let prover = Prover::new(position, window, cell);
        // A flag must not be explained by flags that rest on it.
        let is_right_flag = known == Known::Mine && position.get(cell) == Some(Square::Flag);
        if is_right_flag { prover } else { prover.starting_from_flags(budget) }
    };
    let nearby = position.size().window_around(cell, square(NEARBY));
    let is_smaller = nearby.size().cells() < odds.window().size().cells();
    let proof =
        is_smaller.then(|| prover(nearby).work_towards(cell)).flatten().unwrap_or_else(|| {
            let mut prover = prover(odds.window());
            prover.work_towards(cell).unwrap_or_else(|| prover.hard_proof(&[cell], known, budget))
        });
    budget.check()?;
    found.arguments = proof.steps;
    Ok(found)
}

impl Prover<'_> {
    /// Marks what follows from one number, and only then from more, until the cell is decided.
    fn work_towards(&mut self, cell: Cell) -> Option<Proof> {
        let mut unpaired: Vec<At> = Vec::new();
        loop {
            if let Some(proof) = self.proof_of(cell) {
                return Some(proof);
            }
            let changed = self.take_changed();
            for &at in &changed {
                self.single(at).into_iter().for_each(|argument| self.accept(argument));
            }
            if !changed.is_empty() {
                unpaired.extend(changed.into_iter().rev());
                continue;
            }
            let next = self.pair_that_decides(cell).or_else(|| {
                while let Some(&at) = unpaired.last() {
                    if let found @ Some(_) = self.grid.overlaps(at).next() {
                        return found.map(|it| self.pair(it));
                    }
                    unpaired.pop();
                }
                None
            });
            self.accept(next?);
        }
    }

    fn pair_that_decides(&self, cell: Cell) -> Option<Argument> {
        let beside =
            || self.grid.neighbours(self.grid.at(cell)).filter(|&at| self.grid.spots[at].is_clue());
        let within_two = beside().flat_map(|at| self.grid.neighbours(at));
        let walls = beside().chain(within_two).filter_map(|at| self.wall(at));
        let pairs = beside().flat_map(|at| self.grid.overlaps(at)).map(|it| self.pair(it));
        walls.chain(pairs).find(|it| it.safe.contains(&cell) || it.mines.contains(&cell))
    }
}
