//! From what was typed to what it asks for, given the board in hand.

use minesweeper_app::{Action, Depth, Generate, Picture, Secrets, Simulate};
use minesweeper_core::{Cell, Move};
use minesweeper_solver::{Reach, Strength};

use super::batch::Batch;
use super::cells::Cells;
use super::grammar::Command;
use crate::fault::Fault;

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

impl Command {
    pub fn into_request(self, picture: &Picture<'_>, audience: Audience) -> Result<Request, Fault> {
        let size = picture.settings.size();
        let play = |cells: Cells, kind: fn(Cell) -> Move| -> Result<Action, Fault> {
            Ok(Action::Play(cells.on(size)?.into_iter().map(kind).collect()))
        };
        Ok(Request::Act(match self {
            Self::New(args) => Action::New(args.choices()),
            Self::Reveal(cells) => play(cells, Move::Reveal)?,
            Self::Flag(cells) => play(cells, Move::Flag)?,
            Self::Unflag(cells) => play(cells, Move::Unflag)?,
            Self::Chord(cells) => play(cells, Move::Chord)?,
            Self::Show(cell) => Action::Show(cell.on(size)?),
            Self::Overview => Action::Overview,
            Self::Look(cell) => Action::Look(cell.on(size)?.unwrap_or(picture.focus)),
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::Restart => Action::Restart,
            Self::Stats { spoil: true } => Action::Stats(Secrets::Now),
            Self::Stats { .. } if audience == Audience::Script => Action::Stats(Secrets::Always),
            Self::Stats { .. } => Action::Stats(Secrets::AfterTheEnd),
            Self::Save(file) => Action::Save(file.target()),
            Self::Load { file } => Action::Load(file),
            Self::Export(file) => Action::Export(file.target()),
            Self::Share => Action::Share,
            Self::Records => Action::Records,
            Self::Pause => Action::Pause,
            Self::Resume => Action::Resume,
            Self::Previous => Action::Previous,
            Self::Hint { nudge: false } => Action::Hint(Depth::Full),
            Self::Hint { nudge: true } => Action::Hint(Depth::Nudge),
            Self::Odds(cell) => Action::Odds(cell.on(size)?),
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
