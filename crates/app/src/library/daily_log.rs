//! The first try at each daily board: a line when it begins, and one when it ends.

use std::collections::HashSet;
use std::path::PathBuf;

use minesweeper_core::Level;

use super::signature::read_log;
use crate::host::context::Context;
use crate::{DailyBoard, Day, FileError};

const SIGNATURE: &str = "minesweeper-daily";
const VERSION: u64 = 1;

/// The file as it was when it was read.
pub struct DailyLog {
    /// `None` for a script.
    path: Option<PathBuf>,
    text: String,
}

impl DailyLog {
    pub fn none() -> Self {
        Self { path: None, text: String::new() }
    }

    pub fn read(context: &Context) -> Result<Self, FileError> {
        let Some(path) = context.host.home().and_then(|home| home.writable("daily")) else {
            return Ok(Self::none());
        };
        Ok(Self { text: read_log(context, &path, SIGNATURE, VERSION)?, path: Some(path) })
    }

    pub fn is_kept(&self) -> bool {
        self.path.is_some()
    }

    /// What each line says of which date. One that cannot be read is passed over.
    fn lines(&self, level: Level) -> impl Iterator<Item = [&str; 3]> {
        self.text.lines().filter_map(move |line| {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [date, name, event, id] if name.parse() == Ok(level) => Some([date, event, id]),
                _ => None,
            }
        })
    }

    /// The ID of the game that was its first try.
    pub fn first_try(&self, board: DailyBoard) -> Option<u64> {
        let wanted = board.date.to_string();
        self.lines(board.level).find_map(|[date, _, id]| id.parse().ok().filter(|_| date == wanted))
    }

    /// Up to today, or up to yesterday while today's try is still to come or to end.
    pub fn streak(&self, level: Level, today: Day) -> u64 {
        let dates = |wanted| -> HashSet<&[u8]> {
            self.lines(level).filter(|it| it[1] == wanted).map(|it| it[0].as_bytes()).collect()
        };
        let (won, lost) = (dates("won"), dates("lost"));
        let is_among =
            |dates: &HashSet<&[u8]>, day: Day| dates.contains(day.to_string().as_bytes());
        let last = if is_among(&won, today) || is_among(&lost, today) {
            Some(today)
        } else {
            today.before()
        };
        std::iter::successors(last, |day| day.before())
            .take_while(|&day| is_among(&won, day))
            .count() as u64
    }

    /// `event` is `began`, `won` or `lost`.
    pub fn add(
        &mut self,
        board: DailyBoard,
        event: &str,
        id: u64,
        context: &Context,
    ) -> Result<(), FileError> {
        let Some(path) = &self.path else { return Ok(()) };
        let start = match self.text.chars().last() {
            None => format!("{SIGNATURE} {VERSION}\n"),
            Some('\n') => String::new(),
            Some(_) => "\n".into(),
        };
        let line = format!("{start}{} {} {event} {id}\n", board.date, board.level);
        self.text += &line;
        context.store().create_parent(path)?;
        context.store().append(path, line.as_bytes())
    }
}
