use std::time::Duration;

use minesweeper_core::{Game, State};
use minesweeper_formats::Notes;

use crate::store::Slot;

/// A game with what the core leaves to its caller.
pub struct Session {
    pub game: Game,
    pub id: u64,
    pub assisted: bool,
    pub paused: bool,
    /// Its place in the data folder.
    pub slot: Slot,
    /// The time played before `running_since`.
    banked: Duration,
    running_since: Option<Duration>,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let mut notes = Notes::default();
        notes.id = rand::random();
        Self::restored(game, notes, Slot::default())
    }

    pub fn restored(game: Game, notes: Notes, slot: Slot) -> Self {
        let Notes { id, assisted, time, .. } = notes;
        Self { game, id, assisted, paused: false, slot, banked: time, running_since: None }
    }

    pub fn notes(&self, now: Duration) -> Notes {
        let mut notes = Notes::default();
        (notes.id, notes.assisted, notes.time) = (self.id, self.assisted, self.played(now));
        notes
    }

    /// Whether losing it would lose anything.
    pub fn has_begun(&self) -> bool {
        self.game.layout().is_some() || self.game.steps().len() + self.game.undone_steps().len() > 0
    }

    pub fn stop_clock(&mut self, now: Duration) {
        self.banked = self.played(now);
        self.running_since = None;
    }

    /// Runs the clock while the game is being played, and only then.
    pub fn settle_clock(&mut self, now: Duration) {
        self.stop_clock(now);
        if self.game.state() == State::Playing && !self.paused {
            self.running_since = Some(now);
        }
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
