//! The finished games. Each is a save, under a title line that sums it up for the list.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use minesweeper_core::{Settings, State};
use minesweeper_formats::{read_settings, write_settings};

use super::files;
use crate::session::Session;
use crate::{Access, Existing, FileError, Home, review};

const MOST_GAMES: usize = 1000;
const MOST_BYTES: u64 = 64 << 20;
/// One game must not push all the others out.
const MOST_BYTES_A_GAME: usize = 8 << 20;

/// A line of `records --games`.
#[derive(Clone)]
pub struct KeptGame {
    pub number: u64,
    pub ended: SystemTime,
    pub settings: Settings,
    pub is_won: bool,
    pub time: Duration,
    /// `None` on a giant board.
    pub solved_bbbv: Option<u64>,
}

pub struct Archive {
    readable: Option<PathBuf>,
    access: Access,
}

impl Archive {
    pub fn new(home: Option<&Home>) -> Self {
        Self {
            readable: home.map(|home| home.data.join("finished")),
            access: home.map_or(Access::ReadOnly, |home| home.access),
        }
    }

    pub fn path(&self, number: u64) -> Option<PathBuf> {
        Some(self.readable.as_ref()?.join(format!("{number}.save")))
    }

    /// The newest first.
    pub fn numbers(&self) -> Vec<u64> {
        let entries = self.readable.iter().flat_map(fs::read_dir).flatten().flatten();
        let number = |entry: fs::DirEntry| {
            entry.file_name().to_str()?.strip_suffix(".save")?.parse::<u32>().ok()
        };
        let mut numbers: Vec<u64> = entries.filter_map(number).map(u64::from).collect();
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        numbers
    }

    pub fn list(&self, most: usize) -> Vec<KeptGame> {
        self.numbers().into_iter().filter_map(|number| self.summary(number)).take(most).collect()
    }

    fn summary(&self, number: u64) -> Option<KeptGame> {
        let mut line = String::new();
        BufReader::new(File::open(self.path(number)?).ok()?.take(200)).read_line(&mut line).ok()?;
        let ["finished", ended, result, time, solved, settings] =
            line.splitn(6, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(KeptGame {
            number,
            ended: UNIX_EPOCH + Duration::from_secs(ended.parse::<u32>().ok()?.into()),
            settings: read_settings(settings).ok()?,
            is_won: result == "won",
            time: Duration::from_millis(time.parse().ok()?),
            solved_bbbv: solved.parse().ok(),
        })
    }

    /// A game that ends again after an undo keeps its number, but its first loss stays as a game
    /// of its own, since that is the one to learn from.
    pub fn keep(&self, session: &mut Session, now: Duration) -> Result<(), FileError> {
        if self.access == Access::ReadOnly
            || session.clicks().total() > (MOST_BYTES_A_GAME / 8) as u64
        {
            return Ok(());
        }
        let Some(save) = session.save(now).ok().filter(|it| it.len() <= MOST_BYTES_A_GAME) else {
            return Ok(());
        };
        let game = &session.game;
        let solved =
            review::is_modest(game).then(|| game.solved_bbbv(&AtomicBool::new(false))).flatten();
        let text = format!(
            "finished {} {} {} {} {}\n{save}",
            UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            if game.state() == State::Won { "won" } else { "lost" },
            session.time(now).as_millis(),
            solved.map_or("-".into(), |it| it.to_string()),
            write_settings(game.settings()),
        );
        let numbers = self.numbers();
        let existing = if session.kept_as.is_some() { Existing::Replace } else { Existing::Keep };
        // Another instance may take a number first.
        for number in
            (session.kept_as.unwrap_or(numbers.first().map_or(1, |newest| newest + 1))..).take(100)
        {
            let Some(path) = self.path(number) else { break };
            files::create_parent(&path)?;
            match files::write_atomically(&path, text.as_bytes(), existing) {
                Err(error) if error.is(ErrorKind::AlreadyExists) => continue,
                written => written?,
            }
            let is_first_loss = game.state() == State::Lost && !session.has_kept_a_loss;
            session.has_kept_a_loss |= is_first_loss;
            session.kept_as = Some(number).filter(|_| !is_first_loss);
            break;
        }
        self.drop_oldest(&numbers, text.len() as u64);
        Ok(())
    }

    fn drop_oldest(&self, numbers: &[u64], mut bytes: u64) {
        for (nth, path) in (2..).zip(numbers.iter().filter_map(|&number| self.path(number))) {
            bytes += fs::metadata(&path).map_or(0, |it| it.len());
            if nth > MOST_GAMES || bytes > MOST_BYTES {
                let _ = fs::remove_file(path);
            }
        }
    }
}
