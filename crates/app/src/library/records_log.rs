//! The text of the records: a log of how games began and ended.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use minesweeper_core::Settings;
use minesweeper_formats::{Journal, read_settings, write_settings};

use super::results::{Finished, GameResult};
use crate::{FileCause, FileError, Store};

const SIGNATURE: &str = "minesweeper-records";
/// Version 2 adds graded boards, and 3 results. A line that needs one has the version above it.
const VERSION: u64 = 3;

#[derive(Clone, Copy)]
pub enum Event {
    /// The first reveal of a game that had no help so far. Other games are never counted.
    Began(Settings),
    Won {
        time: Duration,
        bbbv: u64,
    },
    Lost,
    /// Counts as a loss, unless the game is brought back and won.
    Abandoned,
    /// The end of any game, whether it counts or not. It follows the `Won` or `Lost` of one that does.
    Ended(GameResult),
}

impl Event {
    pub fn line(self, name: &str) -> String {
        match self {
            Self::Began(settings) if settings.logic().is_some() => {
                format!("{SIGNATURE} 2\n{name} began {}\n", write_settings(settings))
            }
            Self::Began(settings) => format!("{name} began {}\n", write_settings(settings)),
            Self::Won { time, bbbv } => format!("{name} won {} {bbbv}\n", time.as_millis()),
            Self::Ended(result) => format!("{SIGNATURE} 3\n{name} ended {}\n", result.write()),
            Self::Lost => format!("{name} lost\n"),
            Self::Abandoned => format!("{name} abandoned\n"),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        Some(match first_word(text) {
            ("began", settings) => Self::Began(read_settings(settings).ok()?),
            ("won", figures) => {
                let (time, bbbv) = first_word(figures);
                Self::Won {
                    time: Duration::from_millis(time.parse().ok()?),
                    bbbv: bbbv.parse().ok()?,
                }
            }
            ("ended", result) => Self::Ended(GameResult::read(result)?),
            ("lost", "") => Self::Lost,
            ("abandoned", "") => Self::Abandoned,
            _ => return None,
        })
    }
}

/// The word, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// A game that counts.
pub struct Entry {
    pub settings: Settings,
    pub last: Event,
    /// The line at which it takes its place in a streak.
    pub order: usize,
    /// Of its end, in seconds since 1970, where that is known.
    pub date: Option<u32>,
}

impl Entry {
    /// A game begins once, and its first end stands.
    fn follow(&mut self, event: Event, order: usize) {
        match (self.last, event) {
            (Event::Won { .. } | Event::Lost, _) | (_, Event::Began(_)) => {}
            // It stays the loss that it was, or the wins around it would join into one streak.
            (Event::Abandoned, Event::Lost | Event::Abandoned) => self.last = event,
            _ => (self.last, self.order) = (event, order),
        }
    }
}

pub struct Log {
    pub games: Vec<Entry>,
    /// In the order of their ends.
    pub finished: Vec<Finished>,
    /// The signature and the lines that could be read.
    pub sound: String,
    pub is_damaged: bool,
    /// Whether the file exists and ends in a whole line.
    pub can_append: bool,
}

impl Log {
    pub fn read(store: &dyn Store, path: &Path) -> Result<Self, FileError> {
        let sound = format!("{SIGNATURE} 1\n");
        let mut log = Self {
            games: Vec::new(),
            finished: Vec::new(),
            sound,
            is_damaged: false,
            can_append: false,
        };
        let bytes = match store.read_up_to(path, u64::MAX) {
            Err(error) if error.is(ErrorKind::NotFound) => return Ok(log),
            read => read?,
        };
        let intact = &bytes[..Journal::intact_length(&bytes)];
        let text = String::from_utf8_lossy(intact);
        let (mut is_signed, mut by_name) = (false, HashMap::new());
        // The game whose `won` or `lost` was the last event.
        let mut just_ended: Option<usize> = None;
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        for (order, line) in lines.filter(|line| !line.is_empty()).enumerate() {
            let (name, rest) = first_word(line);
            match (name, rest.parse::<u64>(), Event::parse(rest)) {
                (SIGNATURE, Ok(1..=VERSION), _) => is_signed = true,
                (SIGNATURE, Ok(newer), _) if newer > VERSION => {
                    return Err(FileError { path: path.into(), cause: FileCause::Newer(newer) });
                }
                (_, _, None) => log.is_damaged = true,
                (_, _, Some(event)) => {
                    log.sound += &event.line(name);
                    let (known, before) = (by_name.get(name).copied(), just_ended.take());
                    match (event, known) {
                        (Event::Ended(result), _) => {
                            log.add_result(result, before.filter(|_| before == known))
                        }
                        (_, Some(known)) => {
                            just_ended = log.follow(known, event, order).then_some(known)
                        }
                        (Event::Began(settings), None) => {
                            by_name.insert(name, log.games.len());
                            log.games.push(Entry { settings, last: event, order, date: None });
                        }
                        _ => {}
                    }
                }
            }
        }
        log.is_damaged |= !is_signed;
        log.can_append = intact.len() == bytes.len();
        Ok(log)
    }

    /// Returns whether that was the end of the game.
    fn follow(&mut self, game: usize, event: Event, order: usize) -> bool {
        let entry = &mut self.games[game];
        let (settings, was_over) =
            (entry.settings, matches!(entry.last, Event::Won { .. } | Event::Lost));
        entry.follow(event, order);
        self.finished.push(match event {
            Event::Won { time, bbbv } if !was_over => Finished::Won { settings, time, bbbv },
            Event::Lost if !was_over => Finished::Lost(settings),
            _ => return false,
        });
        true
    }

    /// `of_game` is the game that counts, if this says more of the end before it.
    fn add_result(&mut self, result: GameResult, of_game: Option<usize>) {
        if let Some(game) = of_game {
            self.games[game].date = Some(result.date);
            self.finished.pop();
        }
        self.finished.push(Finished::InFull(result));
    }
}
