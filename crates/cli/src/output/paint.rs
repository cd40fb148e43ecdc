//! How a cell looks. Colour only ever repeats what its characters say.

use std::collections::HashMap;
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use minesweeper_core::{Cell, Position, Square, Window};

use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Palette {
    Plain,
    Colour,
}

/// Why a cell stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Changed,
    /// A number that a hint reasons from.
    Evidence,
    /// The cell that a hint names.
    Target,
}

pub type Marks = HashMap<Cell, Mark>;

/// A cell's symbol and colours.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub style: Style,
}

/// Mid tones from the 256 colours, which no theme redefines: they read on dark and on light.
pub const fn tone(index: u8) -> Style {
    Ansi256Color(index).on_default()
}

pub fn white_on(index: u8) -> Style {
    Ansi256Color(231).on(Ansi256Color(index)).bold()
}

pub const FAINT: Style = tone(244);

impl From<Square> for Glyph {
    fn from(square: Square) -> Self {
        let style = match square {
            Square::Open(1) => tone(33).bold(),
            Square::Open(2) => tone(28).bold(),
            Square::Open(3) => tone(196).bold(),
            Square::Open(4) => tone(99).bold(),
            Square::Open(5) => tone(130).bold(),
            Square::Open(6) => tone(30).bold(),
            Square::Open(7) | Square::Mine => Style::new().bold(),
            Square::Open(8) => FAINT.bold(),
            Square::Open(_) => Style::new(),
            Square::Flag => tone(163).bold(),
            Square::Hit => white_on(160),
            Square::WrongFlag => white_on(127),
            _ => FAINT,
        };
        Self { symbol: square.symbol(), style }
    }
}

impl Palette {
    pub fn styled(self, style: Style, text: &str) -> String {
        match self {
            Self::Plain => text.to_owned(),
            Self::Colour => format!("{style}{text}{style:#}"),
        }
    }

    /// The window with its labels and, if it is not the whole board, a line that says where it is.
    pub fn board(self, position: Position<'_>, window: Window, marks: &Marks) -> String {
        self.grid(position, window, marks, |cell| {
            position.get(cell).unwrap_or(Square::Covered).into()
        })
    }

    pub fn grid(
        self,
        position: Position<'_>,
        window: Window,
        marks: &Marks,
        glyph: impl Fn(Cell) -> Glyph,
    ) -> String {
        let mut text = String::new();
        let drawn = window.draw(&mut text, |text, cell| {
            let Glyph { symbol, style } = glyph(cell);
            match (self, marks.get(&cell)) {
                (Self::Plain, None) => write!(text, " {symbol}"),
                (Self::Plain, Some(Mark::Changed)) => write!(text, "'{symbol}"),
                (Self::Plain, Some(Mark::Evidence)) => write!(text, "={symbol}"),
                (Self::Plain, Some(Mark::Target)) => write!(text, ">{symbol}"),
                (Self::Colour, Some(Mark::Evidence)) => {
                    let style = Style::new().bold().invert();
                    write!(text, " {style}{symbol}{style:#}")
                }
                (Self::Colour, Some(Mark::Target)) => {
                    let style = white_on(26);
                    write!(text, "{style}>{symbol}{style:#}")
                }
                (Self::Colour, None) => write!(text, " {style}{symbol}{style:#}"),
                (Self::Colour, Some(Mark::Changed)) => {
                    let style = style.underline();
                    write!(text, " {style}{symbol}{style:#}")
                }
            }
        });
        drawn.expect("a string takes any text");
        if window.size() != position.size() {
            text += &words::screen::window(window, position.size());
            text.push('\n');
        }
        text
    }
}
