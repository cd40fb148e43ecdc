//! How a game ended, and after a loss what the judge says of the fatal move.

use minesweeper_core::{Cell, Game, Move, Position, Size, State, Step};
use minesweeper_solver::{Budget, Judgement, judge};

/// A step with more moves than this is not played again to see the board before its last.
const MOST_REPLAYED: usize = 1 << 16;

#[derive(Clone)]
pub enum Ending {
    Won,
    Lost { hits: Vec<Cell>, judgement: Option<Judgement> },
}

/// For an answer that nobody has asked to wait for. On a giant board it gives an estimate.
pub fn quick_budget(size: Size) -> Budget<'static> {
    match size.cells() <= 1 << 22 {
        true => Budget::default(),
        false => Budget::default().with_steps(1 << 20),
    }
}

/// `None` while the game goes on. The game ends up as it was.
pub fn of(game: &mut Game) -> Option<Ending> {
    match game.state() {
        State::Won => Some(Ending::Won),
        State::Lost => {
            Some(Ending::Lost { hits: game.hits().to_vec(), judgement: fatal_move(game) })
        }
        State::Ready | State::Playing => None,
    }
}

fn fatal_move(game: &mut Game) -> Option<Judgement> {
    let Step::Moves(&[.., made]) = game.steps().next_back()? else { return None };
    before_the_loss(game, |position| judge(position, made, quick_budget(position.size()))).ok()?
}

/// Looks at a lost game as it was just before the fatal move, which may be the last of many in one
/// step. The game ends up as it was.
pub fn before_the_loss<T>(game: &mut Game, look: impl FnOnce(Position<'_>) -> T) -> T {
    let moves = match game.steps().next_back() {
        // A fatal reveal shows no number, and numbers are all that a verdict rests on.
        Some(Step::Moves(moves @ [.., Move::Reveal(_)])) if moves.len() > MOST_REPLAYED => {
            return look(game.position());
        }
        Some(Step::Moves(moves)) => moves.to_vec(),
        _ => return look(game.position()),
    };
    game.undo();
    let [earlier @ .., _] = &moves[..] else { unreachable!("a step has a move") };
    if earlier.is_empty() {
        let seen = look(game.position());
        game.redo();
        return seen;
    }
    game.play(earlier).expect("they were played before");
    let seen = look(game.position());
    game.play_on(&moves[earlier.len()..]).expect("it was played before");
    seen
}
