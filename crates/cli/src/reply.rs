//! What an accepted command answers. The board itself is read from the `App`.

use std::time::Duration;

use minesweeper_core::{Cell, Move, Outcome, Step};

pub enum Reply {
    /// The prompt's first screen.
    Welcome,
    Started,
    Played(Played),
    Undone(Stepped),
    Redone {
        step: Stepped,
        opened: u64,
    },
    Restarted,
    AlreadyAtStart,
    Show(Option<Cell>),
    Overview,
    Look(Cell),
    Stats(Stats),
    Help(Option<String>),
    Quit,
}

pub struct Played {
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    /// The mines were laid just now, and left no room for the opening that was asked for.
    pub cramped: bool,
}

/// A step that was undone or redone.
pub enum Stepped {
    Moves(Vec<Move>),
    Restart,
}

impl From<Step<'_>> for Stepped {
    fn from(step: Step<'_>) -> Self {
        match step {
            Step::Moves(moves) => Self::Moves(moves.to_vec()),
            _ => Self::Restart,
        }
    }
}

pub struct Stats {
    pub time: Duration,
    pub moves: u64,
    /// `None` while they would give the layout away.
    pub secrets: Option<Secrets>,
}

pub struct Secrets {
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    /// 3BV a second, for a game that was won.
    pub speed: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Difficulty {
    pub bbbv: u64,
    pub openings: u64,
    pub islands: u64,
}

/// 3BV a second, if the game took any time.
pub fn speed(bbbv: u64, time: Duration) -> Option<f64> {
    (time.as_millis() > 0).then(|| bbbv as f64 / time.as_secs_f64())
}
