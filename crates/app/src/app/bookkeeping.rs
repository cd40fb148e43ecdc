//! What follows from any action: the focus, being assisted, the clock, the records, the journal.

use std::time::Duration;

use minesweeper_core::State;

use super::App;
use crate::library::records::Event;
use crate::library::results::GameResult;
use crate::play::current::Current;
use crate::play::ending;
use crate::play::session::Session;
use crate::protocol::action::Help;
use crate::{Answer, Notice, Reply, Unsaved};

impl App {
    pub(super) fn after_action(
        &mut self,
        reply: Reply,
        help: Help,
        before: Option<State>,
    ) -> Answer {
        let now = self.now();
        self.focus = self.current.position().size().nearest(reply.focus().unwrap_or(self.focus));
        let Current::Game(session) = &mut self.current else {
            return reply.into();
        };
        let state = session.game.state();
        let is_help = help == Help::Yes || help == Help::UnlessOver && !state.is_over();
        let is_first_help = !session.is_assisted
            && (is_help || session.autosave.had_help_elsewhere(self.context.store()));
        if is_first_help {
            session.is_assisted = true;
            self.notices.push(Notice::Assisted);
            self.notices.or_warn(self.shelf.mark_helped(session.id, session.autosave.path()));
        }

        // The first cell of a daily board is opened for the player.
        let is_new_daily = matches!(reply, Reply::Daily { is_resumed: false, .. });
        let is_move = is_new_daily || matches!(reply, Reply::Played(_) | Reply::Auto(_));
        let is_first_reveal =
            is_new_daily || is_move && before == Some(State::Ready) && state != State::Ready;
        if is_first_reveal {
            session.begin_attempt();
        }
        session.update_clock(now);
        session.note_steps(&reply, now);
        if is_first_reveal && !session.is_assisted && self.records.are_kept() {
            session.is_counted = true;
            let began = Event::Began(session.game.settings());
            self.records.add(session.autosave.name(), None, [began], &mut self.notices);
        }
        if is_move && state.is_over() && self.records.are_kept() {
            let end = end_for_the_records(session, now);
            session.is_counted &= end.is_none();
            let result = GameResult::of(session, &*self.context.host, now);
            let events = end.into_iter().chain([Event::Ended(result)]);
            self.records.add(
                session.autosave.name(),
                Some(result.settings),
                events,
                &mut self.notices,
            );
            self.notices.or_warn(self.archive.keep(session, &result, now));
            if result.is_won && result.is_assisted && !is_first_help {
                self.notices.push(Notice::NoRecord);
            }
        }
        self.notices.or_warn(self.shelf.autosave(session, now));

        if !reply.changes_the_board()
            || matches!(reply, Reply::Exercise(_) | Reply::Tutorial(_) | Reply::PracticeEnded)
        {
            return reply.into();
        }
        let ending = ending::of(&mut session.game);
        let daily = (is_move && state.is_over()).then(|| self.end_daily()).flatten();
        Answer { reply, ending, daily }
    }

    pub(super) fn autosave(&mut self) {
        let now = self.now();
        if let Current::Game(session) = &mut self.current {
            self.notices.or_warn(self.shelf.autosave(session, now));
        }
    }

    /// Tries once more to write everything.
    pub(super) fn unsaved(&mut self) -> Unsaved {
        let now = self.now();
        let mut unsaved = Unsaved { games: self.shelf.count_unsaved(now), ..Unsaved::default() };
        unsaved.cause = self.records.flush(&mut self.notices).err();
        unsaved.results = self.records.count_unsaved();
        if let Current::Game(session) = &mut self.current
            && session.is_unfinished()
            && let Err(error) = self.shelf.autosave(session, now)
        {
            unsaved.moves = Some(session.autosave.moves_behind(&session.game));
            unsaved.cause = Some(error);
        }
        unsaved
    }
}

/// Help cannot rescue a streak: a loss counts even after it, and a win does not.
fn end_for_the_records(session: &Session, now: Duration) -> Option<Event> {
    match (session.game.state(), session.game.layout()) {
        _ if !session.is_counted => None,
        (State::Lost, _) => Some(Event::Lost),
        (State::Won, Some(layout)) if !session.is_assisted => {
            Some(Event::Won { time: session.time(now), bbbv: layout.bbbv() })
        }
        _ => None,
    }
}
