//! How a game ended, as a line of the records and as a row of a spreadsheet.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minesweeper_core::{Guesses, Settings, State};
use minesweeper_formats::{read_settings, write_settings};

use crate::host::date::seconds_now;
use crate::learn::review::is_small_enough_to_copy;
use crate::play::session::Session;
use crate::{Date, Host, speed};

#[derive(Clone, Copy)]
pub struct GameResult {
    /// In seconds since 1970.
    pub date: u32,
    pub is_won: bool,
    pub time: Duration,
    /// `None` on a giant board.
    pub bbbv: Option<u64>,
    pub solved_bbbv: Option<u64>,
    pub clicks: u64,
    pub is_assisted: bool,
    pub settings: Settings,
}

/// A finished game. Versions 1 and 2 of the records know little of one.
pub enum Finished {
    InFull(GameResult),
    Won { settings: Settings, time: Duration, bbbv: u64 },
    Lost(Settings),
}

impl GameResult {
    pub fn of(session: &Session, host: &dyn Host, now: Duration) -> Self {
        let game = Some(&session.game).filter(|game| is_small_enough_to_copy(game));
        Self {
            date: seconds_now(host),
            is_won: session.game.state() == State::Won,
            time: session.time(now),
            bbbv: game.and_then(|game| Some(game.layout()?.bbbv())),
            solved_bbbv: game.and_then(|game| game.solved_bbbv(&AtomicBool::new(false))),
            clicks: session.clicks().total(),
            is_assisted: session.is_assisted,
            settings: session.game.settings(),
        }
    }

    pub fn word(&self) -> &'static str {
        if self.is_won { "won" } else { "lost" }
    }

    pub fn write(&self) -> String {
        let [bbbv, solved] =
            [self.bbbv, self.solved_bbbv].map(|it| it.map_or("-".into(), |it| it.to_string()));
        let help = if self.is_assisted { "assisted" } else { "alone" };
        let (Self { date, clicks, .. }, time) = (self, self.time.as_millis());
        format!(
            "{date} {} {time} {bbbv} {solved} {clicks} {help} {}",
            self.word(),
            write_settings(self.settings)
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let [
            date,
            end @ ("won" | "lost"),
            time,
            bbbv,
            solved,
            clicks,
            help @ ("assisted" | "alone"),
            ref settings @ ..,
        ] = words[..]
        else {
            return None;
        };
        let figure =
            |word: &str| if word == "-" { Some(None) } else { word.parse().ok().map(Some) };
        Some(Self {
            date: date.parse().ok()?,
            is_won: end == "won",
            time: Duration::from_millis(time.parse().ok()?),
            bbbv: figure(bbbv)?,
            solved_bbbv: figure(solved)?,
            clicks: clicks.parse().ok()?,
            is_assisted: help == "assisted",
            settings: read_settings(&settings.join(" ")).ok()?,
        })
    }
}

pub const CSV_HEAD: &str = "date,rows,cols,mines,rule,result,seconds,bbbv,bbbv_solved,bbbv_per_second,clicks,efficiency,assisted,guesses\n";

impl Finished {
    /// No field holds text from outside, so none needs quotes.
    pub fn csv_row(&self, host: &dyn Host) -> String {
        let (settings, word, time, bbbv, solved) = match *self {
            Self::InFull(it) => (it.settings, it.word(), Some(it.time), it.bbbv, it.solved_bbbv),
            Self::Won { settings, time, bbbv } => {
                (settings, "won", Some(time), Some(bbbv), Some(bbbv))
            }
            Self::Lost(settings) => (settings, "lost", None, None, None),
        };
        let full = if let Self::InFull(result) = self { Some(result) } else { None };
        let clicks = full.map(|it| it.clicks);
        let efficiency = solved
            .zip(clicks.filter(|&it| it > 0))
            .map(|(solved, clicks)| solved as f64 / clicks as f64);
        let whole = |number: Option<u64>| number.map(|it| it.to_string());
        let decimal = |number: Option<f64>| number.map(|it| format!("{it:.3}"));
        let fields = [
            full.map(|it| Date::at(it.date, host).local()),
            Some(write_settings(settings.with_guesses(Guesses::Luck)).replace(' ', ",")),
            Some(word.into()),
            decimal(time.map(|it| it.as_secs_f64())),
            whole(bbbv),
            whole(solved),
            decimal(solved.zip(time).and_then(|(solved, time)| speed(solved, time))),
            whole(clicks),
            decimal(efficiency),
            full.map(|it| it.is_assisted.to_string()),
            Some(settings.guesses().to_string()),
        ];
        fields.map(Option::unwrap_or_default).join(",") + "\n"
    }
}
