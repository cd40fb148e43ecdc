//! What an accepted command answers. The board itself is read from the `App`.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use minesweeper_core::{Cell, Move, Outcome, Step};
use minesweeper_formats::{Format, ReadError};

use crate::store::records::Record;

pub enum Reply {
    /// The prompt's first screen.
    Welcome,
    /// The first screen where a game was left unfinished.
    WelcomeBack,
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
    /// Flags were put on or taken off a position without a layout.
    Annotated {
        changed: Vec<Cell>,
    },
    Saved(PathBuf),
    Loaded(Format),
    Exported {
        path: PathBuf,
        format: Format,
    },
    Shared(String),
    Records(Vec<Record>),
    Paused,
    Resumed,
    BroughtBack,
    Help(Option<String>),
    Quit,
}

/// Something that the player should know besides the reply.
#[derive(Debug)]
pub enum Notice {
    /// The game can no longer set a record.
    Assisted,
    /// A game under way was put away.
    SetAside,
    BestTime(Duration),
    CannotKeep {
        path: PathBuf,
        error: io::Error,
    },
    Damaged {
        kept_as: PathBuf,
    },
    CannotResume {
        path: PathBuf,
        error: Option<ReadError>,
    },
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
