//! Moves, and going back and forth among them.

use minesweeper_core::{Cell, Diagram, Game, Move, MoveError, State, Step};
use minesweeper_solver::no_guess_layout;

use super::{App, Audience, Table};
use crate::command::Cells;
use crate::refusal::Refusal;
use crate::reply::{Difficulty, Played, Reply, Secrets, Stats, Stepped, speed};

impl App {
    pub(super) fn play(&mut self, cells: &Cells, kind: fn(Cell) -> Move) -> Result<Reply, Refusal> {
        let moves: Vec<Move> = cells.on(self.position().size())?.into_iter().map(kind).collect();
        if let Table::Analysis(diagram) = &mut self.table {
            let changed = annotate(diagram, &moves)?;
            self.focus_on(moves.last().map(|last| last.cell()));
            return Ok(Reply::Annotated { changed });
        }
        let game = &self.session()?.game;
        let (was, was_laid) = (game.state(), game.layout().is_some());
        let outcome = match self.session_mut()?.game.play(&moves) {
            Err(MoveError::NeedsLayout(first)) => {
                self.lay(first)?;
                self.session_mut()?.game.play(&moves)?
            }
            played => played?,
        };
        let played = &moves[..outcome.made() + outcome.idle().len()];
        self.focus_on(played.last().map(|last| last.cell()));
        self.note_progress(was);
        let cramped = !was_laid && self.game().is_some_and(is_cramped);
        Ok(Reply::Played(Played { moves, outcome, cramped, review: self.review() }))
    }

    /// Lays the mines for this first cell, unless they are laid.
    pub(super) fn lay(&mut self, first: Cell) -> Result<(), Refusal> {
        let activity = self.activity().clone();
        let game = &mut self.session_mut()?.game;
        match game.lay(first) {
            Err(MoveError::NeedsLayout(_)) => {
                let seed = game.seed().unwrap_or_default();
                let found = no_guess_layout(game.settings(), seed, first, activity.budget())?;
                Ok(game.set_layout(found.into_layout(), Some(first))?)
            }
            laid => Ok(laid?),
        }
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
fn annotate(diagram: &mut Diagram, moves: &[Move]) -> Result<Vec<Cell>, Refusal> {
    let change = match moves[0] {
        Move::Flag(_) => Diagram::flag,
        Move::Unflag(_) => Diagram::unflag,
        _ => return Err(Refusal::Analysis),
    };
    Ok(moves.iter().map(|it| it.cell()).filter(|&cell| change(diagram, cell)).collect())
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
