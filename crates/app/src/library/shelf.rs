//! The unfinished games that are not in hand. The one modified last comes first.

use std::path::{Path, PathBuf};
use std::time::Duration;

use minesweeper_formats::Journal;
use minesweeper_solver::SolveError;

use super::autosave::{Autosave, HELPED, IN_PLAY, SET_ASIDE, delete_journal};
use super::resuming::{Resumed, resume};
use crate::host::context::Context;
use crate::play::current::Current;
use crate::play::session::Session;
use crate::protocol::notice::Notices;
use crate::{Entry, Existing, FileError, Notice, Refusal, Store};

/// The oldest beyond this many are deleted.
const MOST_SET_ASIDE: usize = 100;

pub struct Shelf {
    context: Context,
    /// `None` where nothing may be written.
    folder: Option<PathBuf>,
    /// What was replaced last, where it could not go into the folder.
    in_memory: Option<Current>,
    /// Games that were in memory only, and were pushed out.
    lost: u64,
}

/// Where a game goes in the line for `previous`.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Front,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    InPlay,
    Any,
    /// The game with this ID.
    Game(u64),
}

fn is(entry: &Entry, extension: &str) -> bool {
    entry.path.extension().is_some_and(|it| it == extension)
}

impl Shelf {
    pub fn new(context: &Context) -> Self {
        let folder = context.host.home().and_then(|home| home.writable("games"));
        Self { context: context.clone(), folder, in_memory: None, lost: 0 }
    }

    fn list(&self) -> Vec<Entry> {
        let entries =
            self.folder.iter().flat_map(|folder| self.context.store().newest_first(folder));
        entries.filter(|it| is(it, IN_PLAY) || is(it, SET_ASIDE)).collect()
    }

    /// Brings the journal of a game up to date.
    pub fn autosave(&self, session: &mut Session, now: Duration) -> Result<(), FileError> {
        let Some(folder) = self.folder.as_ref().filter(|_| session.has_begun()) else {
            return Ok(());
        };
        let notes = session.notes(now);
        session.autosave.write(
            self.context.store(),
            folder,
            &session.game,
            notes,
            session.steps.notes(),
        )
    }

    /// Keeps what is worth keeping for `previous`, and deletes the rest.
    pub fn put(
        &mut self,
        mut current: Current,
        place: Place,
        now: Duration,
        notices: &mut Notices,
    ) {
        if let Current::Game(session) = &mut current {
            session.stop_clock(now);
            (session.is_paused, session.is_hidden) = (false, false);
            if !session.is_unfinished() {
                return session.autosave.delete(self.context.store());
            }
            if self.folder.is_some() && notices.or_warn(self.file(session, place, now)).is_some() {
                // A position in memory would otherwise come back before this newer game.
                self.in_memory.take_if(|held| place == Place::Front && held.game().is_none());
                return;
            }
        }
        let Some(Current::Game(mut pushed_out)) = self.in_memory.replace(current) else { return };
        self.lost += u64::from(self.file(&mut pushed_out, Place::Front, now).is_err());
    }

    fn file(&self, session: &mut Session, place: Place, now: Duration) -> Result<(), FileError> {
        self.autosave(session, now)?;
        self.set_aside(&mut session.autosave, place)
    }

    /// Tries once more to file what is in memory, and counts the games that leaving would lose.
    pub fn count_unsaved(&mut self, now: Duration) -> u64 {
        let mut held = self.in_memory.take();
        let is_unsaved = match &mut held {
            Some(Current::Game(session)) => self.file(session, Place::Front, now).is_err(),
            _ => false,
        };
        self.in_memory = held;
        self.lost + u64::from(is_unsaved)
    }

    /// Sets aside the game that would have been resumed, and returns its journal.
    pub fn set_aside_latest(&mut self) -> Result<Option<Autosave>, FileError> {
        let mut in_play = self.list().into_iter().filter(|listed| is(listed, IN_PLAY));
        let Some(mut latest) =
            in_play.find_map(|it| Autosave::claim(self.context.store(), &it.path).ok()?)
        else {
            return Ok(None);
        };
        self.set_aside(&mut latest, Place::Front)?;
        Ok(Some(latest))
    }

