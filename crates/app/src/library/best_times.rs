//! A summary of the records' log, so that no move has to read the log itself.
//!
//! Its last line names the length and the age of the log that it sums up. If that does not fit,
//! the summary is made again, so it can be deleted at any time.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use minesweeper_core::Settings;
use minesweeper_formats::{read_settings, write_settings};

use super::records_log::{Event, Log};

/// In milliseconds, for each kind of board.
#[derive(Default)]
pub struct BestTimes(HashMap<Settings, u128>);

fn beside(log: &Path) -> PathBuf {
    log.with_added_extension("best")
}

fn stamp(log: &Path) -> Option<String> {
    let metadata = fs::metadata(log).ok()?;
    let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("of {} bytes at {}\n", metadata.len(), modified.as_nanos()))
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
    pub fn read(log: &Path) -> Option<Self> {
        let text = fs::read_to_string(beside(log)).ok()?;
        let entry = |line: &str| {
            let (time, settings) = line.split_once(' ')?;
            Some((read_settings(settings).ok()?, time.parse().ok()?))
        };
        text.strip_suffix(&stamp(log)?)?.lines().map(entry).collect::<Option<_>>().map(Self)
    }

    /// Without it things are only slower, so a failure is no news.
    pub fn write(&self, log: &Path) {
        let lines = self.0.iter().map(|(&kind, time)| format!("{time} {}\n", write_settings(kind)));
        let _ = fs::write(beside(log), lines.chain(stamp(log)).collect::<String>());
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
