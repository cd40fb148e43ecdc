//! Going from one game to another, so that none is lost.

use minesweeper_core::{Cell, State};

use super::{App, new_game};
use crate::learn::review::is_small_enough_to_copy;
use crate::library::records::Event;
use crate::library::shelf::{Place, Wanted};
use crate::play::current::Current;
use crate::play::exchange;
use crate::play::session::Session;
use crate::{Load, NewGame, Notice, Refusal, Reply};

impl App {
    pub(super) fn resume_latest(&mut self) -> Reply {
        match self.shelf.take(Wanted::InPlay, &mut self.notices) {
            Ok(Some(current)) => {
                self.make_current(current);
                return Reply::WelcomeBack;
            }
            Ok(None) => {}
            Err(_) => self.notices.push(Notice::NotResumed),
        }
        // A board that no longer fits in memory is no reason not to start.
        let last = self
            .last_board
            .read(self.context.store())
            .filter(|&last| last != self.current.settings());
        if let Some(Ok(game)) = last.map(|it| new_game(&self.context, &NewGame::default(), it)) {
            self.make_current(Session::new(game, &*self.context.host).into());
        }
        Reply::Welcome
    }

    pub(super) fn pass_over_latest(&mut self) -> Reply {
        self.last_board.write(self.context.store(), self.current.settings());
        if let Some(latest) = self.notices.or_warn(self.shelf.set_aside_latest()).flatten() {
            self.records.add(latest.name(), None, [Event::Abandoned], &mut self.notices);
            self.notices.push(Notice::SetAside);
        }
        if self.picture().is_assisted {
            self.notices.push(Notice::Assisted);
        }
        Reply::Welcome
    }

    pub(super) fn start(&mut self, choices: &NewGame) -> Result<Reply, Refusal> {
        let game = new_game(&self.context, choices, self.current.settings())?;
        self.last_board.write(self.context.store(), game.settings());
        self.swap_in(Session::new(game, &*self.context.host).into(), Place::Front);
        Ok(Reply::Started(self.current.settings()))
    }

    pub(super) fn load(&mut self, request: Load) -> Result<Reply, Refusal> {
        let opened = self
            .context
            .run_stoppable(move |context, stop| exchange::load(&request, context, stop))??;
        self.swap_in(opened.current, Place::Front);
        let (settings, is_playable) = (self.current.settings(), self.current.game().is_some());
        Ok(Reply::Loaded { format: opened.format, reading: opened.reading, settings, is_playable })
    }

    pub(super) fn bring_back(&mut self) -> Result<Reply, Refusal> {
        let current = self.shelf.take(Wanted::Any, &mut self.notices)?;
        self.swap_in(current.ok_or(Refusal::NoPrevious)?, Place::Back);
        Ok(Reply::BroughtBack(self.current.settings()))
    }

    /// Returns what was current.
    fn make_current(&mut self, current: Current) -> Current {
        self.detour = None;
        let old = std::mem::replace(&mut self.current, current);
        self.focus = self.picture().last_moves().last().map_or(Cell::new(0, 0), |last| last.cell());
        old
    }

    /// Takes a game or a position in hand, and puts the old one where `previous` finds it.
    pub(super) fn swap_in(&mut self, current: Current, place: Place) {
        let old = self.make_current(current);
        if let Current::Game(session) = &old {
            if old.is_over() {
                self.last_finished = is_small_enough_to_copy(&session.game)
                    .then(|| session.recorded(self.now()))
                    .flatten();
            }
            if session.is_counted && session.is_unfinished() {
                self.records.add(
                    session.autosave.name(),
                    None,
                    [Event::Abandoned],
                    &mut self.notices,
                );
            }
            if place == Place::Front && session.game.state() == State::Playing {
                self.notices.push(Notice::SetAside);
            }
        }
        self.shelf.put(old, place, self.now(), &mut self.notices);
    }
}
