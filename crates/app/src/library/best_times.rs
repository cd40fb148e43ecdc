//! A summary of the records' log, so that no move has to read the log itself.
//!
//! Its last line names the length and the age of the log that it sums up. If that does not fit,
//! the summary is made again, so it can be deleted at any time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use minesweeper_core::Settings;
use minesweeper_formats::{read_settings, write_settings};

use super::records_log::{Event, Log};
use crate::Store;

/// In milliseconds, for each kind of board.
#[derive(Default)]
pub struct BestTimes(HashMap<Settings, u128>);

fn beside(log: &Path) -> PathBuf {
    log.with_added_extension("best")
}

fn stamp(store: &dyn Store, log: &Path) -> Option<String> {
    let entry = store.entry(log)?;
    let modified = entry.modified.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("of {} bytes at {}\n", entry.length, modified.as_nanos()))
}

impl BestTimes {
    pub fn of(log: &Log) -> Self {
        let mut times = Self::default();
        for game in &log.games {
            times.add(game.settings, game.last);
        }
        times
    }

    /// `None` unless the summary fits the log as it is now.
    pub fn read(store: &dyn Store, log: &Path) -> Option<Self> {
        let text = String::from_utf8(store.read(&beside(log)).ok()?).ok()?;
        let entry = |line: &str| {
            let (time, settings) = line.split_once(' ')?;
            Some((read_settings(settings).ok()?, time.parse().ok()?))
        };
        text.strip_suffix(&stamp(store, log)?)?.lines().map(entry).collect::<Option<_>>().map(Self)
    }

    /// Without it things are only slower, so a failure is no news.
    pub fn write(&self, store: &dyn Store, log: &Path) {
        let lines = self.0.iter().map(|(&kind, time)| format!("{time} {}\n", write_settings(kind)));
        store.write_cache(&beside(log), &lines.chain(stamp(store, log)).collect::<String>());
    }

    /// Returns whether the event is a win in a new best time.
    pub fn add(&mut self, settings: Settings, event: Event) -> bool {
        let Event::Won { time, .. } = event else { return false };
        let best = self.0.entry(settings).or_insert(u128::MAX);
        let is_better = time.as_millis() < *best;
        *best = time.as_millis().min(*best);
        is_better
    }
}
