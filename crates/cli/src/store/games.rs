//! A journal for each unfinished game, locked by the instance that is playing it.
//!
//! `NAME.game` is resumed at the next start; `NAME.aside` was replaced and waits for `previous`.
//! Among either, the one modified last comes first.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use minesweeper_core::{Game, Size};
use minesweeper_formats::{Journal, Notes, ReadErrorKind};

use super::records::Event;
use super::{Store, files};
use crate::reply::Notice;

const IN_PLAY: &str = "game";
const SET_ASIDE: &str = "aside";

/// The oldest beyond this many are deleted.
const MOST_SET_ASIDE: usize = 100;

/// A game's name in the folder and the records, and its journal once it has one.
pub struct Slot {
    pub(super) name: String,
    /// Holds the lock.
    file: Option<File>,
    /// `None` where the file is missing or may be torn, so that it must be written anew.
    journal: Option<Journal>,
}

impl Default for Slot {
    fn default() -> Self {
        Self { name: format!("{:016x}", rand::random::<u64>()), file: None, journal: None }
    }
}

impl Slot {
    /// Closing alone would leave the lock with any child process that is being started.
    fn release(&mut self) {
        let _ = self.file.take().map(|file| file.unlock());
        self.journal = None;
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.release();
    }
}

/// Where a game goes in the line for `previous`.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    Front,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    InPlay,
    Any,
}

pub struct Found {
    pub game: Game,
    pub notes: Notes,
    pub slot: Slot,
}

struct Listed {
    path: PathBuf,
    modified: SystemTime,
}

impl Listed {
    fn is(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|it| it == extension)
    }

    /// `None` if another instance has it, or has just moved it.
    fn claim(&self) -> io::Result<Option<Slot>> {
        // In a read-only folder the game can still be played on.
        let opened = File::options().read(true).append(true).open(&self.path);
        let file = match opened.or_else(|_| File::open(&self.path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        // A file system without locks is no reason to lose the game.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !self.path.exists() {
            return Ok(None);
        }
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Some(Slot { name, file: Some(file), journal: None }))
    }
}

impl Store {
    fn folder(&self) -> PathBuf {
        self.home.join("games")
    }

    fn path(&self, slot: &Slot, extension: &str) -> PathBuf {
        self.folder().join(&slot.name).with_added_extension(extension)
    }

