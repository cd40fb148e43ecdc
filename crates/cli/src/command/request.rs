//! From what was typed to what it asks for, given the board in hand.

use minesweeper_app::{
    Action, Depth, Generate, Load, MoveKind, Picture, Preferences, ReviewRequest, Reviewed,
    Secrets, Simulate, Source,
};
use minesweeper_core::Window;
use minesweeper_formats::Meaning;
use minesweeper_solver::{Reach, Strength};

use super::batch::Batch;
use super::cells::Cells;
use super::grammar::Command;
use crate::fault::{Fault, Syntax};

#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Player,
    Script,
}

pub enum Request {
    Act(Action),
    Help(Option<String>),
    Screen,
}

/// What a command is read against.
pub struct Situation<'a> {
    pub picture: Picture<'a>,
    pub audience: Audience,
    pub preferences: Preferences,
    /// The part of the board that was shown last.
    pub window: Window,
    /// The board that was pasted last.
    pub pasted: Option<&'a str>,
}

impl Command {
    pub fn into_request(self, situation: &Situation<'_>) -> Result<Request, Fault> {
        let &Situation { ref picture, audience, preferences, window, pasted } = situation;
        let size = picture.settings.size();
        let play = |kind, cells: Cells| cells.areas(size).map(|areas| Action::Play(kind, areas));
        let checked = "the parser has checked it";
        Ok(Request::Act(match self {
            Self::New(args) => Action::New(args.choices()),
            Self::Bare(cells) if preferences.bare_cell_chords() => {
                play(MoveKind::RevealOrChord, cells)?
            }
            Self::Reveal(cells) | Self::Bare(cells) => play(MoveKind::Reveal, cells)?,
            Self::Flag(cells) => play(MoveKind::Flag, cells)?,
            Self::Unflag(cells) => play(MoveKind::Unflag, cells)?,
            Self::Chord(cells) => play(MoveKind::Chord, cells)?,
            Self::Show(place) => place.shown().expect(checked).action(picture, window)?,
            Self::Overview => Action::Overview,
            Self::Look(place) => place.looked().expect(checked).action(picture)?,
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::Restart => Action::Restart,
            Self::Stats { spoil: true } => Action::Stats(Secrets::Now),
            Self::Stats { .. } if audience == Audience::Script => Action::Stats(Secrets::Always),
            Self::Stats { .. } => Action::Stats(Secrets::AfterTheEnd),
            Self::Save(file) => Action::Save(file.target()),
            Self::Load { file, mines, meaning } => {
                let source =
                    file.map(Source::Named).or(pasted.map(|text| Source::Pasted(text.into())));
                let source =
                    source.ok_or(Fault::Syntax(Syntax::Usage { command: "load".into() }))?;
                let meaning = meaning.map(|it| {
                    if it.eq_ignore_ascii_case("layout") {
                        Meaning::Layout
                    } else {
                        Meaning::Position
                    }
                });
                Action::Load(Load { source, mines, meaning })
            }
            Self::Export(file) => Action::Export(file.target()),
            Self::Share => Action::Share,
            Self::Records { games: false } => Action::Records,
            Self::Records { games: true } => Action::Games,
            Self::Review { file, game, at } => {
                let game =
                    file.map(Reviewed::File).or(game.map(Reviewed::Kept)).unwrap_or_default();
                Action::Review(ReviewRequest { game, at })
            }
            Self::Pause => Action::Pause,
            Self::Resume => Action::Resume,
            Self::Previous => Action::Previous,
            Self::Hint { nudge: false } => Action::Hint(Depth::Full),
            Self::Hint { nudge: true } => Action::Hint(Depth::Nudge),
            Self::Why(cell) => Action::Why(cell.cell(size)?.expect(checked)),
            Self::Practice { topic } => Action::Practice(topic),
            Self::Odds(cell) => Action::Odds(cell.cell(size)?),
            Self::Auto { simple: true, .. } => Action::Auto(Reach::OneNumber),
            Self::Auto { finish: true, .. } => Action::Auto(Reach::Finish(Strength::Strong)),
            Self::Auto { .. } => Action::Auto(Reach::Certain),
            Self::Batch(Batch::Generate(args)) => Action::Generate(Generate {
                series: args.series.of(args.count, picture.settings)?,
                folder: args.folder(),
            }),
            Self::Batch(Batch::Simulate(args)) => Action::Simulate(Simulate {
                series: args.series.of(args.games, picture.settings)?,
                strength: args.strength,
            }),
            Self::Set { name: Some(name), value: Some(value) } => Action::Set { name, value },
            Self::Set { name, .. } => Action::Preferences(name),
            Self::Screen if audience == Audience::Script => return Err(Fault::NoScreen),
            Self::Screen => return Ok(Request::Screen),
            Self::Quit => Action::Quit,
            Self::Help { topic } => return Ok(Request::Help(topic)),
        }))
    }
}
