//! The settings that were chosen last, for a start without arguments. Losing them is no news.

use std::fs;
use std::path::PathBuf;

use minesweeper_core::Settings;
use minesweeper_formats::{read_settings, write_settings};

use super::files;

pub struct LastBoard(pub Option<PathBuf>);

impl LastBoard {
    pub fn read(&self) -> Option<Settings> {
        read_settings(str::from_utf8(&files::read(self.0.as_ref()?).ok()?).ok()?).ok()
    }

    pub fn write(&self, settings: Settings) {
        if let Some(path) = self.0.as_ref().filter(|path| files::create_parent(path).is_ok()) {
            let _ = fs::write(path, write_settings(settings) + "\n");
        }
    }
}
