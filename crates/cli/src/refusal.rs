//! Why a command was refused. The wording is in `words`.

use std::io;
use std::path::PathBuf;

use minesweeper_core::{BoardError, MoveError};
use minesweeper_formats::{ReadError, ReadErrorKind, WriteError};
use minesweeper_solver::SolveError;

#[derive(Debug)]
pub enum Refusal {
    Syntax(Syntax),
    /// An earlier command on the line was refused.
    Skipped,
    OutOfRange {
        axis: Axis,
        typed: i64,
        last: u32,
    },
    Board(BoardError),
    Move(MoveError),
    LowMemory {
        needed: u64,
        available: u64,
    },
    NothingToUndo,
    NothingToRedo,
    Paused,
    /// The position has no layout behind it.
    Analysis,
    /// The mines are not laid yet.
    NoLayout,
    NoPrevious,
    CannotRead {
        path: PathBuf,
        error: io::Error,
    },
    CannotWrite {
        path: PathBuf,
        error: io::Error,
    },
    Exists(PathBuf),
    Unreadable {
        source: String,
        error: ReadError,
    },
    Unwritable(WriteError),
    UnknownExtension,
    TooLargeToShare,
    TooManyBoards {
        most: u64,
    },
    NoGuessNeedsOpening,
    NoThreads,
    Solve(SolveError),
}

#[derive(Clone, Copy, Debug)]
pub enum Axis {
    Row,
    Column,
}

/// A fault that refuses its whole line.
#[derive(Debug)]
pub enum Syntax {
    LineTooLong,
    NotUtf8,
    UnclosedQuote(char),
    UnknownCommand { word: String, closest: Option<String> },
    Unexpected { command: String, word: String, closest: Option<String> },
    BadValue { command: String, argument: String, value: String },
    Conflict { option: String, other: String },
    Cells { command: String },
    Usage { command: String },
}

impl Refusal {
    /// Scripts depend on these: add to them, but never change one.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Syntax(Syntax::LineTooLong) => "line_too_long",
            Self::Syntax(Syntax::NotUtf8) => "invalid_utf8",
            Self::Syntax(Syntax::UnknownCommand { .. }) => "unknown_command",
            Self::Syntax(_) => "syntax",
            Self::Skipped => "skipped",
            Self::OutOfRange { .. } | Self::Move(MoveError::OffBoard(_)) => "out_of_range",
            Self::LowMemory { .. }
            | Self::NoThreads
            | Self::Board(BoardError::OutOfMemory)
            | Self::Move(MoveError::OutOfMemory) => "out_of_memory",
            Self::Board(_) | Self::NoGuessNeedsOpening => "bad_settings",
            Self::Move(MoveError::Flagged(_)) => "flagged",
            Self::Move(MoveError::GameOver) => "game_over",
            Self::Move(MoveError::HistoryFull) => "history_full",
            Self::Move(_) => "bad_move",
            Self::NothingToUndo => "nothing_to_undo",
            Self::NothingToRedo => "nothing_to_redo",
            Self::Paused => "paused",
            Self::Analysis => "analysis",
            Self::NoLayout => "no_layout",
            Self::NoPrevious => "no_previous",
            Self::CannotRead { .. } | Self::CannotWrite { .. } => "io",
            Self::Exists(_) => "file_exists",
            Self::Unreadable { error, .. } => match error.kind() {
                ReadErrorKind::Unsupported => "unsupported_format",
                ReadErrorKind::NewerVersion => "newer_version",
                ReadErrorKind::TooLarge => "too_large",
                ReadErrorKind::OutOfMemory => "out_of_memory",
                _ => "bad_file",
            },
            Self::UnknownExtension => "unsupported_format",
            Self::Unwritable(_)
            | Self::TooLargeToShare
            | Self::TooManyBoards { .. }
            | Self::Solve(SolveError::TooLarge { .. }) => "too_large",
            Self::Solve(SolveError::NotFound) => "no_board_found",
            Self::Solve(SolveError::Stopped) => "interrupted",
            Self::Solve(SolveError::Cleared) => "game_over",
            Self::Solve(_) => "contradiction",
        }
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}

impl From<WriteError> for Refusal {
    fn from(error: WriteError) -> Self {
        Self::Unwritable(error)
    }
}

impl From<SolveError> for Refusal {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Board(error) => Self::Board(error),
            _ => Self::Solve(error),
        }
    }
}
