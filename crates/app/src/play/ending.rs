//! How a game ended, and after a loss how risky the fatal move was.

use minesweeper_core::{Cell, Game, Move, Position, State, Step};
use minesweeper_solver::{Budget, Risk, odds};

/// Nobody asked for the word on the risk, so it must not keep anyone waiting.
const STEPS: u64 = 1 << 20;

#[derive(Clone)]
pub enum Ending {
    Won,
    Lost { hits: Vec<Cell>, risk: Option<FatalRisk> },
}

/// How things stood before the move that lost.
#[derive(Clone, Copy)]
pub struct FatalRisk {
    pub risk: f64,
    pub safest: Risk,
    pub is_exact: bool,
}

/// What could be seen when the fatal move was chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Knowledge {
    /// The board before the step, as for cells that were typed on one line.
    BeforeTheStep,
    /// Also what the earlier moves of the step showed, as for `auto`.
    BeforeTheMove,
}

/// `None` while the game goes on. The game ends up as it was.
pub fn of(game: &mut Game, knowledge: Knowledge) -> Option<Ending> {
    match game.state() {
        State::Won => Some(Ending::Won),
        State::Lost => {
            Some(Ending::Lost { hits: game.hits().to_vec(), risk: fatal_risk(game, knowledge) })
        }
        State::Ready | State::Playing => None,
    }
}

fn fatal_risk(game: &mut Game, knowledge: Knowledge) -> Option<FatalRisk> {
    let hit = *game.hits().first()?;
    let count = |position: Position<'_>| odds(position, hit, Budget::default().with_steps(STEPS));
    let odds = before_the_loss(game, knowledge, count).ok()?;
    let cell = odds.safest()?;
    let safest = Risk { cell, risk: odds.risk(cell)? };
    Some(FatalRisk { risk: odds.risk(hit)?, safest, is_exact: odds.is_exact() })
}

/// Looks at a lost game as it was before the fatal move. The game ends up as it was.
pub fn before_the_loss<T>(
    game: &mut Game,
    knowledge: Knowledge,
    look: impl FnOnce(Position<'_>) -> T,
) -> T {
    // A fatal reveal shows no number, and numbers are all that the solver looks at.
    let is_reveal = matches!(game.steps().next_back(), Some(Step::Moves([.., Move::Reveal(_)])));
    if is_reveal && knowledge == Knowledge::BeforeTheMove {
        return look(game.position());
    }
    game.undo();
    let seen = look(game.position());
    game.redo();
    seen
}
