//! The unfinished games that are not in hand. The one modified last comes first.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use minesweeper_formats::Journal;
use minesweeper_solver::SolveError;

use super::autosave::{Autosave, HELPED, IN_PLAY, SET_ASIDE, delete_journal};
use super::files;
use super::resuming::{Resumed, resume};
use crate::in_hand::InHand;
use crate::notice::Notices;
use crate::session::Session;
use crate::{Activity, Existing, FileError, Notice, Refusal};

/// The oldest beyond this many are deleted.
const MOST_SET_ASIDE: usize = 100;

pub struct Shelf {
    /// `None` where nothing may be written.
    folder: Option<PathBuf>,
    /// What was replaced last, where it could not go into the folder.
    in_memory: Option<InHand>,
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
}

struct Listed {
    path: PathBuf,
    modified: SystemTime,
}

impl Listed {
    fn is(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|it| it == extension)
    }
}

impl Shelf {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, in_memory: None, lost: 0 }
    }

    fn list(&self) -> Vec<Listed> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let listed = entries.filter_map(|entry| {
            let modified = entry.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?;
            Some(Listed { path: entry.path(), modified })
        });
        let mut listed: Vec<Listed> =
            listed.filter(|it| it.is(IN_PLAY) || it.is(SET_ASIDE)).collect();
        listed.sort_by_key(|it| std::cmp::Reverse(it.modified));
        listed
    }

    /// Brings the journal of a game up to date.
    pub fn autosave(&self, session: &mut Session, now: Duration) -> Result<(), FileError> {
        let Some(folder) = self.folder.as_ref().filter(|_| session.has_begun()) else {
            return Ok(());
        };
        let notes = session.notes(now);
        session.autosave.write(
            folder,
            &session.game,
            notes,
            session.step_times.as_deref().unwrap_or_default(),
        )
    }

    /// Keeps what is worth keeping for `previous`, and deletes the rest.
    pub fn put(&mut self, mut hand: InHand, place: Place, now: Duration, notices: &mut Notices) {
        if let InHand::Game(session) = &mut hand {
            session.stop_clock(now);
            session.is_paused = false;
            if !session.is_unfinished() {
                return session.autosave.delete();
            }
            if self.folder.is_some() && notices.or_warn(self.file(session, place, now)).is_some() {
                // A position in memory would otherwise come back before this newer game.
                self.in_memory.take_if(|held| place == Place::Front && held.game().is_none());
                return;
            }
        }
        let Some(InHand::Game(mut pushed_out)) = self.in_memory.replace(hand) else { return };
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
            Some(InHand::Game(session)) => self.file(session, Place::Front, now).is_err(),
            _ => false,
        };
        self.in_memory = held;
        self.lost + u64::from(is_unsaved)
    }

    /// Sets aside the game that would have been resumed, and returns its journal.
    pub fn set_aside_latest(&mut self) -> Result<Option<Autosave>, FileError> {
        let mut in_play = self.list().into_iter().filter(|listed| listed.is(IN_PLAY));
        let Some(mut latest) = in_play.find_map(|it| Autosave::claim(&it.path).ok()?) else {
            return Ok(None);
        };
        self.set_aside(&mut latest, Place::Front)?;
        Ok(Some(latest))
    }

    fn set_aside(&self, autosave: &mut Autosave, place: Place) -> Result<(), FileError> {
        let listed = self.list();
        // Relative to the others, since file times are coarse and clocks can be set back.
        let (now, tick) = (SystemTime::now(), Duration::from_millis(1));
        let rank = match place {
            Place::Front => listed.first().map_or(now, |newest| now.max(newest.modified + tick)),
            Place::Back => listed.last().map_or(now, |oldest| oldest.modified - tick),
        };
        autosave.file_as(SET_ASIDE, rank)?;
        for old in listed.iter().filter(|it| it.is(SET_ASIDE)).skip(MOST_SET_ASIDE) {
            delete_journal(&old.path);
        }
        Ok(())
    }

    /// Marks every other copy of a game, also one that another instance is playing.
    pub fn mark_helped(&mut self, id: u64, except: Option<&Path>) -> Result<(), FileError> {
        if let Some(InHand::Game(held)) = &mut self.in_memory {
            held.is_assisted |= held.id == id;
        }
        for Listed { path, .. } in self.list() {
            // Windows lets nobody read a locked file. That game is being played, not waiting.
            if Some(&*path) != except && id_in(&path) == Some(id) {
                let mark = path.with_extension(HELPED);
                File::create(&mark).map_err(FileError::at(&mark))?;
            }
        }
        Ok(())
    }

    /// Takes the first unfinished game that no instance is playing. It fails only if it is stopped.
    pub fn take(
        &mut self,
        wanted: Wanted,
        activity: &Activity,
        notices: &mut Notices,
    ) -> Result<Option<InHand>, Refusal> {
        if let Some(held) = self.in_memory.take() {
            return Ok(Some(held));
        }
        for listed in self.list().into_iter().filter(|it| wanted == Wanted::Any || it.is(IN_PLAY)) {
            match open(&listed.path, activity, notices) {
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

fn id_in(journal: &Path) -> Option<u64> {
    let mut start = Vec::new();
    File::open(journal).ok()?.take(256).read_to_end(&mut start).ok()?;
    Some(Journal::read(&start).ok()?.notes().id)
}

fn open(
    path: &Path,
    activity: &Activity,
    notices: &mut Notices,
) -> Result<Option<Session>, Refusal> {
    let Some(mut autosave) = Autosave::claim(path).map_err(Refusal::CannotRead)? else {
        return Ok(None);
    };
    let bytes = autosave.read().map_err(Refusal::CannotRead)?;
    let (resumed, bytes) = activity.in_background(move |stop| (resume(&bytes, stop), bytes))?;
    let Some(Resumed { game, save, length, damage }) = resumed? else {
        let kept_as = files::set_damaged_aside(path).map_err(Refusal::CannotRead)?;
        notices.push(Notice::Damaged { kept_as });
        return Ok(None);
    };
    if let Some(damage) = &damage {
        let kept_as = files::damaged_name(path);
        files::write_atomically(&kept_as, &bytes, Existing::Keep).map_err(Refusal::CannotRead)?;
        notices.push(Notice::PartlyResumed { line: damage.line, kept_as });
    }
    if game.state().is_over() {
        autosave.delete();
        return Ok(None);
    }
    autosave.resume(&game, save.notes(), length as u64);
    // In a read-only folder it keeps its name.
    let _ = autosave.file_as(IN_PLAY, SystemTime::now());
    let mut session = Session::restored(game, &save);
    // Losing moves is as good as an undo.
    if damage.is_some_and(|damage| damage.hides_more) && !session.is_assisted {
        session.is_assisted = true;
        notices.push(Notice::Assisted);
    }
    (session.autosave, session.is_counted) = (autosave, true);
    Ok(Some(session))
}
