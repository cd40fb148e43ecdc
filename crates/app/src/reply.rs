//! What an accepted action answers. A reply holds all that its words need.

use std::path::PathBuf;
use std::time::Duration;

use minesweeper_core::{Cell, Move, Outcome, Settings, Square, Step};
use minesweeper_formats::Format;
use minesweeper_solver::{Odds, Reach, Score};

use crate::{Advice, Ending, FileError, Preference, Preferences, Record, Stats};

pub struct Answer {
    pub reply: Reply,
    /// Where the action changed the board and the game is over.
    pub ending: Option<Ending>,
}

pub enum Reply {
    /// The first screen.
    Welcome,
    /// The first screen where a game was left unfinished.
    WelcomeBack,
    Started {
        settings: Settings,
        is_seeded: bool,
    },
    Played(Played),
    /// Flags were put on or taken off a position without a layout.
    Annotated {
        changed: Vec<Cell>,
        last: Option<Cell>,
    },
    Undone(Stepped),
    Redone {
        step: Stepped,
        opened: u64,
    },
    Restarted,
    AlreadyAtStart,
    Paused,
    Resumed,
    Show(Option<Cell>),
    NextNumber(Option<Cell>),
    Overview,
    Look {
        at: Seen,
        neighbours: Vec<Seen>,
    },
    Stats(Stats),
    Hint(Advice),
    Odds {
        odds: Box<Odds>,
        /// No mines are laid, and none will be under the first cell.
        is_start_protected: bool,
    },
    Risk(CellRisk),
    Auto(Automatic),
    Saved(PathBuf),
    Loaded {
        format: Format,
        settings: Settings,
        is_playable: bool,
    },
    Exported {
        path: PathBuf,
        format: Format,
    },
    Shared(String),
    BroughtBack(Settings),
    Records(Vec<Record>),
    Preferences {
        values: Preferences,
        only: Option<Preference>,
        path: PathBuf,
    },
    PreferenceSet {
        preference: Preference,
        value: &'static str,
    },
    Generated {
        codes: Vec<String>,
        folder: Option<PathBuf>,
    },
    Simulated(Simulated),
    Quit(Unsaved),
}

/// Whether a reply makes the game assisted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Help {
    No,
    /// Help after the end changes nothing.
    UnlessOver,
    Yes,
}

impl Reply {
    pub(crate) fn help(&self) -> Help {
        match self {
            Self::Started { is_seeded: true, .. } | Self::Loaded { .. } | Self::Auto(_) => {
                Help::Yes
            }
            Self::Undone(_)
            | Self::Restarted
            | Self::Stats(Stats { spoilers: Some(_), .. })
            | Self::Hint(_)
            | Self::Odds { .. }
            | Self::Risk(_)
            | Self::Exported { .. }
            | Self::Shared(_) => Help::UnlessOver,
            _ => Help::No,
        }
    }

    /// The cell that the player has dealt with.
    pub(crate) fn focus(&self) -> Option<Cell> {
        match self {
            Self::Played(Played { moves, outcome, .. }) => {
                moves[..outcome.made() + outcome.idle().len()].last().map(|last| last.cell())
            }
            Self::Undone(Stepped::Moves(moves))
            | Self::Redone { step: Stepped::Moves(moves), .. } => {
                moves.last().map(|last| last.cell())
            }
            Self::Annotated { last: cell, .. } | Self::Show(cell) | Self::NextNumber(cell) => *cell,
            Self::Hint(advice) => advice.shown_cell().or(advice.numbers().first().copied()),
            Self::Auto(done) => done.hit,
            _ => None,
        }
    }

    /// Whether the board is another than before.
    pub fn changes_the_board(&self) -> bool {
        match self {
            Self::Played(played) => played.outcome.made() > 0,
            Self::Annotated { changed, .. } => !changed.is_empty(),
            Self::Auto(done) => done.changed_anything(),
            Self::Undone(_) | Self::Redone { .. } | Self::Restarted => true,
            _ => self.is_another_game(),
        }
    }

    pub fn is_another_game(&self) -> bool {
        use Reply::*;
        matches!(self, Welcome | WelcomeBack | Started { .. } | Loaded { .. } | BroughtBack(_))
    }
}

pub struct Played {
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    /// What the cell of the first move shows, if it is open.
    pub number: Option<u8>,
    /// The mines were laid just now, and left no room for the opening that was asked for.
    pub had_no_room: bool,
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

#[derive(Clone, Copy)]
pub struct Seen {
    pub cell: Cell,
    pub square: Square,
}

pub struct CellRisk {
    pub cell: Cell,
    pub risk: f64,
    pub is_open: bool,
    pub is_exact: bool,
}

/// What `auto` did.
pub struct Automatic {
    pub reach: Reach,
    pub opened: u64,
    pub flagged: u64,
    pub lifted: u64,
    pub guesses: u64,
    pub hit: Option<Cell>,
    pub end: AutoEnd,
}

impl Automatic {
    pub fn changed_anything(&self) -> bool {
        self.opened + self.flagged + self.lifted > 0 || self.hit.is_some()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum AutoEnd {
    /// Nothing more is within its reach.
    Stuck,
    /// The board is too large, and only a part was played.
    StuckNearby,
    /// In a position without a layout, every flag is right.
    FlagsSet,
    GameOver,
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

/// What leaving now would lose.
#[derive(Default)]
pub struct Unsaved {
    /// The latest moves of the game in hand; 0 where only its clock or an undo is not saved.
    pub moves: Option<u64>,
    /// Games that were replaced.
    pub games: u64,
    /// Ends of games that the records lack.
    pub results: u64,
    pub cause: Option<FileError>,
}
