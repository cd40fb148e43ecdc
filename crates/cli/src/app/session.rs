use std::time::Duration;

use minesweeper_core::{Game, State};

/// A game with what the core leaves to its caller.
pub struct Session {
    pub game: Game,
    /// The time played before `running_since`.
    banked: Duration,
    running_since: Option<Duration>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self { game, banked: Duration::ZERO, running_since: None }
    }

    /// Runs the clock while the game is being played, and only then.
    pub fn settle_clock(&mut self, now: Duration) {
        self.banked = self.played(now);
        self.running_since = (self.game.state() == State::Playing).then_some(now);
    }

    /// A fresh attempt starts at 0, while undoing a restart gets its time back.
    pub fn zero_clock(&mut self) {
        self.banked = Duration::ZERO;
    }

    fn played(&self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now - since)
    }

    pub fn time(&self, now: Duration) -> Duration {
        match self.game.state() {
            State::Ready => Duration::ZERO,
            _ => self.played(now),
        }
    }
}
