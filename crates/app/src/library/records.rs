//! The records: writing the log, and reading it for the figures.

use std::path::{Path, PathBuf};

use minesweeper_core::Settings;

use super::best_times::{BestTimes, Standing};
pub use super::records_log::Event;
use super::records_log::{self, sound_text};
use super::results::{CSV_HEAD, Finished};
use super::tally::{Change, Record, Tallies};
use crate::host::context::Context;
use crate::protocol::notice::Notices;
use crate::{Access, Existing, FileError, Notice};

pub struct Records {
    context: Context,
    readable: Option<PathBuf>,
    writable: Option<PathBuf>,
    /// What could not be written yet.
    waiting: Vec<Waiting>,
    /// That of the latest win, by the name of its game.
    standing: Option<(String, Standing)>,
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
            standing: None,
        }
    }

    pub fn exist(&self) -> bool {
        self.readable.as_ref().is_some_and(|path| self.context.store().exists(path))
    }

    pub fn are_kept(&self) -> bool {
        self.writable.is_some()
    }

    /// Reads the log now, if it has to be read, so that no move has to.
    pub fn prepare(&mut self, notices: &mut Notices) {
        let store = self.context.store();
        if let Some(path) = self.writable.as_ref().filter(|path| store.exists(path)) {
            // Whatever is wrong is told when something has to be written.
            let _ =
                store.lock_beside(path).and_then(|_lock| best_times(&self.context, path, notices));
        }
    }

    /// The smallest boards first.
    pub fn read(&mut self, notices: &mut Notices) -> Result<Vec<Record>, FileError> {
        self.prepare(notices);
        let mut tallies = Tallies::default();
        self.each_event(|name, event| _ = tallies.follow(name, event))?;
        Ok(tallies.into_records(&*self.context.host))
    }

    /// Every finished game, a row each.
    pub fn csv(&mut self, notices: &mut Notices) -> Result<String, FileError> {
        self.prepare(notices);
        let (mut tallies, mut text, mut last_row) = (Tallies::default(), String::from(CSV_HEAD), 0);
        self.each_event(|name, event| {
            let change = tallies.follow(name, event);
            if change == Change::Detailed {
                text.truncate(last_row);
            }
            let finished = match (event, change) {
                (Event::Ended(result), _) => Finished::InFull(result),
                (Event::Won { time, bbbv }, Change::Ended(settings)) => {
                    Finished::Won { settings, time, bbbv }
                }
                (_, Change::Ended(settings)) => Finished::Lost(settings),
                _ => return,
            };
            last_row = text.len();
            text += &finished.csv_row(&*self.context.host);
        })?;
        Ok(text)
    }

    fn each_event(&self, each: impl FnMut(&str, Event)) -> Result<(), FileError> {
        let Some(path) = &self.readable else { return Ok(()) };
        records_log::read(self.context.store(), path, each).map(drop)
    }

    pub fn standing_of(&self, name: &str) -> Option<Standing> {
        self.standing.as_ref().filter(|it| it.0 == name).map(|it| it.1)
    }

    /// The events are written together, so that no other instance comes between them.
    pub fn add(
        &mut self,
        name: &str,
        settings: Option<Settings>,
        events: impl IntoIterator<Item = Event>,
        notices: &mut Notices,
    ) {
        if self.are_kept() {
            self.waiting.extend(events.into_iter().map(|event| Waiting {
                name: name.into(),
                event,
                settings,
            }));
            let written = self.flush(notices);
            notices.or_warn(written);
        }
    }

    pub fn flush(&mut self, notices: &mut Notices) -> Result<(), FileError> {
        let Some(path) = self.writable.as_ref().filter(|_| !self.waiting.is_empty()) else {
            return Ok(());
        };
        let store = self.context.store();
        let _lock = store.lock_beside(path)?;
        let mut best = best_times(&self.context, path, notices)?;
        let lines: String = self.waiting.iter().map(|it| it.event.line(&it.name)).collect();
        store.append(path, lines.as_bytes())?;
        for Waiting { name, event, settings } in self.waiting.drain(..) {
            if let (Event::Won { time, .. }, Some(settings)) = (event, settings)
                && let Some(standing) = best.add(settings, event)
            {
                if standing.rank == Some(1) {
                    notices.push(Notice::BestTime(time));
                }
                self.standing = Some((name, standing));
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
    let (mut summary, mut tallies) = (BestTimes::default(), Tallies::default());
    let log = records_log::read(store, path, |name, event| {
        if let Change::Ended(settings) = tallies.follow(name, event) {
            summary.add(settings, event);
        }
    })?;
    if log.is_damaged {
        let (kept_as, bytes) = (context.damaged_name(path), store.read_up_to(path, u64::MAX)?);
        store.write(&kept_as, &bytes, Existing::Keep)?;
        notices.push(Notice::Damaged { kept_as });
    }
    if log.is_damaged || !log.can_append {
        store.write(path, sound_text(store, path)?.as_bytes(), Existing::Replace)?;
    }
    summary.write(store, path);
    Ok(summary)
}
