use std::fmt;

use minesweeper_core::{BoardError, Game, MoveError};

use crate::{Format, MAX_BYTES};

/// The broad cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The bytes are in no format that is read here.
    Unsupported,
    /// They are cut short or ambiguous, or contradict themselves.
    Malformed,
    /// They were written by a later release.
    NewerVersion,
    /// They pass a stated limit.
    TooLarge,
    /// The board does not fit in memory.
    OutOfMemory,
}

/// Why bytes could not be read. Its message is plain ASCII, whatever the bytes held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    cause: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), line: None, column: None }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// The broad cause.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

pub(crate) fn malformed(cause: impl Into<String>) -> ReadError {
    ReadError::new(ReadErrorKind::Malformed, cause)
}

pub(crate) fn unsupported(cause: impl Into<String>) -> ReadError {
    ReadError::new(ReadErrorKind::Unsupported, cause)
}

/// A character of a file, fit to stand in a message.
pub(crate) fn shown(symbol: char) -> String {
    match symbol {
        '!'..='~' => format!("`{symbol}`"),
        _ => format!("the character U+{:04X}", u32::from(symbol)),
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::OutOfMemory => Self::new(ReadErrorKind::OutOfMemory, error.to_string()),
            BoardError::OffBoard(cell) => malformed(format!(
                "row {}, column {} is outside the board",
                u64::from(cell.row) + 1,
                u64::from(cell.col) + 1
            )),
            _ => malformed(error.to_string()),
        }
    }
}

/// Why something cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no room for a board of this size.
    #[error("the {format} format holds at most {longest_side} cells a side")]
    Side {
        /// The format that was asked for.
        format: Format,
        /// The most rows or columns that it holds.
        longest_side: u32,
    },
    /// The format has no room for so many cells.
    #[error("the {format} format holds at most {most_cells} cells")]
    Cells {
        /// The format that was asked for.
        format: Format,
        /// The most cells that it holds.
        most_cells: u64,
    },
    /// The result would be longer than [`MAX_BYTES`].
    #[error("the file would be larger than {} MiB, the most that can be loaded", MAX_BYTES >> 20)]
    Length,
    /// Loading the game would mean clearing too many cells: see [`write_save`](crate::write_save).
    #[error("a board this large, restarted this often, would take too long to load")]
    Restarts,
}

pub(crate) fn check_length(bytes: u64) -> Result<(), WriteError> {
    if bytes > MAX_BYTES as u64 { Err(WriteError::Length) } else { Ok(()) }
}

impl From<MoveError> for ReadError {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::OffBoard(cell) => BoardError::OffBoard(cell).into(),
            MoveError::OutOfMemory => BoardError::OutOfMemory.into(),
            MoveError::HistoryFull => too_many_moves(),
            _ => malformed("this move cannot be played on this board"),
        }
    }
}

pub(crate) fn too_many_moves() -> ReadError {
    let cause = format!("a game holds at most {} moves", Game::MAX_MOVES);
    ReadError::new(ReadErrorKind::TooLarge, cause)
}
