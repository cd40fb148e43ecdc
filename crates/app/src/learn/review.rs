//! Going over a game move by move, on a copy of it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use minesweeper_core::{Cell, Diagram, Game, Move, Position, Settings, State, Step};
use minesweeper_formats::{Clicks, Notes, Replay, TimedMove};
use minesweeper_solver::{Budget, Judgement, Odds, Verdict, judge};

use crate::host::context::Context;
use crate::{Advice, AdviceKind, Refusal};

pub const MOST_REVIEWED_MOVES: usize = 1 << 20;

/// The solver's steps are shared out among the moves, within these bounds for each.
const ALL_STEPS: u64 = 1 << 28;
const STEPS_PER_MOVE: std::ops::RangeInclusive<u64> = 1 << 12..=1 << 24;

/// A forced guess is far worse than the best one if its risk is so much higher.
const FAR_WORSE: f64 = 0.15;

/// A game to go over.
#[derive(Clone)]
pub struct Recorded {
    pub replay: Replay,
    pub settings: Settings,
    /// The clock at the end.
    pub time: Duration,
    /// False for an old save, whose moves are all at time 0.
    pub is_timed: bool,
}

impl Recorded {
    /// The standing moves since the last restart. `times` has one for each step, if they are known.
    pub fn of_game(game: &Game, times: Option<&[Duration]>, notes: Notes) -> Option<Self> {
        let start =
            game.steps().rposition(|step| step == Step::Restart).map_or(0, |restart| restart + 1);
        let mut moves = Vec::new();
        for (index, step) in game.steps().enumerate().skip(start) {
            let time = times.and_then(|times| times.get(index).copied()).unwrap_or_default();
            let Step::Moves(step) = step else { continue };
            // As a file would keep it, so that a game and its replay get the same review.
            let time = Duration::from_millis(time.as_millis() as u64);
            moves.extend(step.iter().map(|&made| TimedMove { made, time }));
        }
        let replay =
            Replay::new(game.layout().filter(|_| game.state() != State::Ready)?.clone(), moves)
                .with_wasted_clicks(notes.wasted);
        let time = if times.is_some() { replay.time() } else { notes.time };
        Some(Self { replay, settings: game.settings(), time, is_timed: times.is_some() })
    }
}

pub struct ReviewedMove {
    pub made: Move,
    pub time: Duration,
    /// Since the move before.
    pub pause: Duration,
    /// `None` for a flag.
    pub judgement: Option<Judgement>,
}

impl ReviewedMove {
    pub fn is_mistake(&self) -> bool {
        self.judgement.is_some_and(|it| match it.verdict {
            Verdict::Blunder => true,
            Verdict::NeedlessGuess => !it.is_toss,
            Verdict::ForcedGuess => !it.is_toss && it.taken.risk >= it.safest.risk + FAR_WORSE,
            _ => false,
        })
    }
}

pub struct Review {
    pub settings: Settings,
    /// `Playing` where the moves stop before the end.
    pub end: State,
    pub time: Duration,
    pub is_timed: bool,
    pub player: String,
    pub bbbv: u64,
    pub solved_bbbv: u64,
    pub clicks: Clicks,
    pub moves: Vec<ReviewedMove>,
    /// It has a step for each move, and stands before the one that is being looked at.
    game: Game,
}

/// What there was to see before a move.
pub struct Lesson {
    /// The easiest safe cell with its proof, or else the best guess.
    pub advice: Advice,
    pub safe: Vec<Cell>,
}

