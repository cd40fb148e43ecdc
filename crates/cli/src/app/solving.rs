//! `hint`, `odds`, `auto`, and the word after a loss.

use minesweeper_core::{Cell, Diagram, FirstCell, Game, Move, MoveError, Square, State};
use minesweeper_solver::{self as solver, Autoplay, Budget, Reach};

use super::batch::USUAL_START;
use super::{App, Table};
use crate::refusal::Refusal;
use crate::reply::{Advice, AutoEnd, Automatic, Reply, Review, Safest};

/// Nobody asked for the review of a loss, so it must not keep anyone waiting.
const REVIEW_STEPS: u64 = 1 << 20;

impl App {
    fn check_not_over(&self) -> Result<(), Refusal> {
        match self.game().is_some_and(|game| game.state().is_over()) {
            true => Err(MoveError::GameOver.into()),
            false => Ok(()),
        }
    }

    /// A cell to begin with, where the rules make any first cell safe.
    pub fn protected_start(&self) -> Option<Cell> {
        let game = self.game().filter(|game| game.layout().is_none())?;
        let settings = game.settings();
        let start = match settings.first() {
            FirstCell::Opening => USUAL_START,
            FirstCell::Safe => Cell::new(0, 0),
            _ => return None,
        };
        Some(settings.size().nearest(start))
    }

    pub(super) fn hint(&mut self) -> Result<Reply, Refusal> {
        self.advise(|app, hint| {
            let mut safest = None;
            if hint.risk() > 0.0 {
                let odds = solver::odds(app.position(), app.focus, app.activity().budget())?;
                let lowest =
                    odds.safest().and_then(|cell| Some(Safest { cell, risk: odds.risk(cell)? }));
                safest = lowest.filter(|lowest| lowest.risk < hint.risk() - 1e-9);
            }
            Ok(Advice::Full { hint, safest })
        })
    }

    pub(super) fn nudge(&mut self) -> Result<Reply, Refusal> {
        self.advise(|_, hint| Ok(Advice::Nudge(hint)))
    }

    fn advise(
        &mut self,
        put: impl Fn(&Self, solver::Hint) -> Result<Advice, Refusal>,
    ) -> Result<Reply, Refusal> {
        self.check_not_over()?;
        let advice = match self.protected_start() {
            Some(start) => Advice::Start(start),
            None => {
                put(self, solver::hint(self.position(), self.focus, self.activity().budget())?)?
            }
        };
        self.focus = advice.cell();
        self.assist();
        Ok(Reply::Hint(advice))
    }

    pub(super) fn odds(&mut self, cell: Option<Cell>) -> Result<Reply, Refusal> {
        let odds =
            solver::odds(self.position(), cell.unwrap_or(self.focus), self.activity().budget())?;
        self.assist();
        Ok(Reply::Odds { odds: Box::new(odds), cell })
    }

    pub(super) fn auto(&mut self, reach: Reach) -> Result<Reply, Refusal> {
        self.check_not_over()?;
        let (activity, near) = (self.activity().clone(), self.focus);
        let mut done =
            Automatic { reach, opened: 0, flagged: 0, lifted: 0, guesses: 0, end: AutoEnd::Done };
        if let Table::Analysis(diagram) = &mut self.table {
            set_flags(diagram, near, activity.budget(), &mut done)?;
            return Ok(Reply::Auto(done));
        }
        let start = self.protected_start().filter(|_| reach != Reach::OneNumber);
        start.map(|start| self.lay(start)).transpose()?;

        let game = &mut self.session_mut()?.game;
        let was = game.state();
        let played = play_out(game, start, near, activity.budget(), &mut done);
        let hit = game.hits().first().copied();
        if done.opened + done.flagged + done.lifted == 0 && hit.is_none() {
            played?;
        } else if played.is_err() {
            done.end = AutoEnd::Stopped;
        }
        self.focus_on(hit);
        self.mark_assisted();
        self.note_progress(was);
        Ok(Reply::Auto(done))
    }

    /// Looks at the board as it was before the step that lost.
    pub(super) fn review(&mut self) -> Option<Review> {
        let game = &mut self.session_mut().ok()?.game;
        let hit = *game.hits().first()?;
        game.undo();
        let odds = solver::odds(game.position(), hit, Budget::default().with_steps(REVIEW_STEPS));
        game.redo();
        let odds = odds.ok()?;
        let safest = odds.safest()?;
        Some(Review {
            fatal_risk: odds.risk(hit)?,
            safest,
            lowest_risk: odds.risk(safest)?,
            is_exact: odds.is_exact(),
        })
    }
}

/// Plays everything as one step, and keeps `done` true even if it has to stop.
fn play_out(
    game: &mut Game,
    start: Option<Cell>,
    near: Cell,
    budget: Budget<'_>,
    done: &mut Automatic,
) -> Result<(), Refusal> {
    let steps = game.steps().len();
    let mut play = |game: &mut Game, moves: &[Move]| {
        let (flags, is_first) = (game.position().flags(), game.steps().len() == steps);
        let outcome = if is_first { game.play(moves)? } else { game.play_on(moves)? };
        let lifted = moves.iter().filter(|it| matches!(it, Move::Unflag(_))).count() as u64;
        done.opened += outcome.opened();
        done.lifted += lifted;
        done.flagged += game.position().flags() + lifted - flags;
        Ok::<(), Refusal>(())
    };
    if let Some(start) = start {
        if game.position().get(start) == Some(Square::Flag) {
            play(game, &[Move::Unflag(start)])?;
        }
        play(game, &[Move::Reveal(start)])?;
    }
    let mut auto = Autoplay::new(game.position(), start.unwrap_or(near), done.reach, budget);
    while !game.state().is_over() {
        let moves = auto.next_moves(game.position())?;
        if moves.is_empty() {
            break;
        }
        play(game, &moves)?;
    }
    done.guesses = auto.guesses();
    if auto.window().size() != game.settings().size() && game.state() == State::Playing {
        done.end = AutoEnd::DoneNearby;
    }
    Ok(())
}

/// Without a layout nothing can be revealed, but flags can still be put right.
fn set_flags(
    diagram: &mut Diagram,
    near: Cell,
    budget: Budget<'_>,
    done: &mut Automatic,
) -> Result<(), Refusal> {
    let position = diagram.position();
    let moves = match done.reach {
        Reach::OneNumber => {
            Autoplay::new(position, near, done.reach, budget).next_moves(position)?
        }
        Reach::Certain => {
            let odds = solver::odds(position, near, budget)?;
            let verdict = |cell| match odds.risk(cell)? {
                0.0 => Some(Move::Unflag(cell)),
                1.0 => Some(Move::Flag(cell)),
                _ => None,
            };
            odds.window().cells().filter_map(verdict).collect()
        }
        _ => return Err(Refusal::Analysis),
    };
    for next in moves {
        match next {
            Move::Flag(cell) => done.flagged += u64::from(diagram.flag(cell)),
            Move::Unflag(cell) => done.lifted += u64::from(diagram.unflag(cell)),
            _ => {}
        }
    }
    Ok(())
}
