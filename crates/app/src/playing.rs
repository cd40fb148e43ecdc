//! Moves, and going back and forth among them.

use minesweeper_core::{Cell, Diagram, Game, Move, MoveError, Position};
use minesweeper_solver::lay_mines;

use crate::in_hand::InHand;
use crate::{Activity, Played, Refusal, Reply, Seen};

pub fn play(hand: &mut InHand, moves: Vec<Move>, activity: &Activity) -> Result<Reply, Refusal> {
    let game = match hand {
        InHand::Game(session) => &mut session.game,
        InHand::Analysis(diagram) => return annotate(diagram, &moves),
    };
    let was_laid = game.layout().is_some();
    let outcome = match game.play(&moves) {
        Err(MoveError::NeedsLayout(first)) => {
            lay_mines(game, first, activity.budget())?;
            game.play(&moves)?
        }
        played => played?,
    };
    let number = moves.first().and_then(|first| game.position().number(first.cell()));
    let had_no_room = !was_laid && had_no_room_for_an_opening(game);
    Ok(Reply::Played(Played { moves, outcome, number, had_no_room }))
}

pub fn undo(game: &mut Game) -> Result<Reply, Refusal> {
    Ok(Reply::Undone(game.undo().ok_or(Refusal::NothingToUndo)?.into()))
}

pub fn redo(game: &mut Game) -> Result<Reply, Refusal> {
    let before = game.position().open();
    let step = game.redo().ok_or(Refusal::NothingToRedo)?.into();
    Ok(Reply::Redone { step, opened: game.position().open().saturating_sub(before) })
}

pub fn restart(game: &mut Game) -> Reply {
    if game.restart() { Reply::Restarted } else { Reply::AlreadyAtStart }
}

pub fn look(position: Position<'_>, cell: Cell) -> Result<Reply, Refusal> {
    let seen = |cell| Some(Seen { cell, square: position.get(cell)? });
    Ok(Reply::Look {
        at: seen(cell).ok_or(MoveError::OffBoard(cell))?,
        neighbours: position.size().neighbours(cell).filter_map(seen).collect(),
    })
}

/// Without a layout, only flags can change.
fn annotate(diagram: &mut Diagram, moves: &[Move]) -> Result<Reply, Refusal> {
    let change = match moves.first() {
        Some(Move::Flag(_)) => Diagram::flag,
        Some(Move::Unflag(_)) => Diagram::unflag,
        _ => return Err(Refusal::Analysis),
    };
    let changed = moves.iter().map(|it| it.cell()).filter(|&cell| change(diagram, cell)).collect();
    Ok(Reply::Annotated { changed, last: moves.last().map(|last| last.cell()) })
}

fn had_no_room_for_an_opening(game: &Game) -> bool {
    let settings = game.settings();
    game.laid_for().is_some_and(|first| settings.first_at(first) != settings.first())
}
