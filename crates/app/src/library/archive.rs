//! The finished games. Each is a save, under a title line that sums it up for the list.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use minesweeper_core::{Settings, State};
use minesweeper_formats::{read_settings, write_settings};

use super::results::GameResult;
use crate::host::context::Context;
use crate::play::session::Session;
use crate::{Access, Date, Entry, Existing, FileError};

const MOST_GAMES: usize = 1000;
const MOST_BYTES: u64 = 64 << 20;
/// One game must not push all the others out.
const MOST_BYTES_A_GAME: usize = 8 << 20;

/// A line of `records --games`.
#[derive(Clone)]
pub struct KeptGame {
    pub number: u64,
    pub ended: Date,
    pub settings: Settings,
    pub is_won: bool,
    pub time: Duration,
    /// `None` on a giant board.
    pub solved_bbbv: Option<u64>,
}

impl KeptGame {
    pub fn speed(&self) -> Option<f64> {
        crate::speed(self.solved_bbbv?, self.time)
    }
}

struct Kept {
    number: u64,
    entry: Entry,
}

pub struct Archive {
    context: Context,
    readable: Option<PathBuf>,
    access: Access,
}

impl Archive {
    pub fn new(context: &Context) -> Self {
        let home = context.host.home();
        Self {
            context: context.clone(),
            readable: home.as_ref().map(|home| home.data.join("finished")),
            access: home.map_or(Access::ReadOnly, |home| home.access),
        }
    }

    pub fn path(&self, number: u64) -> Option<PathBuf> {
        Some(self.readable.as_ref()?.join(format!("{number}.save")))
    }

    /// The newest first.
    fn kept(&self) -> Vec<Kept> {
        let entries = self.readable.iter().flat_map(|folder| self.context.store().list(folder));
        let numbered = |entry: Entry| {
            let number: u32 =
                entry.path.file_name()?.to_str()?.strip_suffix(".save")?.parse().ok()?;
            Some(Kept { number: number.into(), entry })
        };
        let mut kept: Vec<Kept> = entries.filter_map(numbered).collect();
        kept.sort_by_cached_key(|it| u64::MAX - it.number);
        kept
    }

    /// The newest first.
    pub fn numbers(&self) -> Vec<u64> {
        self.kept().iter().map(|it| it.number).collect()
    }

    pub fn list(&self, most: usize) -> Vec<KeptGame> {
        self.numbers().into_iter().filter_map(|number| self.summary(number)).take(most).collect()
    }

    fn summary(&self, number: u64) -> Option<KeptGame> {
        let start = self.context.store().read_up_to(&self.path(number)?, 200).ok()?;
        let line = str::from_utf8(start.split(|&byte| byte == b'\n').next()?).ok()?;
        let ["finished", ended, result, time, solved, settings] =
            line.splitn(6, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(KeptGame {
            number,
            ended: Date::at(ended.parse().ok()?, &*self.context.host),
            settings: read_settings(settings).ok()?,
            is_won: result == "won",
            time: Duration::from_millis(time.parse().ok()?),
            solved_bbbv: solved.parse().ok(),
        })
    }

    /// A game that ends again after an undo keeps its number, but its first loss stays as a game
    /// of its own, since that is the one to learn from.
    pub fn keep(
        &self,
        session: &mut Session,
        result: &GameResult,
        now: Duration,
    ) -> Result<(), FileError> {
        if self.access == Access::ReadOnly
            || session.clicks().total() > (MOST_BYTES_A_GAME / 8) as u64
        {
            return Ok(());
        }
        let Some(save) = session.save(now).ok().filter(|it| it.len() <= MOST_BYTES_A_GAME) else {
            return Ok(());
        };
        let game = &session.game;
        let text = format!(
            "finished {} {} {} {} {}\n{save}",
            result.date,
            result.word(),
            result.time.as_millis(),
            result.solved_bbbv.map_or("-".into(), |it| it.to_string()),
            write_settings(game.settings()),
        );
        let (store, kept) = (self.context.store(), self.kept());
        let existing = if session.kept_as.is_some() { Existing::Replace } else { Existing::Keep };
        // Another instance may take a number first.
        for number in
            (session.kept_as.unwrap_or(kept.first().map_or(1, |newest| newest.number + 1))..)
                .take(100)
        {
            let Some(path) = self.path(number) else { break };
            store.create_parent(&path)?;
            match store.write(&path, text.as_bytes(), existing) {
                Err(error) if error.is(ErrorKind::AlreadyExists) => continue,
                written => written?,
            }
            let is_first_loss = game.state() == State::Lost && !session.has_kept_a_loss;
            session.has_kept_a_loss |= is_first_loss;
            session.kept_as = Some(number).filter(|_| !is_first_loss);
            break;
        }
        self.drop_oldest(&kept, text.len() as u64);
        Ok(())
    }

    fn drop_oldest(&self, kept: &[Kept], mut bytes: u64) {
        for (nth, Kept { entry, .. }) in (2..).zip(kept) {
            bytes += entry.length;
            if nth > MOST_GAMES || bytes > MOST_BYTES {
                let _ = self.context.store().remove(&entry.path);
            }
        }
    }
}
