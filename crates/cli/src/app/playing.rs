//! Moves, and going back and forth among them.

use minesweeper_core::{Cell, Diagram, Game, Move, State, Step};

use super::{App, Audience, Table};
use crate::command::Cells;
use crate::refusal::Refusal;
use crate::reply::{Difficulty, Played, Reply, Secrets, Stats, Stepped, speed};

impl App {
    pub(super) fn play(&mut self, cells: &Cells, kind: fn(Cell) -> Move) -> Result<Reply, Refusal> {
        let moves: Vec<Move> = cells.on(self.position().size())?.into_iter().map(kind).collect();
        let session = match &mut self.table {
            Table::Play(session) => session,
            Table::Analysis(diagram) => {
                let reply = annotate(diagram, &moves)?;
                self.focus_on(moves.last().map(|last| last.cell()));
                return Ok(reply);
            }
        };
        let (was, was_laid) = (session.game.state(), session.game.layout().is_some());
        let outcome = session.game.play(&moves)?;
        if was == State::Ready && session.game.state() != was {
            session.zero_clock();
        }

        let (game, played) = (&session.game, outcome.made() + outcome.idle().len());
        let cramped = !was_laid && is_cramped(game);
        let last = moves[..played].last().map(|last| last.cell());
        self.focus_on(last);
        self.note_progress(was);
        Ok(Reply::Played(Played { moves, outcome, cramped }))
    }

    pub(super) fn undo(&mut self) -> Result<Reply, Refusal> {
        let step = self.session_mut()?.game.undo().ok_or(Refusal::NothingToUndo)?.into();
        self.assist();
        self.focus_on(last_cell(&step));
        Ok(Reply::Undone(step))
    }

    pub(super) fn redo(&mut self) -> Result<Reply, Refusal> {
        let before = self.position().open();
        let step = self.session_mut()?.game.redo().ok_or(Refusal::NothingToRedo)?.into();
        self.focus_on(last_cell(&step));
        Ok(Reply::Redone { step, opened: self.position().open().saturating_sub(before) })
    }

    pub(super) fn restart(&mut self) -> Result<Reply, Refusal> {
        if !self.session_mut()?.game.restart() {
            return Ok(Reply::AlreadyAtStart);
        }
        self.assist();
        Ok(Reply::Restarted)
    }

    pub(super) fn pause(&mut self) -> Result<Reply, Refusal> {
        self.session_mut()?.paused = true;
        Ok(Reply::Paused)
    }

    pub(super) fn resume(&mut self) -> Result<Reply, Refusal> {
        self.session_mut()?.paused = false;
        Ok(Reply::Resumed)
    }

    pub(super) fn stats(&mut self) -> Result<Reply, Refusal> {
        let is_hidden =
            |game: &&Game| self.world.audience == Audience::Player && !game.state().is_over();
        let Some(game) = self.game().filter(is_hidden) else { return self.stats_with_secrets() };
        Ok(Reply::Stats(Stats { time: self.time(), moves: count_moves(game), secrets: None }))
    }

    pub(super) fn stats_with_secrets(&mut self) -> Result<Reply, Refusal> {
        self.assist();
        let (game, time) = (self.game(), self.time());
        let difficulty = game.and_then(Game::layout).map(|layout| Difficulty {
            bbbv: layout.bbbv(),
            openings: layout.openings(),
            islands: layout.islands(),
        });
        let cleared = difficulty.filter(|_| game.map(Game::state) == Some(State::Won));
        let speed = cleared.and_then(|cleared| speed(cleared.bbbv, time));
        let secrets = Some(Secrets { seed: game.and_then(Game::seed), difficulty, speed });
        Ok(Reply::Stats(Stats { time, moves: game.map_or(0, count_moves), secrets }))
    }
}

/// Without a layout, only flags can change.
fn annotate(diagram: &mut Diagram, moves: &[Move]) -> Result<Reply, Refusal> {
    let change = match moves[0] {
        Move::Flag(_) => Diagram::flag,
        Move::Unflag(_) => Diagram::unflag,
        _ => return Err(Refusal::Analysis),
    };
    let changed = moves.iter().map(|it| it.cell()).filter(|&cell| change(diagram, cell)).collect();
    Ok(Reply::Annotated { changed })
}

fn is_cramped(game: &Game) -> bool {
    let settings = game.settings();
    game.laid_for().is_some_and(|first| settings.first_at(first) != settings.first())
}

fn last_cell(step: &Stepped) -> Option<Cell> {
    match step {
        Stepped::Moves(moves) => moves.last().map(|last| last.cell()),
        Stepped::Restart => None,
    }
}

/// The moves since the last restart.
fn count_moves(game: &Game) -> u64 {
    let lengths = game.steps().rev().map_while(|step| match step {
        Step::Moves(moves) => Some(moves.len() as u64),
        _ => None,
    });
    lengths.sum()
}
