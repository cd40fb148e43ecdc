//! The settings that were chosen last, for a start without arguments. Losing them is no news.

use std::path::PathBuf;

use minesweeper_core::Settings;
use minesweeper_formats::{read_settings, write_settings};

use crate::Store;

pub struct LastBoard(pub Option<PathBuf>);

impl LastBoard {
    /// Never for a script, which keeps none.
    pub fn is_missing(&self, store: &dyn Store) -> bool {
        self.0.as_ref().is_some_and(|path| !store.exists(path))
    }

    pub fn read(&self, store: &dyn Store) -> Option<Settings> {
        read_settings(str::from_utf8(&store.read(self.0.as_ref()?).ok()?).ok()?).ok()
    }

    pub fn write(&self, store: &dyn Store, settings: Settings) {
        if let Some(path) = self.0.as_ref().filter(|path| store.create_parent(path).is_ok()) {
            store.write_cache(path, &(write_settings(settings) + "\n"));
        }
    }
}
