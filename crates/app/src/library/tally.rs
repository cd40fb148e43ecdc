//! The figures that the records come to.

use std::time::Duration;

use minesweeper_core::Settings;

use super::records_log::{Entry, Event};
use crate::{Date, Host, speed};

const BEST: usize = 10;
const RECENT: usize = 100;
const AVERAGED: [usize; 2] = [10, 100];

/// The figures for one kind of board.
#[derive(Clone)]
pub struct Record {
    pub settings: Settings,
    pub games: u64,
    pub wins: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The ten best wins by time, and by 3BV/s.
    pub by_time: Vec<Win>,
    pub by_speed: Vec<Win>,
    /// The last hundred wins, the oldest first.
    pub recent: Vec<Win>,
}

#[derive(Clone, Copy)]
pub struct Win {
    pub time: Duration,
    pub speed: Option<f64>,
    /// Old records have none.
    pub date: Option<Date>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Average {
    /// It is of so many of the latest wins.
    pub wins: usize,
    pub time: Duration,
    pub speed: Option<f64>,
}

impl Record {
    pub fn best_time(&self) -> Option<Duration> {
        self.by_time.first().map(|win| win.time)
    }

    pub fn best_speed(&self) -> Option<f64> {
        self.by_speed.first()?.speed
    }

    /// The times of the last eight wins, the oldest first.
    pub fn last_times(&self) -> Vec<Duration> {
        self.latest(8).iter().map(|win| win.time).collect()
    }

    /// Of the last 10 wins and the last 100, or as many as there are.
    pub fn averages(&self) -> Vec<Average> {
        let average = |wins: &[Win]| {
            let speeds: Vec<f64> = wins.iter().filter_map(|win| win.speed).collect();
            Average {
                wins: wins.len(),
                time: wins.iter().map(|win| win.time).sum::<Duration>() / wins.len() as u32,
                speed: (!speeds.is_empty())
                    .then(|| speeds.iter().sum::<f64>() / speeds.len() as f64),
            }
        };
        let spans = AVERAGED.iter().map(|&count| self.latest(count)).filter(|it| !it.is_empty());
        let mut averages: Vec<Average> = spans.map(average).collect();
        averages.dedup();
        averages
    }

    fn latest(&self, count: usize) -> &[Win] {
        &self.recent[self.recent.len().saturating_sub(count)..]
    }
}

/// The games are of one kind, and in the order of their ends.
pub(super) fn tally(games: &[Entry], host: &dyn Host) -> Record {
    let undated = |entry: &Entry| match entry.last {
        Event::Won { time, bbbv } => Some(Win { time, speed: speed(bbbv, time), date: None }),
        _ => None,
    };
    // Only the few that are shown get a date, since finding the local time is slow.
    let dated = |entries: &[&Entry]| -> Vec<Win> {
        let win = |entry: &&Entry| {
            Some(Win { date: entry.date.map(|it| Date::at(it, host)), ..undated(entry)? })
        };
        entries.iter().filter_map(win).collect()
    };
    let mut wins: Vec<&Entry> = games.iter().filter(|entry| undated(entry).is_some()).collect();
    let recent = dated(&wins[wins.len().saturating_sub(RECENT)..]);
    wins.sort_by_cached_key(|entry| undated(entry).map_or(0, |win| win.time.as_millis() as u64));
    let by_time = dated(&wins[..wins.len().min(BEST)]);
    let speed_of = |entry: &Entry| undated(entry).and_then(|win| win.speed).unwrap_or(0.0);
    wins.sort_by_cached_key(|entry| u64::MAX - speed_of(entry).to_bits());
    let streaks = games.split(|entry| undated(entry).is_none()).map(|run| run.len() as u64);
    Record {
        settings: games[0].settings,
        games: games.len() as u64,
        wins: wins.len() as u64,
        streak: streaks.clone().next_back().unwrap_or(0),
        best_streak: streaks.max().unwrap_or(0),
        by_time,
        by_speed: dated(&wins[..wins.len().min(BEST)]),
        recent,
    }
}
