//! How much work a guess may take.

/// How hard the bot thinks about a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// Weighs a few cells, and searches small endgames.
    Fast,
    /// Weighs many cells, and searches large endgames.
    Strong,
}

/// What a strength allows for one guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    pub candidates: usize,
    /// Guesses that are tried one after the other.
    pub depth: usize,
    /// A toss whose walls are less likely than this is ignored.
    pub faintest_toss: f64,
    pub endgame_layouts: f64,
    pub endgame_steps: usize,
}

impl Effort {
    pub fn of(strength: Strength) -> Self {
        match strength {
            Strength::Fast => Self {
                candidates: 3,
                depth: 1,
                faintest_toss: 0.15,
                endgame_layouts: 60.0,
                endgame_steps: 20_000,
            },
            Strength::Strong => Self {
                candidates: 100,
                depth: 2,
                faintest_toss: 0.02,
                endgame_layouts: 1000.0,
                endgame_steps: 5_000_000,
            },
        }
    }
}
