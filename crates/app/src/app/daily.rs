//! Starting and ending a try at a daily board.

use std::sync::atomic::AtomicBool;

use minesweeper_core::{Level, State};

use super::App;
use crate::library::daily_log::DailyLog;
use crate::library::shelf::{Place, Wanted};
use crate::play::session::Session;
use crate::{Daily, DailyBoard, DailyRequest, DailyResult, Day, Record, Refusal, Reply, speed};

impl App {
    fn daily_log(&mut self) -> DailyLog {
        self.notices.or_warn(DailyLog::read(&self.context)).unwrap_or_else(DailyLog::none)
    }

    fn today(&self) -> Day {
        Day::today(&*self.context.host)
    }

    /// A first try that is unfinished goes on, wherever it is waiting.
    pub(super) fn start_daily(&mut self, request: DailyRequest) -> Result<Reply, Refusal> {
        let mut log = self.daily_log();
        let board = DailyBoard {
            date: request.date.unwrap_or(self.today()),
            level: request.level.unwrap_or(DailyRequest::USUAL_LEVEL),
        };
        let is_resumed = log.first_try(board).map(|id| self.take_up(id)).transpose()? == Some(true);
        if !is_resumed {
            self.begin_try(board, &mut log)?;
        }
        Ok(Reply::Daily { daily: self.daily(board, &log)?, is_resumed })
    }

    /// Covering the board would cover its opening too, so this begins another try.
    pub(super) fn restart_daily(&mut self, board: DailyBoard) -> Result<Reply, Refusal> {
        if self.current.session()?.has_only_its_opening() {
            return Ok(Reply::AlreadyAtStart);
        }
        let mut log = self.daily_log();
        self.begin_try(board, &mut log)?;
        Ok(Reply::Daily { daily: self.daily(board, &log)?, is_resumed: false })
    }

    fn begin_try(&mut self, board: DailyBoard, log: &mut DailyLog) -> Result<(), Refusal> {
        let game = board.game(self.context.activity.budget())?;
        let (mut session, first_try) =
            (Session::new(game, &*self.context.host), log.first_try(board));
        session.date = Some(board.date);
        session.is_assisted = first_try.is_some() || board.date != self.today() || !log.is_kept();
        let id = session.id;
        self.swap_in(session.into(), Place::Front);
        self.notices.or_warn(match first_try {
            // The first try may be unfinished, and must not gain from a rehearsal.
            Some(first) => self.shelf.mark_helped(first, None),
            // Also for another date, since a board that was seen early must not count on its day.
            None => log.add(board, "began", id, &self.context),
        });
        Ok(())
    }

    /// The try in hand.
    fn daily(&self, board: DailyBoard, log: &DailyLog) -> Result<Daily, Refusal> {
        let counts = !self.current.session()?.is_assisted;
        Ok(Daily { board, counts, streak: log.streak(board.level, self.today()) })
    }

    /// A daily board counts among the no-guess boards of its level.
    pub(super) fn add_daily_streaks(&mut self, records: &mut [Record]) {
        let log = self.daily_log();
        for record in records {
            let is_its_kind = |level: &Level| level.settings().with_no_guess() == record.settings;
            let level = record.settings.level().filter(is_its_kind);
            record.daily_streak = level.map_or(0, |level| log.streak(level, self.today()));
        }
    }

    /// Returns whether the game with this ID was unfinished, and is now in hand.
    fn take_up(&mut self, id: u64) -> Result<bool, Refusal> {
        if let Ok(session) = self.current.session_mut()
            && session.id == id
            && session.is_unfinished()
        {
            (session.is_paused, self.detour) = (false, None);
            return Ok(true);
        }
        let waiting = self.shelf.take(Wanted::Game(id), &mut self.notices)?;
        Ok(waiting.map(|it| self.swap_in(it, Place::Front)).is_some())
    }

    /// For a game that has just ended.
    pub(super) fn end_daily(&mut self) -> Option<DailyResult> {
        let board = self.current.session().ok()?.daily_board()?;
        let (mut log, session) = (self.daily_log(), self.current.session().ok()?);
        let (is_won, time) = (session.game.state() == State::Won, session.time(self.now()));
        if !session.is_assisted {
            self.notices.or_warn(log.add(
                board,
                if is_won { "won" } else { "lost" },
                session.id,
                &self.context,
            ));
        }
        let speed = session
            .game
            .solved_bbbv(&AtomicBool::new(false))
            .and_then(|solved| speed(solved, time));
        Some(DailyResult { daily: self.daily(board, &log).ok()?, is_won, time, speed })
    }
}
