//! What a front end can ask for. Cells count from 0.

use minesweeper_core::{Cell, Settings, Window};
use minesweeper_formats::Meaning;
use minesweeper_solver::{Pattern, Reach, Strength};

use crate::NewGame;

#[derive(Clone, Debug)]
pub enum Action {
    New(NewGame),
    /// Moves of one kind, as one step.
    Play(MoveKind, Vec<Area>),
    Undo,
    Redo,
    Restart,
    Pause,
    Resume,
    Show(Option<Cell>),
    /// The number after this cell that still has covered neighbours without a flag.
    NextNumber(Cell),
    /// The nearest such number.
    NearestNumber,
    Overview,
    Look(Cell),
    LookAlong(Line),
    LookAtNumbers,
    Stats(Secrets),
    /// The stats of a game that has just ended, without those that could keep the player waiting.
    Score,
    Hint(Depth),
    Why(Cell),
    /// With no topic, the one that is being practised, or else the one that needs it most.
    Practice(Option<Topic>),
    /// For one cell, or for the board.
    Odds(Option<Cell>),
    Auto(Reach),
    Save(Target),
    Load(Load),
    Export(Target),
    Share,
    Previous,
    Records,
    /// The latest finished games.
    Games,
    Review(ReviewRequest),
    /// All the preferences, or the one with this name.
    Preferences(Option<String>),
    Set {
        name: String,
        value: String,
    },
    Generate(Generate),
    Simulate(Simulate),
    Quit,
}

impl Action {
    /// These show nothing of the board.
    pub(crate) fn works_while_paused(&self) -> bool {
        use Action::*;
        matches!(
            self,
            New(_)
                | Load(_)
                | Previous
                | Save(_)
                | Records
                | Games
                | Review(_)
                | Practice(_)
                | Preferences(_)
                | Set { .. }
                | Generate(_)
                | Simulate(_)
                | Stats(Secrets::AfterTheEnd | Secrets::Always)
                | Pause
                | Resume
                | Quit
        )
    }
}

/// What `practice` drills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// Whichever pattern needs it most.
    Weakest,
    Pattern(Pattern),
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveKind {
    Reveal,
    Flag,
    Unflag,
    Chord,
    /// A chord on a cell that is open, and otherwise a reveal.
    RevealOrChord,
}

#[derive(Clone, Copy, Debug)]
pub enum Area {
    Cell(Cell),
    /// Its cells that the move does not suit are passed over.
    Range(Window),
}

#[derive(Clone, Copy, Debug)]
pub enum Line {
    Row(u32),
    Column(u32),
}

/// When `stats` tells the figures that give the layout away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Secrets {
    AfterTheEnd,
    /// For a script, which is told everything, even during a pause.
    Always,
    Now,
}

/// How much a hint says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    /// Only where to look.
    Nudge,
    Full,
}

#[derive(Clone, Debug)]
pub struct Load {
    pub source: Source,
    /// The total, for a position that has none.
    pub mines: Option<u64>,
    pub meaning: Option<Meaning>,
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A file name, a game ID or a link.
    Named(String),
    Pasted(String),
}

#[derive(Clone, Debug, Default)]
pub struct ReviewRequest {
    pub game: Reviewed,
    /// The move to stop before, counted from 1.
    pub at: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub enum Reviewed {
    #[default]
    Latest,
    Kept(u64),
    File(String),
}

/// What becomes of a file that is in the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    Keep,
    Replace,
}

/// A file or folder to write.
#[derive(Clone, Debug)]
pub struct Target {
    pub name: String,
    pub existing: Existing,
}

/// Many boards of one kind.
#[derive(Clone, Debug)]
pub struct Series {
    pub settings: Settings,
    pub count: u64,
    pub seed: Option<u64>,
    pub start: Option<Cell>,
    /// `None` for all cores.
    pub threads: Option<u16>,
}

#[derive(Clone, Debug)]
pub struct Generate {
    pub series: Series,
    pub folder: Option<Target>,
}

#[derive(Clone, Debug)]
pub struct Simulate {
    pub series: Series,
    pub strength: Strength,
}