impl Review {
    pub(crate) fn of(
        Recorded { replay, settings, time, is_timed }: Recorded,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let (count, activity) = (replay.moves().len(), &context.activity);
        if count > MOST_REVIEWED_MOVES {
            return Err(Refusal::TooLongToReview);
        }
        context.check_room_for_board(settings.size())?;
        let steps =
            (ALL_STEPS / count.max(1) as u64).clamp(*STEPS_PER_MOVE.start(), *STEPS_PER_MOVE.end());
        let (budget, done) = (activity.budget().with_steps(steps), activity.count_to(count as u64));
        let (mut game, mut moves) = (Game::from_layout(replay.layout().clone())?, Vec::new());
        for &TimedMove { made, time } in replay.moves() {
            activity.check()?;
            let pause =
                time.saturating_sub(moves.last().map_or(time, |last: &ReviewedMove| last.time));
            moves.push(ReviewedMove {
                made,
                time,
                pause,
                judgement: judge(game.position(), made, budget)?,
            });
            game.play(&[made])?;
            context.host.show_progress(done.fetch_add(1, Relaxed) + 1, count as u64);
        }
        let stopped = || minesweeper_solver::SolveError::Stopped;
        Ok(Self {
            bbbv: replay.layout().difficulty(activity.stop_flag()).ok_or_else(stopped)?.bbbv,
            solved_bbbv: game.solved_bbbv(activity.stop_flag()).ok_or_else(stopped)?,
            end: game.state(),
            player: replay.player().into(),
            clicks: replay.clicks(),
            settings,
            time,
            is_timed,
            moves,
            game,
        })
    }

    /// The chance of surviving all the guesses that were survived.
    pub fn luck(&self) -> f64 {
        let survived = &self.moves[..self.moves.len() - usize::from(self.end == State::Lost)];
        let guesses =
            survived.iter().filter_map(|it| it.judgement).filter(|it| it.verdict != Verdict::Start);
        guesses.map(|it| 1.0 - it.taken.risk).product()
    }

    pub fn is_exact(&self) -> bool {
        self.moves.iter().filter_map(|it| it.judgement).all(|it| it.is_exact)
    }

    /// The moves that stand on the board.
    pub fn played(&self) -> usize {
        self.game.steps().len()
    }

    /// The move that comes next.
    pub fn next(&self) -> Option<&ReviewedMove> {
        self.moves.get(self.played())
    }

    pub fn position(&self) -> Position<'_> {
        self.game.position()
    }

    /// A copy of the position, unless the board is too large to copy.
    pub fn diagram(&self) -> Option<Diagram> {
        (self.settings.size().cells() <= 1 << 24).then(|| self.position().to_diagram())
    }

    /// Goes to the board after so many moves.
    pub fn seek(&mut self, played: usize) {
        while self.played() > played && self.game.undo().is_some() {}
        while self.played() < played && self.game.redo().is_some() {}
    }

    /// Where the next move is made, or the last one was.
    pub fn focus(&self) -> Cell {
        self.next().or(self.moves.last()).map_or(Cell::new(0, 0), |it| it.made.cell())
    }

    pub fn odds(&self) -> Option<Odds> {
        minesweeper_solver::odds(self.position(), self.focus(), Self::budget()).ok()
    }

    /// `None` before the first reveal and after the end.
    pub fn lesson(&self) -> Option<Lesson> {
        let position = Some(self.position()).filter(|_| self.game.state() == State::Playing)?;
        let hint = minesweeper_solver::hint(position, self.focus(), Self::budget()).ok()?;
        let odds = self.odds()?;
        let safe = odds
            .window()
            .cells()
            .filter(|&it| odds.risk(it) == Some(0.0) && position.number(it).is_none());
        Some(Lesson {
            safe: safe.collect(),
            advice: Advice { kind: AdviceKind::Full(hint), is_flagged: false },
        })
    }

    /// Small enough that stepping through a giant game stays quick.
    fn budget() -> Budget<'static> {
        Budget::default().with_steps(1 << 20)
    }
}

/// Whether a finished game is small enough to hold in memory, or to work out figures for unasked.
pub(crate) fn is_small_enough_to_copy(game: &Game) -> bool {
    game.state() != State::Ready && game.settings().size().cells() <= 1 << 24
}
