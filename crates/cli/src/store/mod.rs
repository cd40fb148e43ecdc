//! The data folder: journals of unfinished games, the records and the prompt's history.
//!
//! Nothing here stops play. What goes wrong becomes a warning for the player.

pub mod files;
mod games;
pub mod records;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::reply::Notice;
pub use games::{Queue, Slot, Wanted};

pub struct Store {
    home: PathBuf,
    warnings: Vec<Notice>,
    /// A full disk fails at every move; saying so once is enough.
    has_failed: bool,
}

impl Store {
    pub fn at(home: PathBuf) -> Self {
        Self { home, warnings: Vec::new(), has_failed: false }
    }

    /// In `MINESWEEPER_HOME`, or else in the platform's folder for data.
    pub fn usual() -> Option<Self> {
        let chosen = std::env::var_os("MINESWEEPER_HOME").filter(|path| !path.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "minesweeper")?.data_dir().into());
        chosen.map(PathBuf::from).or_else(usual).map(Self::at)
    }

    /// Where the prompt keeps its lines, if it can.
    pub fn history_file(&mut self) -> Option<PathBuf> {
        fs::create_dir_all(&self.home).ok()?;
        let path = self.home.join("history");
        if fs::read_to_string(&path).is_err_and(|error| error.kind() == io::ErrorKind::InvalidData)
        {
            self.set_damaged_aside(&path).ok()?;
        }
        Some(path)
    }

    fn set_damaged_aside(&mut self, path: &Path) -> io::Result<()> {
        let kept_as = files::damaged_name(path);
        fs::rename(path, &kept_as)?;
        self.warnings.push(Notice::Damaged { kept_as });
        Ok(())
    }

    pub fn take_warnings(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.warnings)
    }

    fn or_warn<T>(&mut self, path: &Path, result: io::Result<T>) -> Option<T> {
        let warn = |error| {
            if !std::mem::replace(&mut self.has_failed, true) {
                self.warnings.push(Notice::CannotKeep { path: path.into(), error });
            }
        };
        result.map_err(warn).ok()
    }
}
