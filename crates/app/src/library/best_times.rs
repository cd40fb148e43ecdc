//! A summary of the records' log, so that no move has to read the log itself.
//!
//! Its last line names the length and the age of the log that it sums up. If that does not fit,
//! the summary is made again, so it can be deleted at any time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use minesweeper_core::Settings;
use minesweeper_formats::{read_settings, write_settings};

use super::records_log::Event;
use crate::Store;

/// A win that is slower than so many others gets no rank.
const RANKED: usize = 100;

#[derive(Default)]
pub struct BestTimes(HashMap<Settings, Wins>);

#[derive(Default)]
struct Wins {
    count: u64,
    /// In milliseconds, the best first.
    fastest: Vec<u64>,
}

/// Where a win stands among those on its kind of board.
#[derive(Clone, Copy)]
pub struct Standing {
    /// From 1, and `None` where it is not among the best.
    pub rank: Option<usize>,
    /// With this one.
    pub wins: u64,
    pub best_before: Option<Duration>,
}

fn beside(log: &Path) -> PathBuf {
    log.with_added_extension("best")
}

fn stamp(store: &dyn Store, log: &Path) -> Option<String> {
    let entry = store.entry(log)?;
    let modified = entry.modified.duration_since(UNIX_EPOCH).ok()?;
    Some(format!("ranks of {} bytes at {}\n", entry.length, modified.as_nanos()))
}

impl BestTimes {
    /// `None` unless the summary fits the log as it is now.
    pub fn read(store: &dyn Store, log: &Path) -> Option<Self> {
        let text = String::from_utf8(store.read(&beside(log)).ok()?).ok()?;
        let entry = |line: &str| {
            let (settings, figures) = line.split_once(':')?;
            let mut figures = figures.split_whitespace().map(|it| it.parse().ok());
            let wins = Wins { count: figures.next()??, fastest: figures.collect::<Option<_>>()? };
            Some((read_settings(settings).ok()?, wins))
        };
        text.strip_suffix(&stamp(store, log)?)?.lines().map(entry).collect::<Option<_>>().map(Self)
    }

    /// Without it things are only slower, so a failure is no news.
    pub fn write(&self, store: &dyn Store, log: &Path) {
        let lines = self.0.iter().map(|(&kind, Wins { count, fastest })| {
            let times: String = fastest.iter().map(|time| format!(" {time}")).collect();
            format!("{}: {count}{times}\n", write_settings(kind))
        });
        store.write_cache(&beside(log), &lines.chain(stamp(store, log)).collect::<String>());
    }

    /// `None` unless the event is a win.
    pub fn add(&mut self, settings: Settings, event: Event) -> Option<Standing> {
        let Event::Won { time, .. } = event else { return None };
        let (wins, time) = (self.0.entry(settings).or_default(), time.as_millis() as u64);
        let best_before = wins.fastest.first().copied().map(Duration::from_millis);
        let place = wins.fastest.partition_point(|&other| other <= time);
        wins.fastest.insert(place, time);
        wins.fastest.truncate(RANKED);
        wins.count = wins.count.saturating_add(1);
        Some(Standing {
            rank: (place < RANKED).then_some(place + 1),
            wins: wins.count,
            best_before,
        })
    }
}
