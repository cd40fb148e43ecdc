//! The figures that the records come to.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::BuildHasher;
use std::time::Duration;

use minesweeper_core::Settings;

use super::records_log::Event;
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
    /// The days in a row on which the daily board was won, where that is of this kind.
    pub daily_streak: u64,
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

#[derive(Clone, Copy)]
struct Kept {
    /// Among the wins of its kind, from 1.
    number: u64,
    time: Duration,
    speed: Option<f64>,
    /// In seconds since 1970.
    date: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Won,
    Lost,
    /// It was abandoned here, but brought back and won later.
    Moved,
}

/// For one kind of board.
struct Tally {
    settings: Settings,
    outcomes: Vec<Outcome>,
    wins: u64,
    by_time: Vec<Kept>,
    by_speed: Vec<Kept>,
    recent: VecDeque<Kept>,
}

impl Tally {
    fn add_win(&mut self, time: Duration, bbbv: u64) {
        self.wins += 1;
        self.outcomes.push(Outcome::Won);
        let win = Kept { number: self.wins, time, speed: speed(bbbv, time), date: None };
        let rank = |best: &mut Vec<Kept>, stays_ahead: &dyn Fn(&Kept) -> bool| {
            if best.get(BEST - 1).is_none_or(|last| !stays_ahead(last)) {
                best.insert(best.partition_point(stays_ahead), win);
                best.truncate(BEST);
            }
        };
        rank(&mut self.by_time, &|it| it.time <= time);
        rank(&mut self.by_speed, &|it| {
            it.speed > win.speed || it.speed == win.speed && it.time <= time
        });
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(win);
    }

    fn date_last_win(&mut self, date: u32) {
        let kept = self.by_time.iter_mut().chain(&mut self.by_speed).chain(self.recent.back_mut());
        kept.filter(|it| it.number == self.wins).for_each(|it| it.date = Some(date));
    }

    fn into_record(mut self, host: &dyn Host) -> Record {
        // Only the few that are shown get a date, since finding the local time is slow.
        let dated = |kept: Vec<Kept>| {
            let win = |Kept { time, speed, date, .. }| Win {
                time,
                speed,
                date: date.map(|it| Date::at(it, host)),
            };
            kept.into_iter().map(win).collect()
        };
        self.outcomes.retain(|&it| it != Outcome::Moved);
        let streaks = self.outcomes.split(|&it| it == Outcome::Lost).map(|run| run.len() as u64);
        Record {
            daily_streak: 0,
            settings: self.settings,
            games: self.outcomes.len() as u64,
            wins: self.wins,
            streak: streaks.clone().next_back().unwrap_or(0),
            best_streak: streaks.max().unwrap_or(0),
            by_time: dated(self.by_time),
            by_speed: dated(self.by_speed),
            recent: dated(self.recent.into()),
        }
    }
}

/// A game that has begun, and is neither won nor lost.
#[derive(Clone, Copy)]
struct Unfinished {
    kind: usize,
    /// Its place among the outcomes, once it is abandoned.
    place: Option<usize>,
}

/// What an event did to the games that count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    None,
    Ended(Settings),
    /// It says more of the end just before it.
    Detailed,
}

/// The figures so far. Of a finished game it holds a byte, and a hash of its name.
#[derive(Default)]
pub(super) struct Tallies {
    tallies: Vec<Tally>,
    kinds: HashMap<Settings, usize>,
    begun: HashSet<u64>,
    unfinished: HashMap<u64, Unfinished>,
    /// The game and the kind, if the last event was an end.
    just_ended: Option<(u64, usize)>,
}

impl Tallies {
    /// A game begins once, and its first end stands.
    pub fn follow(&mut self, name: &str, event: Event) -> Change {
        let (game, just_ended) = (self.begun.hasher().hash_one(name), self.just_ended.take());
        match (event, self.unfinished.get(&game).copied()) {
            (Event::Began(settings), _) if self.begun.insert(game) => {
                let kind = self.kind_of(settings);
                self.unfinished.insert(game, Unfinished { kind, place: None });
            }
            (Event::Ended(result), _)
                if let Some((_, kind)) = just_ended.filter(|it| it.0 == game) =>
            {
                if result.is_won {
                    self.tallies[kind].date_last_win(result.date);
                }
                return Change::Detailed;
            }
            (Event::Abandoned, Some(Unfinished { kind, place: None })) => {
                let outcomes = &mut self.tallies[kind].outcomes;
                self.unfinished.insert(game, Unfinished { kind, place: Some(outcomes.len()) });
                outcomes.push(Outcome::Lost);
            }
            (Event::Won { .. } | Event::Lost, Some(Unfinished { kind, place })) => {
                let tally = &mut self.tallies[kind];
                match (event, place) {
                    (Event::Won { time, bbbv }, _) => {
                        place.into_iter().for_each(|it| tally.outcomes[it] = Outcome::Moved);
                        tally.add_win(time, bbbv);
                    }
                    (_, None) => tally.outcomes.push(Outcome::Lost),
                    // It stays the loss that it was, or the wins around it would join into one streak.
                    (_, Some(_)) => {}
                }
                self.unfinished.remove(&game);
                self.just_ended = Some((game, kind));
                return Change::Ended(tally.settings);
            }
            _ => {}
        }
        Change::None
    }

    fn kind_of(&mut self, settings: Settings) -> usize {
        *self.kinds.entry(settings).or_insert_with(|| {
            let (outcomes, by_time, by_speed, recent) = Default::default();
            self.tallies.push(Tally { settings, outcomes, wins: 0, by_time, by_speed, recent });
            self.tallies.len() - 1
        })
    }

    /// The smallest boards first.
    pub fn into_records(mut self, host: &dyn Host) -> Vec<Record> {
        self.tallies.retain(|it| !it.outcomes.is_empty());
        let keys: [fn(Settings) -> u64; 4] = [
            |it| {
                (it.guesses() as u64) << 24
                    | u64::from(it.no_guess()) << 16
                    | it.logic().map_or(0, |logic| logic as u64 + 1) << 8
                    | it.first() as u64
            },
            |it| it.mines(),
            |it| it.size().rows().into(),
            |it| it.size().cells(),
        ];
        // The last key counts the most.
        keys.into_iter().for_each(|key| self.tallies.sort_by_cached_key(|it| key(it.settings)));
        self.tallies.into_iter().map(|it| it.into_record(host)).collect()
    }
}
