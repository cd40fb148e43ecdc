//! What the app takes from outside, so that tests can stand in for it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::clock::{self, Now};
use crate::store::preferences_file::PreferencesFile;
use crate::{Activity, Preferences};

pub struct Environment {
    /// The time since any fixed moment.
    pub now: Now,
    pub fresh_seed: fn() -> u64,
    pub activity: Arc<Activity>,
    pub home: Option<Home>,
}

/// Where things are kept.
#[derive(Clone)]
pub struct Home {
    pub data: PathBuf,
    pub config: PathBuf,
    pub access: Access,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// A player's: games and records are kept.
    ReadWrite,
    /// A script's: the records can be read, and that is all.
    ReadOnly,
}

impl Environment {
    pub fn real(access: Access) -> Self {
        let now = match access {
            Access::ReadWrite => clock::awake_time(),
            Access::ReadOnly => clock::wall_time(),
        };
        Self { now, fresh_seed: rand::random, activity: Arc::default(), home: Home::usual(access) }
    }
}

impl Home {
    pub fn at(folder: PathBuf, access: Access) -> Self {
        Self { config: folder.clone(), data: folder, access }
    }

    /// In `MINESWEEPER_HOME`, or else in the platform's folders.
    fn usual(access: Access) -> Option<Self> {
        if let Some(chosen) = std::env::var_os("MINESWEEPER_HOME").filter(|it| !it.is_empty()) {
            return Some(Self::at(chosen.into(), access));
        }
        let folders = directories::ProjectDirs::from("", "", "minesweeper")?;
        Some(Self { data: folders.data_dir().into(), config: folders.config_dir().into(), access })
    }

    /// For what must be said before there is an app, which reports any fault in their file.
    pub fn players_preferences() -> Preferences {
        let path = Self::usual(Access::ReadWrite).and_then(|home| home.preferences());
        PreferencesFile::open(path, &mut Default::default()).current
    }

    /// Scripts are the same everywhere, so they have none.
    pub(crate) fn preferences(&self) -> Option<PathBuf> {
        (self.access == Access::ReadWrite).then(|| self.config.join("preferences.toml"))
    }

    /// A path in the data folder, if that may be written.
    pub(crate) fn writable(&self, name: &str) -> Option<PathBuf> {
        (self.access == Access::ReadWrite).then(|| self.data.join(name))
    }
}
