//! The text of the records: a log of how games began and ended.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use minesweeper_core::{Guesses, Settings};
use minesweeper_formats::{read_settings, write_settings};

use super::results::GameResult;
use crate::{FileCause, FileError, Store};

const SIGNATURE: &str = "minesweeper-records";
/// Version 2 adds graded boards, and 3 results and fair guesses. A line that needs one has the version above it.
const VERSION: u64 = 3;
const LONGEST_LINE: usize = 1 << 16;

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
            Self::Began(settings) if settings.guesses() != Guesses::Luck => {
                format!("{SIGNATURE} 3\n{name} began {}\n", write_settings(settings))
            }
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

pub struct Condition {
    pub is_damaged: bool,
    /// Whether the file exists and ends in a whole line.
    pub can_append: bool,
}

/// Gives each event with the name of its game, and holds only one line at a time.
pub fn read(
    store: &dyn Store,
    path: &Path,
    mut each: impl FnMut(&str, Event),
) -> Result<Condition, FileError> {
    let mut file = match store.open(path) {
        Err(error) if error.is(ErrorKind::NotFound) => {
            return Ok(Condition { is_damaged: false, can_append: false });
        }
        opened => BufReader::new(opened?),
    };
    let (mut bytes, mut is_signed, mut is_damaged) = (Vec::new(), false, false);
    loop {
        bytes.clear();
        file.by_ref()
            .take(LONGEST_LINE as u64)
            .read_until(b'\n', &mut bytes)
            .map_err(FileError::at(path))?;
        match bytes.last() {
            Some(b'\n') => {}
            _ if bytes.len() == LONGEST_LINE => {
                file.skip_until(b'\n').map_err(FileError::at(path))?;
                is_damaged = true;
                continue;
            }
            // A last line without its end was torn by a crash, which is no damage.
            _ => {
                return Ok(Condition {
                    is_damaged: is_damaged || !is_signed,
                    can_append: bytes.is_empty(),
                });
            }
        }
        let line = String::from_utf8_lossy(&bytes);
        match first_word(line.trim_start_matches('\u{feff}').trim()) {
            ("", _) => {}
            (SIGNATURE, version) if let Ok(version @ 1..) = version.parse() => {
                if version > VERSION {
                    return Err(FileError { path: path.into(), cause: FileCause::Newer(version) });
                }
                is_signed = true;
            }
            (name, rest) if let Some(event) = Event::parse(rest) => each(name, event),
            _ => is_damaged = true,
        }
    }
}

/// The signature, and the lines that can be read.
pub fn sound_text(store: &dyn Store, path: &Path) -> Result<String, FileError> {
    let mut text = format!("{SIGNATURE} 1\n");
    read(store, path, |name, event| text += &event.line(name))?;
    Ok(text)
}
