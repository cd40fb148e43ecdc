//! Minesweeper boards, positions and saved games, from bytes and to bytes.
//!
//! [`read`] recognises every [`Format`] by its content. Nothing here touches a file.
//!
//! ```
//! use minesweeper_formats::{Content, read, write_grid};
//!
//! let loaded = read(b"3x2:u20", None)?;
//! let Content::Game(game) = loaded.into_content() else { panic!("an ID holds a game") };
//! assert_eq!(write_grid(game.layout().unwrap())?, "..*\n...\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod bitmap;
mod bytes;
mod detect;
mod error;
mod format;
mod grid;
mod mbf;
mod mine;
mod rawvf;
mod replay;
mod save;
mod tatham;
mod text;

pub use detect::{Content, Loaded, read};
pub use error::{ReadError, ReadErrorKind, WriteError};
pub use format::Format;
pub use grid::write_grid;
pub use mbf::write_mbf;
pub use mine::write_position;
pub use save::{Journal, Notes, Save, write_save};
pub use tatham::{is_tatham_id, write_tatham_id};

/// The most bytes that [`read`] takes, and so the most that any writer gives: 128 MiB.
pub const MAX_BYTES: usize = 128 << 20;