    /// The newest first.
    fn list(&self) -> Vec<Listed> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let listed = entries.filter_map(|entry| {
            let modified = entry.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?;
            Some(Listed { path: entry.path(), modified })
        });
        let mut listed: Vec<Listed> =
            listed.filter(|it| it.is(IN_PLAY) || it.is(SET_ASIDE)).collect();
        listed.sort_by_key(|it| std::cmp::Reverse(it.modified));
        listed
    }

    /// Appends what has changed in the game.
    pub fn keep(&mut self, slot: &mut Slot, game: &Game, notes: Notes) {
        let path = self.path(slot, IN_PLAY);
        let written = match (&mut slot.file, slot.journal.take()) {
            (Some(file), Some(mut journal)) => {
                file.write_all(journal.catch_up(game, notes).as_bytes()).map(|()| journal)
            }
            _ => self.write_anew(slot, game, notes),
        };
        slot.journal = self.or_warn(&path, written);
    }

    fn write_anew(&self, slot: &mut Slot, game: &Game, notes: Notes) -> io::Result<Journal> {
        fs::create_dir_all(self.folder())?;
        let (path, mut journal) = (self.path(slot, IN_PLAY), Journal::default());
        let draft = files::draft(&path, journal.catch_up(game, notes).as_bytes())?;
        // Locked before it has its name, so that no other instance can claim it.
        let _ = draft.as_file().try_lock();
        slot.file = Some(draft.persist(&path)?);
        Ok(journal)
    }

    pub fn discard(&mut self, slot: &mut Slot) {
        if slot.file.is_some() {
            // One that stays is finished, and the next start deletes it.
            let _ = fs::remove_file(self.path(slot, IN_PLAY));
        }
        slot.release();
    }

    /// Gives the game up. Returns whether all of it is in the folder, for `previous` to find.
    pub fn set_aside(&mut self, slot: &mut Slot, queue: Queue) -> bool {
        self.note(slot, Event::Abandoned);
        slot.journal.is_some() && self.move_aside(slot, queue)
    }

    /// Gives up the game that would have been resumed. Returns whether there was one.
    pub fn set_aside_latest(&mut self) -> bool {
        let in_play = self.list().into_iter().filter(|listed| listed.is(IN_PLAY));
        let Some(mut slot) = { in_play }.find_map(|it| it.claim().ok()?) else { return false };
        self.note(&slot, Event::Abandoned);
        self.move_aside(&mut slot, Queue::Front)
    }

    fn move_aside(&mut self, slot: &mut Slot, queue: Queue) -> bool {
        let (listed, path) = (self.list(), self.path(slot, SET_ASIDE));
        // Relative to the others, since file times are coarse and clocks can be set back.
        let (now, tick) = (SystemTime::now(), Duration::from_millis(1));
        let rank = match queue {
            Queue::Front => listed.first().map_or(now, |newest| now.max(newest.modified + tick)),
            Queue::Back => listed.last().map_or(now, |oldest| oldest.modified - tick),
        };
        let moved = fs::rename(self.path(slot, IN_PLAY), &path);
        if self.or_warn(&path, moved).is_none() {
            return false;
        }
        let _ = slot.file.as_ref().map(|file| file.set_modified(rank));
        slot.release();
        for old in listed.iter().filter(|it| it.is(SET_ASIDE)).skip(MOST_SET_ASIDE) {
            let _ = fs::remove_file(&old.path);
        }
        true
    }

    /// Claims the first unfinished game that no instance is playing.
    pub fn take(&mut self, wanted: Wanted, fits: impl Fn(Size) -> bool) -> Option<Found> {
        let mut listed =
            self.list().into_iter().filter(|it| wanted == Wanted::Any || it.is(IN_PLAY));
        listed.find_map(|listed| {
            let found = self.open(&listed, &fits);
            self.or_warn(&listed.path, found)?
        })
    }

    fn open(&mut self, listed: &Listed, fits: impl Fn(Size) -> bool) -> io::Result<Option<Found>> {
        let Some(mut slot) = listed.claim()? else { return Ok(None) };
        let (path, mut bytes) = (&listed.path, Vec::new());
        slot.file.as_ref().map(|mut file| file.read_to_end(&mut bytes)).transpose()?;
        let restored = match Journal::read(&bytes) {
            Ok(save) if !fits(save.settings().size()) => {
                self.warnings.push(Notice::CannotResume { path: path.clone(), error: None });
                return Ok(None);
            }
            read => read.and_then(|save| Ok((save.restore()?, save.notes()))),
        };
        match restored {
            Ok((game, _)) if game.state().is_over() => _ = fs::remove_file(path),
            Ok((game, notes)) => {
                let renamed = fs::rename(path, self.path(&slot, IN_PLAY));
                // A torn last line goes when the journal is written anew.
                let is_intact = Journal::intact_length(&bytes) == bytes.len();
                slot.journal =
                    (renamed.is_ok() && is_intact).then(|| Journal::resume(&game, notes));
                let _ = slot.file.as_ref().map(|file| file.set_modified(SystemTime::now()));
                return Ok(Some(Found { game, notes, slot }));
            }
            Err(error) if error.kind() == ReadErrorKind::Malformed => {
                self.set_damaged_aside(path)?
            }
            Err(error) => {
                self.warnings.push(Notice::CannotResume { path: path.clone(), error: Some(error) });
            }
        }
        Ok(None)
    }
}
