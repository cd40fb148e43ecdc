//! Judging a move on the position before it, never on the layout.

use minesweeper_core::{Cell, Move, Position, Square};

use crate::deduce::grid::{At, Grid, Known};
use crate::{Budget, Odds, Risk, SolveError, odds};

/// What a reveal or a chord was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No cell was open.
    Start,
    /// Its risk was 0.
    Safe,
    /// No covered cell was proven safe.
    ForcedGuess,
    /// Some other covered cell was proven safe.
    NeedlessGuess,
    /// Its risk was 1.
    Blunder,
}

/// A verdict, and what it rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The cell that was revealed; for a chord, the riskiest of those that it opens.
    pub taken: Risk,
    /// The covered cell with the lowest risk.
    pub safest: Risk,
    /// False where the budget ran out: risks are estimates, and a safe cell may have been missed.
    pub is_exact: bool,
    /// Whether the cell was half of a coin toss that nothing could ever settle. Taking that is no
    /// mistake, even while other cells are safe.
    pub is_toss: bool,
}

/// `None` for a flag, and for a move that would open nothing.
///
/// ```
/// use minesweeper_core::{Cell, Game, Move};
/// use minesweeper_solver::{Budget, Verdict, judge};
///
/// let mut game = Game::from_layout(".*.".parse()?)?;
/// game.play(&[Move::Reveal(Cell::new(0, 0))])?;
/// let judged = judge(game.position(), Move::Reveal(Cell::new(0, 1)), Budget::default())?;
/// assert_eq!(judged.map(|it| it.verdict), Some(Verdict::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`odds`].
pub fn judge(
    position: Position<'_>,
    made: Move,
    budget: Budget<'_>,
) -> Result<Option<Judgement>, SolveError> {
    let mut cells: Vec<Cell> = match made {
        Move::Reveal(cell) => vec![cell],
        Move::Chord(cell) => position.size().neighbours(cell).collect(),
        _ => return Ok(None),
    };
    cells.retain(|&cell| position.get(cell) == Some(Square::Covered));
    if cells.is_empty() {
        return Ok(None);
    }
    let odds = odds(position, made.cell(), budget)?;
    let at = |cell| Some(Risk { cell, risk: odds.risk(cell)? });
    let Some(taken) = cells.into_iter().filter_map(at).max_by(|a, b| a.risk.total_cmp(&b.risk))
    else {
        return Ok(None);
    };
    let safest =
        if taken.risk == 0.0 { taken } else { odds.safest().and_then(at).unwrap_or(taken) };
    let verdict = match taken.risk {
        _ if position.open() == 0 => Verdict::Start,
        0.0 => Verdict::Safe,
        1.0 => Verdict::Blunder,
        _ if safest.risk == 0.0 => Verdict::NeedlessGuess,
        _ => Verdict::ForcedGuess,
    };
    let is_exact = odds.is_exact();
    let is_toss =
        is_exact && (taken.risk - 0.5).abs() < 1e-9 && is_unavoidable_toss(odds, taken.cell);
    Ok(Some(Judgement { verdict, taken, safest, is_exact, is_toss }))
}

/// Follows both outcomes for the cell. If they differ in a set of cells that holds as many mines
/// either way, and no cell beside that set could tell the two apart, only a guess will.
fn is_unavoidable_toss(Odds { mut grid, counter }: Odds, cell: Cell) -> bool {
    counter.decide_proven(&mut grid);
    let suppose = |known| {
        let mut supposed: Grid = grid.clone();
        supposed.decided.clear();
        supposed.decide(grid.at(cell), known);
        supposed.apply_singles().ok().map(|()| supposed)
    };
    let Some((heads, tails)) = suppose(Known::Mine).zip(suppose(Known::Safe)) else { return false };
    let difference = |at: At| match (heads.spots[at].known, tails.spots[at].known) {
        (Known::Mine, Known::Safe) => 1,
        (Known::Safe, Known::Mine) => -1,
        _ => 0,
    };
    let flipping = || heads.decided.iter().copied().filter(|&at| difference(at) != 0);
    let could_tell = |at: At| {
        let shows_a_number =
            difference(at) == 0 && !matches!(grid.spots[at].known, Known::Mine | Known::Outside);
        shows_a_number && grid.neighbours(at).map(difference).sum::<i32>() != 0
    };
    flipping().map(difference).sum::<i32>() == 0
        && !flipping().flat_map(|at| grid.neighbours(at)).any(could_tell)
}
