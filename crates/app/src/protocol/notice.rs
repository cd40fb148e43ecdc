//! What the player should know besides the reply.

use std::path::PathBuf;
use std::time::Duration;

use crate::{FileError, Refusal};

#[derive(Debug)]
pub enum Notice {
    /// Nothing has been played here yet.
    FirstVisit,
    /// The game can no longer set a record.
    Assisted,
    /// So its win has set none.
    NoRecord,
    /// A game under way was put away.
    SetAside,
    BestTime(Duration),
    CannotKeep(FileError),
    Damaged {
        kept_as: PathBuf,
    },
    /// A journal was resumed up to this damaged line.
    PartlyResumed {
        line: usize,
        kept_as: PathBuf,
    },
    CannotResume {
        path: PathBuf,
        cause: Refusal,
    },
    /// Resuming was stopped, and the game waits where it was.
    NotResumed,
    /// One entry of the file was passed over.
    BadPreference {
        path: PathBuf,
        cause: Refusal,
    },
    /// The whole file was.
    NoPreferences(FileError),
}

#[derive(Default)]
pub struct Notices {
    waiting: Vec<Notice>,
    /// A full disk fails at every move; saying so once is enough.
    has_warned: bool,
}

impl Notices {
    pub fn push(&mut self, notice: Notice) {
        self.waiting.push(notice);
    }

    /// Trouble with the data folder never stops play.
    pub fn or_warn<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        let warn = |error| {
            if !std::mem::replace(&mut self.has_warned, true) {
                self.push(Notice::CannotKeep(error));
            }
        };
        result.map_err(warn).ok()
    }

    pub fn take(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.waiting)
    }
}
