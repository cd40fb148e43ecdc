//! A game with what the core leaves to its caller.

use std::time::Duration;

use minesweeper_core::{Game, State};
use minesweeper_formats::Notes;

use crate::clock::Stopwatch;
use crate::store::autosave::Autosave;

pub struct Session {
    pub game: Game,
    /// The same in every copy of the game.
    pub id: u64,
    pub is_assisted: bool,
    pub is_paused: bool,
    /// Whether the records may be waiting for its end.
    pub is_counted: bool,
    pub autosave: Autosave,
    stopwatch: Stopwatch,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let mut notes = Notes::default();
        notes.id = rand::random();
        Self::with_notes(game, notes)
    }

    pub fn with_notes(game: Game, notes: Notes) -> Self {
        Self {
            game,
            id: notes.id,
            is_assisted: notes.assisted,
            is_paused: false,
            is_counted: false,
            autosave: Autosave::default(),
            stopwatch: Stopwatch::stopped_at(notes.time),
        }
    }

    pub fn notes(&self, now: Duration) -> Notes {
        let mut notes = Notes::default();
        (notes.id, notes.assisted, notes.time) =
            (self.id, self.is_assisted, self.stopwatch.read(now));
        notes
    }

    /// Whether losing it would lose anything.
    pub fn has_begun(&self) -> bool {
        self.game.layout().is_some() || self.game.step(0).is_some()
    }

    pub fn is_unfinished(&self) -> bool {
        self.has_begun() && !self.game.state().is_over()
    }

    /// Runs the clock while the game is being played, and only then.
    pub fn update_clock(&mut self, now: Duration) {
        match self.game.state() {
            State::Playing if !self.is_paused => self.stopwatch.start(now),
            _ => self.stopwatch.stop(now),
        }
    }

    pub fn stop_clock(&mut self, now: Duration) {
        self.stopwatch.stop(now);
    }

    /// A fresh attempt starts at 0, while undoing a restart gets its time back.
    pub fn zero_clock(&mut self) {
        self.stopwatch = Stopwatch::default();
    }

    pub fn time(&self, now: Duration) -> Duration {
        match self.game.state() {
            State::Ready => Duration::ZERO,
            _ => self.stopwatch.read(now),
        }
    }
}
