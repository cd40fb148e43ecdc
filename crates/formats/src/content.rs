//! What reading gives.

use minesweeper_core::{Diagram, Game};

use crate::{Reading, Save};

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// A board that can be played, with whatever the file says is open already.
    Game(Box<Game>),
    /// A position whose mines are not known.
    Position(Diagram),
    /// A saved game, whose board has not been built yet.
    Save(Save),
}

/// What the reader of one format gives.
pub(crate) struct Found {
    pub content: Content,
    pub reading: Reading,
}

impl From<Game> for Found {
    fn from(game: Game) -> Self {
        Self { content: Content::Game(Box::new(game)), reading: Reading::default() }
    }
}
