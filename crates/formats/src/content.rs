//! What reading gives.

use minesweeper_core::{Diagram, Game};

use crate::Save;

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