    fn set_aside(&self, autosave: &mut Autosave, place: Place) -> Result<(), FileError> {
        let listed = self.list();
        // Relative to the others, since file times are coarse and clocks can be set back.
        let (now, tick) = (self.context.host.date(), Duration::from_millis(1));
        let rank = match place {
            Place::Front => listed.first().map_or(now, |newest| now.max(newest.modified + tick)),
            Place::Back => listed.last().map_or(now, |oldest| oldest.modified - tick),
        };
        autosave.file_as(SET_ASIDE, rank)?;
        for old in listed.iter().filter(|it| is(it, SET_ASIDE)).skip(MOST_SET_ASIDE) {
            delete_journal(self.context.store(), &old.path);
        }
        Ok(())
    }

    /// Marks every other copy of a game, also one that another instance is playing.
    pub fn mark_helped(&mut self, id: u64, except: Option<&Path>) -> Result<(), FileError> {
        if let Some(Current::Game(held)) = &mut self.in_memory {
            held.is_assisted |= held.id == id;
        }
        let store = self.context.store();
        for Entry { path, .. } in self.list() {
            // Windows lets nobody read a locked file. That game is being played, not waiting.
            if Some(&*path) != except && id_in(store, &path) == Some(id) {
                store.append(&path.with_extension(HELPED), &[])?;
            }
        }
        Ok(())
    }

    /// Takes the first unfinished game that no instance is playing. It fails only if it is stopped.
    pub fn take(
        &mut self,
        wanted: Wanted,
        notices: &mut Notices,
    ) -> Result<Option<Current>, Refusal> {
        if let Some(held) = self.in_memory.take_if(|held| !matches!(wanted, Wanted::Game(id) if held.session().ok().is_none_or(|it| it.id != id))) {
            return Ok(Some(held));
        }
        let is_wanted = |it: &Entry| match wanted {
            Wanted::InPlay => is(it, IN_PLAY),
            Wanted::Any => true,
            Wanted::Game(id) => id_in(self.context.store(), &it.path) == Some(id),
        };
        for listed in self.list().into_iter().filter(is_wanted) {
            match open(&listed.path, &self.context, notices) {
                Ok(Some(session)) => return Ok(Some(session.into())),
                Ok(None) => {}
                Err(stopped @ Refusal::Solve(SolveError::Stopped)) => return Err(stopped),
                Err(Refusal::CannotRead(error)) => _ = notices.or_warn::<()>(Err(error)),
                Err(cause) => notices.push(Notice::CannotResume { path: listed.path, cause }),
            }
        }
        Ok(None)
    }
}

fn id_in(store: &dyn Store, journal: &Path) -> Option<u64> {
    let start = store.read_up_to(journal, 256).ok()?;
    Some(Journal::read(&start).ok()?.notes().id)
}

fn open(path: &Path, context: &Context, notices: &mut Notices) -> Result<Option<Session>, Refusal> {
    let store = context.store();
    let Some(mut autosave) = Autosave::claim(store, path).map_err(Refusal::CannotRead)? else {
        return Ok(None);
    };
    let bytes = autosave.read().map_err(Refusal::CannotRead)?;
    let (resumed, bytes) =
        context.run_stoppable(move |context, stop| (resume(&bytes, context, stop), bytes))?;
    let Some(Resumed { game, save, length, damage }) = resumed? else {
        let kept_as = context.set_damaged_aside(path).map_err(Refusal::CannotRead)?;
        notices.push(Notice::Damaged { kept_as });
        return Ok(None);
    };
    if let Some(damage) = &damage {
        let kept_as = context.damaged_name(path);
        store.write(&kept_as, &bytes, Existing::Keep).map_err(Refusal::CannotRead)?;
        notices.push(Notice::PartlyResumed { line: damage.line, kept_as });
    }
    if game.state().is_over() {
        autosave.delete(store);
        return Ok(None);
    }
    autosave.resume(&game, save.notes(), length as u64);
    // In a read-only folder it keeps its name.
    let _ = autosave.file_as(IN_PLAY, context.host.date());
    let mut session = Session::restored(game, &save, &*context.host);
    // Losing moves is as good as an undo.
    if damage.is_some_and(|damage| damage.hides_more) && !session.is_assisted {
        session.is_assisted = true;
        notices.push(Notice::Assisted);
    }
    (session.autosave, session.is_counted) = (autosave, true);
    Ok(Some(session))
}
