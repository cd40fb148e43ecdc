//! What can lie over the game: the keys, the records, the picker and the overview.

use minesweeper_app::Picture;
use minesweeper_core::Cell;
use minesweeper_view::overview::Shade;
use minesweeper_view::viewport::Offset;
use minesweeper_view::{Language, say};
use ratatui_core::layout::{Position, Rect};

use crate::bars::{Key, KeyBar};
use crate::canvas::Canvas;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::maps::Map;
use crate::picker::{Choice, Picker};
use crate::topics::Topics;

pub enum Page {
    Text(Dialog),
    Picker(Picker),
    Topics(Topics),
    Overview(Overview),
}

pub struct Overview {
    map: Map,
    shades: Vec<Shade>,
    here: Cell,
}

impl Overview {
    pub fn new(picture: &Picture<'_>, area: Rect, here: Cell) -> Self {
        let map =
            Map::new(picture.position.size(), Rect::new(1, 2, area.width - 2, area.height - 5));
        Self { map, shades: map.shades(picture.position), here }
    }
}

/// What follows from a key or a click on a page.
pub enum Outcome {
    Stay,
    Close,
    Act(minesweeper_app::Action),
    JumpTo(Cell),
}

impl From<Choice> for Outcome {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Undecided => Self::Stay,
            Choice::Cancel => Self::Close,
            Choice::Act(action) => Self::Act(action),
        }
    }
}

impl Page {
    pub fn command(&mut self, command: Command, area: Rect) -> Outcome {
        match (self, command) {
            (Self::Picker(picker), _) => return picker.command(command).into(),
            (Self::Topics(topics), _) => return topics.command(command).into(),
            (Self::Text(dialog), Command::Go(by)) => dialog.scroll(area, by.down),
            (Self::Overview(overview), Command::Go(by)) => {
                let blocks = overview.map.blocks;
                let by = Offset {
                    down: by.down * blocks.block.rows() as i32,
                    right: by.right * blocks.block.cols() as i32,
                };
                overview.here = blocks.board.nearest(by.from(overview.here));
            }
            (Self::Overview(overview), Command::Open | Command::Confirm) => {
                return Outcome::JumpTo(overview.here);
            }
            _ => return Outcome::Close,
        }
        Outcome::Stay
    }

    pub fn click(&mut self, point: Position, area: Rect, language: Language) -> Outcome {
        match self {
            Self::Text(_) => Outcome::Close,
            Self::Topics(topics) => topics
                .dialog(language)
                .line_at(area, point)
                .map_or(Outcome::Close, |line| Topics::choose(line).into()),
            Self::Overview(overview) => {
                overview.map.cell_at(point).map_or(Outcome::Close, Outcome::JumpTo)
            }
            Self::Picker(picker) => match picker.dialog(language).line_at(area, point) {
                Some(line) => picker.click(line).into(),
                None => Outcome::Close,
            },
        }
    }

    pub fn keys(&self, language: Language) -> KeyBar {
        let back = Key::new(Command::Back, say!(language, "key-back"));
        let arrows = Key { text: say!(language, "key-move"), command: None };
        KeyBar(match self {
            Self::Text(_) => vec![back],
            Self::Picker(_) | Self::Topics(_) => {
                vec![arrows, Key::new(Command::Confirm, say!(language, "key-choose")), back]
            }
            Self::Overview(_) => {
                vec![arrows, Key::new(Command::Confirm, say!(language, "key-go-there")), back]
            }
        })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Text(dialog) => dialog.draw(canvas),
            Self::Topics(topics) => topics.dialog(canvas.language).draw(canvas),
            Self::Picker(picker) => picker.dialog(canvas.language).draw(canvas),
            Self::Overview(Overview { map, shades, here }) => {
                let (area, block) = (canvas.buffer.area, map.blocks.block);
                canvas.fill(
                    Rect { y: 1, height: area.height - 2, ..area },
                    ' ',
                    canvas.colours.text,
                );
                map.draw(canvas, shades, *here);
                let legend = say!(
                    canvas.language,
                    "screen-overview",
                    rows = block.rows(),
                    cols = block.cols()
                );
                canvas.write_centred(
                    Rect { y: area.height - 2, ..area },
                    &legend,
                    canvas.colours.faint,
                );
            }
        }
    }
}
