//! What a replay comes to, whatever its format.

use std::time::Duration;

use minesweeper_core::{Game, Layout, Move, MoveError};

/// A move, and when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// The move.
    pub made: Move,
    /// Since the first reveal.
    pub time: Duration,
}

/// Clicks, whether or not they changed anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clicks {
    /// Reveals.
    pub left: u64,
    /// Flags put on or taken off.
    pub right: u64,
    /// Chords, each counted once however it was made.
    pub chords: u64,
}

impl Clicks {
    /// One click for each move. As in the programs that record replays, flags that were all taken
    /// off again before the first reveal do not count.
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let (mut clicks, mut flags) = (Self::default(), 0i64);
        for made in moves {
            match made {
                Move::Reveal(_) => clicks.left += 1,
                Move::Chord(_) => clicks.chords += 1,
                _ => {
                    flags += if let Move::Flag(_) = made { 1 } else { -1 };
                    clicks.right =
                        if clicks.left == 0 && flags == 0 { 0 } else { clicks.right + 1 };
                }
            }
        }
        clicks
    }

    /// All three kinds.
    pub fn total(self) -> u64 {
        self.left + self.right + self.chords
    }
}

impl std::ops::Add for Clicks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            left: self.left + other.left,
            right: self.right + other.right,
            chords: self.chords + other.chords,
        }
    }
}

/// A layout with timed moves, each of which changed something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) layout: Layout,
    pub(super) moves: Vec<TimedMove>,
    pub(super) clicks: Clicks,
    pub(super) player: String,
}

impl Replay {
    /// The replay of moves that were played on this layout, with a click for each.
    pub fn new(layout: Layout, moves: Vec<TimedMove>) -> Self {
        let clicks = Clicks::of(moves.iter().map(|it| it.made));
        Self { layout, moves, clicks, player: String::new() }
    }

    /// Adds clicks that changed nothing. A file that is written from the replay leaves them out.
    #[must_use]
    pub fn with_wasted_clicks(self, wasted: Clicks) -> Self {
        Self { clicks: self.clicks + wasted, ..self }
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// They stop short of a win or a loss where the recording does, or where it is damaged.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// The clicks that the moves took.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The player's name, which may be empty or hold any character.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// From the first reveal to the last move.
    pub fn time(&self) -> Duration {
        self.moves.last().map_or(Duration::ZERO, |last| last.time)
    }

    /// The game after the last move, with a step for each.
    ///
    /// # Errors
    ///
    /// If a move cannot be played, or the board does not fit in memory.
    pub fn game(&self) -> Result<Game, MoveError> {
        let mut game =
            Game::from_layout(self.layout.clone()).map_err(|_| MoveError::OutOfMemory)?;
        self.moves.iter().try_for_each(|it| game.play(&[it.made]).map(drop))?;
        Ok(game)
    }
}
