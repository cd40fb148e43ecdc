//! The records: a log of how games began and ended, from which the figures are worked out.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use minesweeper_core::{FirstCell, Settings, Size};
use minesweeper_formats::Journal;

use super::files::{self, Existing};
use super::{Slot, Store};
use crate::refusal::Refusal;
use crate::reply::{Notice, speed};

const SIGNATURE: &str = "minesweeper-records";
const VERSION: u64 = 1;

#[derive(Clone, Copy)]
pub enum Event {
    /// The first reveal of a game that had no help so far. Other games are never counted.
    Began(Settings),
    Won {
        time: Duration,
        bbbv: u64,
    },
    Lost,
    /// Counts as a loss, unless the game is brought back and finished.
    Abandoned,
}

/// The figures for one kind of board.
pub struct Record {
    pub settings: Settings,
    pub games: u64,
    pub wins: u64,
    pub streak: u64,
    pub best_streak: u64,
    pub best_time: Option<Duration>,
    pub best_speed: Option<f64>,
}

#[derive(Default)]
pub struct Noted {
    pub is_best_time: bool,
}

impl Event {
    fn line(self, name: &str) -> String {
        match self {
            Self::Began(settings) => {
                let (size, mines) = (settings.size(), settings.mines());
                let rule = if settings.no_guess() {
                    "no-guess".into()
                } else {
                    settings.first().to_string()
                };
                format!("{name} began {} {} {mines} {rule}\n", size.rows(), size.cols())
            }
            Self::Won { time, bbbv } => format!("{name} won {} {bbbv}\n", time.as_millis()),
            Self::Lost => format!("{name} lost\n"),
            Self::Abandoned => format!("{name} abandoned\n"),
        }
    }

    fn parse(words: &[&str]) -> Option<Self> {
        let number = |word: &str| word.parse::<u64>().ok();
        Some(match *words {
            ["began", rows, cols, mines, rule] => {
                let size = Size::new(number(rows)?, number(cols)?).ok()?;
                let settings = Settings::new(size, number(mines)?).ok()?;
                Self::Began(match FirstCell::ALL.iter().find(|first| first.to_string() == rule) {
                    Some(&first) => settings.with_first(first),
                    None => (rule == "no-guess").then(|| settings.with_no_guess())?,
                })
            }
            ["won", time, bbbv] => {
                Self::Won { time: Duration::from_millis(number(time)?), bbbv: number(bbbv)? }
            }
            ["lost"] => Self::Lost,
            ["abandoned"] => Self::Abandoned,
            _ => return None,
        })
    }
}

struct Entry {
    settings: Settings,
    last: Event,
    /// Where `last` stands in the log.
    order: usize,
}

#[derive(Default)]
struct Ledger {
    games: HashMap<String, Entry>,
    /// The lines that could be read.
    sound: String,
    is_damaged: bool,
    /// Whether the file ends in a whole line.
    can_append: bool,
}

