//! The records: writing the log, and the figures that are worked out from it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use minesweeper_core::Settings;

use super::best_times::BestTimes;
pub use super::records_log::Event;
use super::records_log::{Entry, Log};
use crate::host::context::Context;
use crate::protocol::notice::Notices;
use crate::{Access, Existing, FileError, Notice, Store, speed};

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
    context: Context,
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
    pub fn new(context: &Context) -> Self {
        let home = context.host.home();
        let readable = home.as_ref().map(|home| home.data.join("records"));
        let may_write = home.is_some_and(|home| home.access == Access::ReadWrite);
        Self {
            context: context.clone(),
            writable: readable.clone().filter(|_| may_write),
            readable,
            waiting: Vec::new(),
        }
    }

    pub fn are_kept(&self) -> bool {
        self.writable.is_some()
    }

    /// Reads the log now, if it has to be read, so that no move has to.
    pub fn prepare(&mut self, notices: &mut Notices) {
        let store = self.context.store();
        if let Some(path) = self.writable.as_ref().filter(|path| store.exists(path)) {
            // Whatever is wrong is told when something has to be written.
            let _ = lock(store, path).and_then(|_lock| best_times(&self.context, path, notices));
        }
    }

    /// The smallest boards first.
    pub fn read(&mut self, notices: &mut Notices) -> Result<Vec<Record>, FileError> {
        self.prepare(notices);
        let Some(path) = &self.readable else { return Ok(Vec::new()) };
        let mut ended = Log::read(self.context.store(), path)?.games;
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
        let store = self.context.store();
        let _lock = lock(store, path)?;
        let mut best = best_times(&self.context, path, notices)?;
        let lines: String = self.waiting.iter().map(|it| it.event.line(&it.name)).collect();
        store.append(path, lines.as_bytes())?;
        for Waiting { event, settings, .. } in self.waiting.drain(..) {
            if let (Event::Won { time, .. }, Some(settings)) = (event, settings)
                && best.add(settings, event)
            {
                notices.push(Notice::BestTime(time));
            }
        }
        best.write(store, path);
        Ok(())
    }

    /// The ends of games that are not in the log.
    pub fn count_unsaved(&self) -> u64 {
        self.waiting.iter().filter(|it| matches!(it.event, Event::Won { .. } | Event::Lost)).count()
            as u64
    }
}

/// While it is held, no other instance writes.
fn lock(store: &dyn Store, log: &Path) -> Result<Box<dyn Send>, FileError> {
    store.create_parent(log)?;
    let lock = store.lock(&log.with_added_extension("lock"));
    lock.map_err(|error| FileError { path: log.into(), ..error })
}

/// Afterwards the log exists and can be appended to. Damage is first copied aside and cut out.
fn best_times(
    context: &Context,
    path: &Path,
    notices: &mut Notices,
) -> Result<BestTimes, FileError> {
    let store = context.store();
    if let Some(summary) = BestTimes::read(store, path) {
        return Ok(summary);
    }
    let log = Log::read(store, path)?;
    if log.is_damaged {
        let (kept_as, bytes) = (context.damaged_name(path), store.read_up_to(path, u64::MAX)?);
        store.write(&kept_as, &bytes, Existing::Keep)?;
        notices.push(Notice::Damaged { kept_as });
    }
    if log.is_damaged || !log.can_append {
        store.write(path, log.sound.as_bytes(), Existing::Replace)?;
    }
    let summary = BestTimes::of(&log);
    summary.write(store, path);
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
