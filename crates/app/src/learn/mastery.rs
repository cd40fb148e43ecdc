//! How well a skill is known from practice, and when it comes back.

use std::time::Duration;

use minesweeper_solver::Pattern;

/// In days, for each right answer that was due since the last miss. The last goes on.
const WAITS: [u32; 8] = [0, 0, 0, 1, 3, 7, 21, 60];
const DAY: u32 = 24 * 60 * 60;
/// A day is over a little early, so that practice at about the same hour finds it due.
const EARLY: u32 = 4 * 60 * 60;
/// The misses among so many of the latest tries say how urgent a skill is.
const RECENT: usize = 3;
/// A skill is mastered with so many right in a row, most of them quick.
pub const MASTERING_STREAK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Pattern(Pattern),
    /// Finding the best guess of an endgame.
    Guess,
}

impl Skill {
    /// The easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Pattern::ALL.iter().copied().map(Self::Pattern).chain([Self::Guess])
    }

    pub fn name(self) -> &'static str {
        if let Self::Pattern(pattern) = self { pattern.name() } else { "guess" }
    }

    fn quick(self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Pattern(it) if it < Pattern::Chain) {
            10
        } else {
            30
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mastery {
    New,
    /// With so many right in a row.
    Learning(usize),
    /// Right often enough, but not quickly enough.
    Slow,
    Mastered,
}

pub struct Try {
    pub is_right: bool,
    /// Old logs have neither this nor a date.
    pub time: Option<Duration>,
    /// In seconds since 1970.
    pub date: u32,
}

pub struct Learning {
    pub skill: Skill,
    pub tries: Vec<Try>,
    /// The number of tries when the coach last advised it.
    pub advised_at: Option<usize>,
}

impl Learning {
    pub fn mastery(&self) -> Mastery {
        let streak = || self.tries.iter().rev().take(MASTERING_STREAK).take_while(|it| it.is_right);
        let quick =
            streak().filter(|it| it.time.is_some_and(|time| time <= self.skill.quick())).count();
        match streak().count() {
            _ if self.tries.is_empty() => Mastery::New,
            MASTERING_STREAK if 2 * quick > MASTERING_STREAK => Mastery::Mastered,
            MASTERING_STREAK => Mastery::Slow,
            count => Mastery::Learning(count),
        }
    }

    /// The coach's advice starts the schedule again, as a miss does.
    fn is_due(&self, now: u32) -> bool {
        let (mut level, mut due) = (0, 0);
        for it in &self.tries[self.advised_at.unwrap_or(0)..] {
            if !it.is_right || it.date >= due || it.time.is_none() {
                level = if it.is_right { (level + 1).min(WAITS.len() - 1) } else { 0 };
                let wait = (WAITS[level] * DAY).checked_sub(EARLY);
                due = wait.map_or(0, |wait| it.date.saturating_add(wait));
            }
        }
        // Nothing is known of how long ago an old try was.
        due == 0 || due <= now && self.tries.last().is_some_and(|it| it.time.is_some())
    }

    /// The lowest is practised next: what is due, and of that what is missed most, then what has
    /// been begun. With nothing due, it is what has been practised least.
    pub fn urgency(&self, now: u32) -> usize {
        let misses = self.tries.iter().rev().take(RECENT).filter(|it| !it.is_right).count();
        match self.advised_at {
            _ if !self.is_due(now) => RECENT + 3 + self.tries.len(),
            Some(tries) if self.tries.len() < tries + RECENT => 0,
            _ => 1 + RECENT - misses + usize::from(self.tries.is_empty()),
        }
    }
}
