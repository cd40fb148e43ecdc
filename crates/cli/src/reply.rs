//! What an accepted command answers. The board itself is read from the `App`.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use minesweeper_core::{Cell, Move, Outcome, Settings, Step};
use minesweeper_formats::{Format, ReadError};
use minesweeper_solver::{Hint, Odds, Reach, Score};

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
    Hint(Advice),
    /// For one cell, or for the board.
    Odds {
        odds: Box<Odds>,
        cell: Option<Cell>,
    },
    Auto(Automatic),
    Generated {
        codes: Vec<String>,
        folder: Option<PathBuf>,
    },
    Simulated(Simulated),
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
    pub review: Option<Review>,
}

/// How things stood before a move that lost.
pub struct Review {
    pub fatal_risk: f64,
    pub safest: Cell,
    pub lowest_risk: f64,
    pub is_exact: bool,
}

pub enum Advice {
    /// No mines are laid, and the rules keep the first cell clear.
    Start(Cell),
    Full {
        hint: Hint,
        safest: Option<Safest>,
    },
    /// Only where to look.
    Nudge(Hint),
}

/// The cell with the lowest risk, where the best guess is another.
pub struct Safest {
    pub cell: Cell,
    pub risk: f64,
}

impl Advice {
    pub fn hint(&self) -> Option<&Hint> {
        match self {
            Self::Start(_) => None,
            Self::Full { hint, .. } | Self::Nudge(hint) => Some(hint),
        }
    }

    pub fn cell(&self) -> Cell {
        match self {
            Self::Start(cell) => *cell,
            Self::Full { hint, .. } | Self::Nudge(hint) => hint.cell(),
        }
    }

    /// The numbers that the advice speaks of.
    pub fn numbers(&self) -> Vec<Cell> {
        let steps = match self {
            Self::Start(_) => &[],
            Self::Full { hint, .. } => hint.proof(),
            Self::Nudge(hint) => hint.proof().last().map_or(&[][..], std::slice::from_ref),
        };
        let mut cells: Vec<Cell> =
            steps.iter().flat_map(|it| it.clues()).map(|clue| clue.cell()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// What `auto` did.
pub struct Automatic {
    pub reach: Reach,
    pub opened: u64,
    pub flagged: u64,
    pub lifted: u64,
    pub guesses: u64,
    pub end: AutoEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AutoEnd {
    Done,
    /// The board is too large, and only a part was played.
    DoneNearby,
    Stopped,
}

pub struct Simulated {
    pub score: Score,
    pub settings: Settings,
    pub asked: u64,
    pub seed: u64,
    pub time: Duration,
}

impl Simulated {
    pub fn games_per_second(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| self.score.games() as f64 / self.time.as_secs_f64())
    }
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