impl Ledger {
    fn read(path: &Path) -> io::Result<Self> {
        let mut ledger = Self { sound: format!("{SIGNATURE} {VERSION}\n"), ..Self::default() };
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(ledger),
            read => read?,
        };
        let intact = &bytes[..Journal::intact_length(&bytes)];
        let mut is_signed = false;
        for line in String::from_utf8_lossy(intact).trim_start_matches('\u{feff}').lines() {
            match line.split_whitespace().collect::<Vec<&str>>()[..] {
                [] => {}
                [SIGNATURE, version] if version.parse() == Ok(VERSION) => is_signed = true,
                [SIGNATURE, version] if version.parse().is_ok_and(|it: u64| it > VERSION) => {
                    return Err(io::Error::other(format!(
                        "it is of version {version}; upgrade minesweeper"
                    )));
                }
                [name, ref words @ ..] => match Event::parse(words) {
                    Some(event) => _ = ledger.add(name, event),
                    None => ledger.is_damaged = true,
                },
            }
        }
        ledger.is_damaged |= !is_signed;
        ledger.can_append = intact.len() == bytes.len();
        Ok(ledger)
    }

    /// Returns whether the event counts: a game begins once, and its first end stands.
    fn add(&mut self, name: &str, event: Event) -> bool {
        let settings = match (self.games.get(name), event) {
            (None, Event::Began(settings)) => settings,
            (None, _) | (_, Event::Began(_)) => return false,
            (Some(entry), _) => match (entry.last, event) {
                (Event::Won { .. } | Event::Lost, _) | (Event::Abandoned, Event::Abandoned) => {
                    return false;
                }
                _ => entry.settings,
            },
        };
        self.games.insert(name.into(), Entry { settings, last: event, order: self.sound.len() });
        self.sound += &event.line(name);
        true
    }

    /// The smallest boards first.
    fn records(&self) -> Vec<Record> {
        let mut ended: Vec<&Entry> =
            self.games.values().filter(|it| !matches!(it.last, Event::Began(_))).collect();
        let kind = |it: Settings| {
            (it.size().cells(), it.size().rows(), it.mines(), it.no_guess(), it.first() as u8)
        };
        ended.sort_by_key(|entry| (kind(entry.settings), entry.order));
        ended.chunk_by(|a, b| a.settings == b.settings).map(tally).collect()
    }
}

fn tally(games: &[&Entry]) -> Record {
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
        best_time: wins.clone().map(|(time, _)| time).min(),
        best_speed: wins.filter_map(|(time, bbbv)| speed(bbbv, time)).max_by(f64::total_cmp),
    }
}

impl Store {
    fn records_file(&self) -> PathBuf {
        self.home.join("records")
    }

    pub fn read_records(&self) -> Result<Vec<Record>, Refusal> {
        let path = self.records_file();
        Ledger::read(&path)
            .map(|it| it.records())
            .map_err(|error| Refusal::CannotRead { path, error })
    }

    pub fn mend_and_read_records(&mut self) -> Result<Vec<Record>, Refusal> {
        // What cannot be mended may still be read.
        let _ = self.with_ledger(|_, _| Ok(()));
        self.read_records()
    }

    pub fn note(&mut self, slot: &Slot, event: Event) -> Noted {
        let noted = self.with_ledger(|path, ledger| {
            let settings = ledger.games.get(&slot.name).map(|entry| entry.settings);
            let record = ledger.records().into_iter().find(|it| Some(it.settings) == settings);
            if !ledger.add(&slot.name, event) {
                return Ok(Noted::default());
            }
            match ledger.can_append {
                true => File::options()
                    .append(true)
                    .open(path)?
                    .write_all(event.line(&slot.name).as_bytes())?,
                false => files::write_atomically(path, ledger.sound.as_bytes(), Existing::Replace)?,
            }
            let best = record.and_then(|it| it.best_time).unwrap_or(Duration::MAX);
            let beats = |time: Duration| time.as_millis() < best.as_millis();
            Ok(Noted { is_best_time: matches!(event, Event::Won { time, .. } if beats(time)) })
        });
        self.or_warn(&self.records_file(), noted).unwrap_or_default()
    }

    /// Runs `work` while no other instance can write. Damage is first copied aside and cut out.
    fn with_ledger<T>(
        &mut self,
        work: impl FnOnce(&Path, &mut Ledger) -> io::Result<T>,
    ) -> io::Result<T> {
        let path = self.records_file();
        fs::create_dir_all(&self.home)?;
        let lock = File::create(path.with_added_extension("lock"))?;
        // A file system without locks is no reason to keep no records.
        let _ = lock.lock();
        let mut ledger = Ledger::read(&path)?;
        if ledger.is_damaged {
            let kept_as = files::damaged_name(&path);
            files::write_atomically(&kept_as, &fs::read(&path)?, Existing::Keep)?;
            files::write_atomically(&path, ledger.sound.as_bytes(), Existing::Replace)?;
            self.warnings.push(Notice::Damaged { kept_as });
        }
        work(&path, &mut ledger)
    }
}
