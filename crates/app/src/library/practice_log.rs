//! How practice has gone: a log to which each first try adds a line.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::path::PathBuf;

use minesweeper_solver::Pattern;

use crate::host::context::Context;
use crate::learn::attempt::MistakeId;
use crate::{Attempt, FileCause, FileError, Origin};

const SIGNATURE: &str = "minesweeper-practice";
const VERSION: u64 = 1;

/// A pattern is judged by so many of its latest tries.
const RECENT: usize = 3;

#[derive(Default)]
struct Tally {
    /// For each try, whether it was right.
    tries: HashMap<Pattern, Vec<bool>>,
    solved: HashSet<MistakeId>,
    /// The last moves of the games that have no mistake left, which need no second review.
    cleared: HashSet<MistakeId>,
}

impl Tally {
    /// A line that cannot be read is passed over, and stays in the file.
    fn follow(&mut self, line: &str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [word @ ("right" | "missed"), name] => {
                self.tries.entry(Pattern::named(name)?).or_default().push(word == "right")
            }
            [word @ ("solved" | "cleared"), game, number] => {
                let id = MistakeId { game: game.parse().ok()?, number: number.parse().ok()? };
                if word == "solved" { &mut self.solved } else { &mut self.cleared }.insert(id);
            }
            _ => {}
        }
        Some(())
    }
}

pub struct PracticeLog {
    context: Context,
    /// `None` for a script, and once the file has turned out not to be ours to write.
    path: Option<PathBuf>,
    tally: Tally,
    /// The mistakes that this visit has shown.
    pub seen: HashSet<MistakeId>,
}

impl PracticeLog {
    pub fn new(context: &Context) -> Self {
        let path = context.host.home().and_then(|home| home.writable("practice"));
        Self { context: context.clone(), path, tally: Tally::default(), seen: HashSet::new() }
    }

    /// Reads the file again, since another instance may have added to it.
    pub fn refresh(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path.take() else { return Ok(()) };
        let bytes = match self.context.store().read(&path) {
            Err(error) if error.is(ErrorKind::NotFound) => Vec::new(),
            read => read?,
        };
        let text = String::from_utf8_lossy(&bytes);
        let version =
            text.split_once(SIGNATURE).and_then(|it| it.1.split_whitespace().next()?.parse().ok());
        if let Some(newer) = version.filter(|&it| it > VERSION) {
            return Err(FileError { path, cause: FileCause::Newer(newer) });
        }
        (self.tally, self.path) = (Tally::default(), Some(path));
        text.lines().for_each(|line| _ = self.tally.follow(line));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.tally.tries.is_empty() && self.tally.solved.is_empty()
    }

    /// The pattern with the most recent misses; or else the easiest that is still new; or else
    /// the one that was practised least.
    pub fn weakest(&self) -> Pattern {
        let need = |pattern: &Pattern| {
            let tries = self.tally.tries.get(pattern).map_or(&[][..], Vec::as_slice);
            let misses = tries.iter().rev().take(RECENT).filter(|&&was_right| !was_right).count();
            (std::cmp::Reverse(misses), tries.len() / RECENT)
        };
        Pattern::ALL.iter().copied().min_by_key(need).unwrap_or(Pattern::OneNumber)
    }

    pub fn is_solved(&self, id: MistakeId) -> bool {
        self.tally.solved.contains(&id)
    }

    pub fn is_cleared(&self, last_move: MistakeId) -> bool {
        self.tally.cleared.contains(&last_move)
    }

    /// Without this line things are only slower, so a failure is no news.
    pub fn clear(&mut self, last_move: MistakeId) {
        let _ = self.append(&format!("cleared {} {}", last_move.game, last_move.number));
    }

    pub fn add(&mut self, attempt: &Attempt) -> Result<(), FileError> {
        match (attempt.origin, attempt.is_right() && !attempt.was_helped) {
            _ if !attempt.is_first_try => Ok(()),
            (Origin::Pattern(pattern), true) => self.append(&format!("right {pattern}")),
            (Origin::Pattern(pattern), false) => self.append(&format!("missed {pattern}")),
            (Origin::Mistake { id, .. }, true) => {
                self.append(&format!("solved {} {}", id.game, id.number))
            }
            (Origin::Mistake { .. }, false) => Ok(()),
        }
    }

    fn append(&mut self, line: &str) -> Result<(), FileError> {
        self.tally.follow(line);
        let Some(path) = &self.path else { return Ok(()) };
        let store = self.context.store();
        store.create_parent(path)?;
        let is_new = store.entry(path).is_none_or(|it| it.length == 0);
        let signature = if is_new { format!("{SIGNATURE} {VERSION}") } else { String::new() };
        // The break comes first, so that a last line without one stays a line of its own.
        store.append(path, format!("{signature}\n{line}").as_bytes())
    }
}
