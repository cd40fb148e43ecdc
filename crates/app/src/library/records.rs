//! The records: writing the log, and the figures that are worked out from it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use minesweeper_core::Settings;

use super::best_times::BestTimes;
use super::files;
pub use super::records_log::Event;
use super::records_log::{Entry, Log};
use crate::notice::Notices;
use crate::{Access, Existing, FileError, Home, Notice, speed};

const RECENT_WINS: usize = 8;

/// The figures for one kind of board.
#[derive(Clone)]
pub struct Record {
    pub settings: Settings,
    pub games: u64,
    pub wins: u64,
    pub streak: u64,
    pub best_streak: u64,
    pub best_time: Option<Duration>,
    pub best_speed: Option<f64>,
    /// The times of the last few wins, the oldest first.
    pub recent: Vec<Duration>,
}

pub struct Records {
    readable: Option<PathBuf>,
    writable: Option<PathBuf>,
    /// What could not be written yet.
    waiting: Vec<Waiting>,
}

struct Waiting {
    name: String,
    event: Event,
    /// For a win, the kind of board.
    settings: Option<Settings>,
}

impl Records {
    pub fn new(home: Option<&Home>) -> Self {
        let readable = home.map(|home| home.data.join("records"));
        let may_write = home.is_some_and(|home| home.access == Access::ReadWrite);
        Self { writable: readable.clone().filter(|_| may_write), readable, waiting: Vec::new() }
    }

    pub fn are_kept(&self) -> bool {
        self.writable.is_some()
    }

    /// Reads the log now, if it has to be read, so that no move has to.
    pub fn prepare(&mut self, notices: &mut Notices) {
        if let Some(path) = self.writable.as_ref().filter(|path| path.exists()) {
            // Whatever is wrong is told when something has to be written.
            let _ = lock(path).and_then(|_lock| best_times(path, notices));
        }
    }

    /// The smallest boards first.
    pub fn read(&mut self, notices: &mut Notices) -> Result<Vec<Record>, FileError> {
        self.prepare(notices);
        let Some(path) = &self.readable else { return Ok(Vec::new()) };
        let mut ended = Log::read(path)?.games;
        ended.retain(|game| !matches!(game.last, Event::Began(_)));
        let kind = |it: Settings| {
            (
                it.size().cells(),
                it.size().rows(),
                it.mines(),
                it.no_guess(),
                it.logic(),
                it.first() as u8,
            )
        };
        ended.sort_by_key(|entry| (kind(entry.settings), entry.order));
        Ok(ended.chunk_by(|a, b| a.settings == b.settings).map(tally).collect())
    }

    pub fn add(
        &mut self,
        name: &str,
        settings: Option<Settings>,
        event: Event,
        notices: &mut Notices,
    ) {
        if self.are_kept() {
            self.waiting.push(Waiting { name: name.into(), event, settings });
            let written = self.flush(notices);
            notices.or_warn(written);
        }
    }

    pub fn flush(&mut self, notices: &mut Notices) -> Result<(), FileError> {
        let Some(path) = self.writable.as_ref().filter(|_| !self.waiting.is_empty()) else {
            return Ok(());
        };
        let _lock = lock(path)?;
        let mut best = best_times(path, notices)?;
        let lines: String = self.waiting.iter().map(|it| it.event.line(&it.name)).collect();
        let log = File::options().append(true).open(path);
        log.and_then(|mut log| log.write_all(lines.as_bytes())).map_err(FileError::at(path))?;
        for Waiting { event, settings, .. } in self.waiting.drain(..) {
            if let (Event::Won { time, .. }, Some(settings)) = (event, settings)
                && best.add(settings, event)
            {
                notices.push(Notice::BestTime(time));
            }
        }
        best.write(path);
        Ok(())
    }

    /// The ends of games that are not in the log.
    pub fn count_unsaved(&self) -> u64 {
        self.waiting.iter().filter(|it| matches!(it.event, Event::Won { .. } | Event::Lost)).count()
            as u64
    }
}

/// While it is held, no other instance writes.
struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn lock(log: &Path) -> Result<Lock, FileError> {
    files::create_parent(log)?;
    let file = File::create(log.with_added_extension("lock")).map_err(FileError::at(log))?;
    // A file system without locks is no reason to keep no records.
    let _ = file.lock();
    Ok(Lock(file))
}

/// Afterwards the log exists and can be appended to. Damage is first copied aside and cut out.
fn best_times(path: &Path, notices: &mut Notices) -> Result<BestTimes, FileError> {
    if let Some(summary) = BestTimes::read(path) {
        return Ok(summary);
    }
    let log = Log::read(path)?;
    if log.is_damaged {
        let (kept_as, bytes) =
            (files::damaged_name(path), fs::read(path).map_err(FileError::at(path))?);
        files::write_atomically(&kept_as, &bytes, Existing::Keep)?;
        notices.push(Notice::Damaged { kept_as });
    }
    if log.is_damaged || !log.can_append {
        files::write_atomically(path, log.sound.as_bytes(), Existing::Replace)?;
    }
    let summary = BestTimes::of(&log);
    summary.write(path);
    Ok(summary)
}

fn tally(games: &[Entry]) -> Record {
    let wins = games.iter().filter_map(|entry| match entry.last {
        Event::Won { time, bbbv } => Some((time, bbbv)),
        _ => None,
    });
    let streaks =
        games.split(|entry| !matches!(entry.last, Event::Won { .. })).map(|run| run.len() as u64);
    Record {
        settings: games[0].settings,
        games: games.len() as u64,
        wins: wins.clone().count() as u64,
        streak: streaks.clone().next_back().unwrap_or(0),
        best_streak: streaks.max().unwrap_or(0),
        recent: wins
            .clone()
            .skip(wins.clone().count().saturating_sub(RECENT_WINS))
            .map(|(time, _)| time)
            .collect(),
        best_time: wins.clone().map(|(time, _)| time).min(),
        best_speed: wins.filter_map(|(time, bbbv)| speed(bbbv, time)).max_by(f64::total_cmp),
    }
}
