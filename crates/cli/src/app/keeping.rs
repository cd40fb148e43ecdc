//! Making sure that no game is lost, and that each counts once.

use std::path::PathBuf;

use minesweeper_core::{Cell, State, Step};

use super::session::Session;
use super::{App, Audience, Table, memory};
use crate::command::NewArgs;
use crate::refusal::Refusal;
use crate::reply::{Notice, Reply};
use crate::store::records::Event;
use crate::store::{Queue, Store, Wanted};

impl super::Surroundings {
    /// The data folder, where it may be written.
    fn own_store(&mut self) -> Option<&mut Store> {
        self.store.as_mut().filter(|_| self.audience == Audience::Player)
    }
}

impl App {
    /// Resumes the unfinished game, unless the arguments asked for a new one.
    pub fn arrive(&mut self, args: &NewArgs) -> Reply {
        if !args.is_bare() {
            if self.world.own_store().is_some_and(Store::set_aside_latest) {
                self.tell(Notice::SetAside);
            }
            if self.is_assisted() {
                self.tell(Notice::Assisted);
            }
            return Reply::Welcome;
        }
        let Some(table) = self.take_from_store(Wanted::InPlay) else { return Reply::Welcome };
        self.seat(table);
        self.keep();
        Reply::WelcomeBack
    }

    pub fn leave(&mut self) {
        self.keep();
        if let (Table::Play(session), Some(store)) = (&mut self.table, self.world.own_store())
            && session.game.state().is_over()
        {
            store.discard(&mut session.slot);
        }
    }

    pub fn history_file(&mut self) -> Option<PathBuf> {
        self.world.own_store()?.history_file()
    }

    /// Brings the clock and the journal up to date.
    pub(super) fn keep(&mut self) {
        let now = (self.world.now)();
        let Table::Play(session) = &mut self.table else { return };
        session.settle_clock(now);
        if let Some(store) = self.world.own_store().filter(|_| session.has_begun()) {
            let notes = session.notes(now);
            store.keep(&mut session.slot, &session.game, notes);
        }
    }

    /// Tells the clock and the records what a move did to a game that was in state `was`.
    pub(super) fn note_progress(&mut self, was: State) {
        let now = (self.world.now)();
        let Table::Play(session) = &mut self.table else { return };
        let has_begun = was == State::Ready && session.game.state() != was;
        if has_begun {
            session.zero_clock();
        }
        session.settle_clock(now);
        let Some(store) = self.world.own_store() else { return };
        let (game, time) = (&session.game, session.time(now));
        if has_begun && !session.assisted {
            store.note(&session.slot, Event::Began(game.settings()));
        }
        let end = match (game.state(), game.layout()) {
            (State::Lost, _) => Event::Lost,
            (State::Won, Some(layout)) if !session.assisted => {
                Event::Won { time, bbbv: layout.bbbv() }
            }
            _ => return,
        };
        if store.note(&session.slot, end).is_best_time {
            self.tell(Notice::BestTime(time));
        }
    }

    pub(super) fn records(&mut self) -> Result<Reply, Refusal> {
        let records = match &mut self.world.store {
            Some(store) if self.world.audience == Audience::Player => {
                store.mend_and_read_records()?
            }
            Some(store) => store.read_records()?,
            None => Vec::new(),
        };
        Ok(Reply::Records(records))
    }

    /// Puts a new game or position on the table, and the old one where `previous` finds it.
    pub(super) fn replace(&mut self, table: Table) {
        let was_under_way = self.game().is_some_and(|game| game.state() == State::Playing);
        self.keep();
        let old = self.seat(table);
        self.put_away(old, Queue::Front);
        if was_under_way {
            self.tell(Notice::SetAside);
        }
    }

    pub(super) fn bring_back(&mut self) -> Result<Reply, Refusal> {
        self.keep();
        let table = self.previous.take().or_else(|| self.take_from_store(Wanted::Any));
        let old = self.seat(table.ok_or(Refusal::NoPrevious)?);
        self.put_away(old, Queue::Back);
        Ok(Reply::BroughtBack)
    }

    /// Returns what was on the table.
    fn seat(&mut self, table: Table) -> Table {
        let old = std::mem::replace(&mut self.table, table);
        self.focus = match self.game().and_then(|game| game.steps().next_back()) {
            Some(Step::Moves([.., last])) => last.cell(),
            _ => Cell::new(0, 0),
        };
        old
    }

    fn put_away(&mut self, mut table: Table, queue: Queue) {
        if let Table::Play(session) = &mut table {
            session.stop_clock((self.world.now)());
            session.paused = false;
            let is_worth_keeping = session.has_begun() && !session.game.state().is_over();
            let store = self.world.own_store();
            if !is_worth_keeping {
                store.into_iter().for_each(|store| store.discard(&mut session.slot));
                return;
            }
            if store.is_some_and(|store| store.set_aside(&mut session.slot, queue)) {
                // A position in memory would otherwise come back before this newer game.
                self.previous
                    .take_if(|held| queue == Queue::Front && matches!(held, Table::Analysis(_)));
                return;
            }
        }
        self.previous = Some(table);
    }

    fn take_from_store(&mut self, wanted: Wanted) -> Option<Table> {
        let fits = |size| memory::check_board(size).is_ok();
        let found = self.world.own_store()?.take(wanted, fits)?;
        Some(Table::Play(Box::new(Session::restored(found.game, found.notes, found.slot))))
    }
}
