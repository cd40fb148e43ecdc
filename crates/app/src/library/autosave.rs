//! The journal of one game, locked by the instance that is playing it.
//!
//! The file is created once and then only appended to or cut back. It is never replaced, which
//! Windows refuses while it is open.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use minesweeper_core::{Game, HistoryMark, Step};
use minesweeper_formats::{Journal, Notes};

use super::files;
use crate::FileError;

/// The extension of a game that is resumed at the next start.
pub const IN_PLAY: &str = "game";
/// The extension of a game that was replaced, and waits for `previous`.
pub const SET_ASIDE: &str = "aside";
/// An empty file with this extension says that a copy of the game had help.
pub const HELPED: &str = "helped";

pub struct Autosave {
    /// The game's name in the folder and in the records.
    name: String,
    file: Option<Locked>,
    written: Written,
}

struct Locked {
    file: File,
    path: PathBuf,
}

impl Drop for Locked {
    /// Closing alone would leave the lock with any child process that is being started.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

/// What the file is known to hold.
#[derive(Default)]
struct Written {
    journal: Journal,
    bytes: u64,
    history: HistoryMark,
    steps: usize,
    time: Duration,
    /// Whether something may follow those bytes, from a write that failed.
    has_torn_end: bool,
}

impl Written {
    fn of(game: &Game, notes: Notes, bytes: u64) -> Self {
        Self {
            journal: Journal::resume(game, notes),
            bytes,
            history: game.history_mark(),
            steps: game.steps().len(),
            time: notes.time,
            has_torn_end: false,
        }
    }
}

impl Default for Autosave {
    fn default() -> Self {
        let name = format!("{:016x}", rand::random::<u64>());
        Self { name, file: None, written: Written::default() }
    }
}

impl Autosave {
    /// `None` if another instance has the journal, or has just moved it.
    pub fn claim(path: &Path) -> Result<Option<Self>, FileError> {
        // In a read-only folder the game can still be played on.
        let opened = File::options().read(true).write(true).open(path);
        let file = match opened.or_else(|_| File::open(path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened.map_err(FileError::at(path))?,
        };
        // A file system without locks is no reason to lose the game.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
            return Ok(None);
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Some(Self {
            name: stem.replace(char::is_whitespace, "_"),
            file: Some(Locked { file, path: path.into() }),
            written: Written::default(),
        }))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|locked| &*locked.path)
    }

    pub fn read(&self) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        if let Some(Locked { file, path }) = &self.file {
            io::Read::read_to_end(&mut &*file, &mut bytes).map_err(FileError::at(path))?;
        }
        Ok(bytes)
    }

    /// Takes the first `bytes` of the file to hold this game. The rest goes at the next write.
    pub fn resume(&mut self, game: &Game, notes: Notes, bytes: u64) {
        self.written = Written { has_torn_end: true, ..Written::of(game, notes, bytes) };
    }

    /// Appends what has changed. After a failure, the next call writes that too.
    pub fn write(
        &mut self,
        folder: &Path,
        game: &Game,
        notes: Notes,
        times: &[Duration],
    ) -> Result<(), FileError> {
        let text = self.written.journal.clone().catch_up_timed(game, notes, times);
        match &mut self.file {
            Some(Locked { file, path }) => {
                let was_torn = std::mem::replace(&mut self.written.has_torn_end, true);
                if was_torn {
                    file.set_len(self.written.bytes).map_err(FileError::at(path))?;
                    file.seek(SeekFrom::End(0)).map_err(FileError::at(path))?;
                }
                file.write_all(text.as_bytes()).map_err(FileError::at(path))?;
            }
            None => {
                let path = folder.join(&self.name).with_added_extension(IN_PLAY);
                files::create_parent(&path)?;
                let file = create(&path, text.as_bytes()).map_err(FileError::at(&path))?;
                self.file = Some(Locked { file, path });
            }
        }
        self.written = Written::of(game, notes, self.written.bytes + text.len() as u64);
        Ok(())
    }

    /// The standing moves of the game that the file lacks.
    pub fn moves_behind(&self, game: &Game) -> u64 {
        let kept = game.steps_unchanged_since(self.written.history).min(self.written.steps);
        let moves = |step| if let Step::Moves(moves) = step { moves.len() as u64 } else { 1 };
        game.steps().skip(kept).map(moves).sum()
    }

    pub fn written_time(&self) -> Duration {
        self.written.time
    }

    /// Gives the file another extension, and the time by which the shelf is ordered.
    pub fn file_as(&mut self, extension: &str, modified: SystemTime) -> Result<(), FileError> {
        let Some(Locked { file, path }) = &mut self.file else { return Ok(()) };
        let renamed = path.with_extension(extension);
        fs::rename(&path, &renamed).map_err(FileError::at(&renamed))?;
        *path = renamed;
        let _ = file.set_modified(modified);
        Ok(())
    }

    pub fn had_help_elsewhere(&self) -> bool {
        self.path().is_some_and(|path| path.with_extension(HELPED).exists())
    }

    pub fn delete(&mut self) {
        if let Some(path) = self.path() {
            // One that stays is finished, and the next start deletes it.
            delete_journal(path);
        }
        (self.file, self.written) = (None, Written::default());
    }
}

pub fn delete_journal(path: &Path) {
    if fs::remove_file(path).is_ok() {
        let _ = fs::remove_file(path.with_extension(HELPED));
    }
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<File> {
    let draft = files::draft(path, bytes)?;
    // Locked before it has its name, so that no other instance can claim it.
    let _ = draft.as_file().try_lock();
    Ok(draft.persist(path)?)
}
