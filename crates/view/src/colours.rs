//! How a cell looks. Colour only ever repeats what its characters say.

use minesweeper_core::Square;

use crate::marks::{Mark, Role};

/// Colours are from the 256 that terminals share, past the first 16, which themes redefine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub ink: Option<u8>,
    pub paper: Option<u8>,
    pub is_bold: bool,
    pub is_underlined: bool,
    pub is_inverted: bool,
}

impl Style {
    pub const PLAIN: Self =
        Self { ink: None, paper: None, is_bold: false, is_underlined: false, is_inverted: false };

    pub const fn ink(colour: u8) -> Self {
        Self { ink: Some(colour), ..Self::PLAIN }
    }

    pub const fn white_on(colour: u8) -> Self {
        Self::ink(231).on(colour).bold()
    }

    pub const fn on(self, colour: u8) -> Self {
        Self { paper: Some(colour), ..self }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn underlined(self) -> Self {
        Self { is_underlined: true, ..self }
    }

    pub const fn inverted(self) -> Self {
        Self { is_inverted: true, ..self }
    }
}

pub const FAINT: Style = Style::ink(244);
pub const TARGET: Style = Style::white_on(26);

/// At the prompt, for a cell whose own style is `own`.
pub fn marked(mark: Mark, own: Style) -> Style {
    match mark {
        Mark::Changed => own.underlined(),
        Mark::Evidence | Mark::Lettered(_) => Style::PLAIN.bold().inverted(),
        Mark::Target | Mark::Guess | Mark::Safe | Mark::Group(_, Role::Safe) => TARGET,
        Mark::Mine | Mark::Group(_, Role::Mine) => Style::white_on(125),
        Mark::Group(_, Role::Shared) => Style::ink(16).on(222).bold(),
        Mark::Group(_, Role::IfSafe) => Style::ink(16).on(153),
        Mark::Group(_, Role::IfMine) => Style::ink(16).on(218),
        Mark::Played(_) => Style::white_on(166),
        Mark::Cut => FAINT,
    }
}

/// A cell's symbol and colours.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub style: Style,
}

/// At the prompt the background is not known, so these are mid tones that read on dark and light.
impl From<Square> for Glyph {
    fn from(square: Square) -> Self {
        let style = match square {
            Square::Open(1) => Style::ink(33).bold(),
            Square::Open(2) => Style::ink(28).bold(),
            Square::Open(3) => Style::ink(196).bold(),
            Square::Open(4) => Style::ink(99).bold(),
            Square::Open(5) => Style::ink(130).bold(),
            Square::Open(6) => Style::ink(30).bold(),
            Square::Open(7) | Square::Mine => Style::PLAIN.bold(),
            Square::Open(8) => Style::ink(136).bold(),
            Square::Open(_) => Style::PLAIN,
            Square::Flag => Style::ink(163).bold(),
            Square::Hit => Style::white_on(160),
            Square::WrongFlag => Style::white_on(127),
            _ => FAINT,
        };
        Self { symbol: square.symbol(), style }
    }
}
