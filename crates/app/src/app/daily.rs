//! Starting and ending a try at a daily board.

use std::sync::atomic::AtomicBool;

use minesweeper_core::State;

use super::App;
use crate::library::daily_log::DailyLog;
use crate::library::shelf::{Place, Wanted};
use crate::play::session::Session;
use crate::{Daily, DailyBoard, DailyRequest, DailyResult, Day, Refusal, Reply, speed};

impl App {
    fn daily_log(&mut self) -> DailyLog {
        self.notices.or_warn(DailyLog::read(&self.context)).unwrap_or_else(DailyLog::none)
    }

    /// A first try that is unfinished goes on, wherever it is waiting.
    pub(super) fn start_daily(&mut self, request: DailyRequest) -> Result<Reply, Refusal> {
        let (today, mut log) = (Day::today(&*self.context.host), self.daily_log());
        let board = DailyBoard {
            date: request.date.unwrap_or(today),
            level: request.level.unwrap_or(DailyRequest::USUAL_LEVEL),
        };
        let first_try = log.first_try(board);
        let is_resumed = first_try.map(|id| self.take_up(id)).transpose()? == Some(true);
        if !is_resumed {
            let mut session =
                Session::new(board.game(self.context.activity.budget())?, &*self.context.host);
            session.date = Some(board.date);
            session.is_assisted = first_try.is_some() || board.date != today || !log.is_kept();
            // Also for another date, since a board that was seen early must not count on its day.
            if first_try.is_none() {
                self.notices.or_warn(log.add(board, "began", session.id, &self.context));
            }
            self.swap_in(session.into(), Place::Front);
        }
        let counts = !self.current.session()?.is_assisted;
        Ok(Reply::Daily {
            daily: Daily { board, counts, streak: log.streak(board.level, today) },
            is_resumed,
        })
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
        let counts = !session.is_assisted;
        if counts {
            self.notices.or_warn(log.add(
                board,
                if is_won { "won" } else { "lost" },
                session.id,
                &self.context,
            ));
        }
        let streak = log.streak(board.level, Day::today(&*self.context.host));
        let speed = session
            .game
            .solved_bbbv(&AtomicBool::new(false))
            .and_then(|solved| speed(solved, time));
        Some(DailyResult { daily: Daily { board, counts, streak }, is_won, time, speed })
    }
}
