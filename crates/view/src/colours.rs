//! How a cell looks. Colour only ever repeats what its characters say.

use minesweeper_core::Square;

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
pub const EVIDENCE: Style = Style::PLAIN.bold().inverted();
pub const TARGET: Style = Style::white_on(26);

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
