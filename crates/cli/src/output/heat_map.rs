//! The odds as a picture: the denser the mark, the higher the risk.

use anstyle::Style;
use minesweeper_core::{Position, Square, Window};
use minesweeper_solver::Odds;

use super::paint::{Glyph, Marks, Palette, tone, white_on};

/// The marks for risks under so many percent.
struct Band {
    under: u8,
    symbol: char,
    colour: u8,
}

const BANDS: [Band; 6] = [
    Band { under: 10, symbol: '.', colour: 28 },
    Band { under: 20, symbol: ':', colour: 64 },
    Band { under: 30, symbol: '-', colour: 100 },
    Band { under: 45, symbol: '+', colour: 130 },
    Band { under: 70, symbol: '%', colour: 166 },
    Band { under: 100, symbol: '#', colour: 160 },
];

fn glyph(risk: f64) -> Glyph {
    // A risk that is 10% but for rounding belongs with 10%.
    let band = BANDS.iter().find(|band| risk + 1e-9 < f64::from(band.under) / 100.0);
    let band = band.unwrap_or(&BANDS[BANDS.len() - 1]);
    match risk {
        0.0 => Glyph { symbol: 'S', style: white_on(26) },
        1.0 => Glyph { symbol: 'M', style: tone(160).bold() },
        _ => Glyph { symbol: band.symbol, style: white_on(band.colour) },
    }
}

pub fn draw(palette: Palette, position: Position<'_>, odds: &Odds, window: Window) -> String {
    let map = palette.grid(position, window, &Marks::new(), |cell| {
        match (position.number(cell), odds.risk(cell)) {
            (Some(number), _) => {
                Glyph { symbol: Square::Open(number).symbol(), style: Style::new() }
            }
            (None, Some(risk)) => glyph(risk),
            (None, None) => Square::Covered.into(),
        }
    });
    let key = |risk| palette.styled(glyph(risk).style, &glyph(risk).symbol.to_string());
    let bands =
        BANDS.map(|it| format!("{} <{}%  ", key(f64::from(it.under) / 100.0 - 0.01), it.under));
    map + &crate::words::screen::heat_legend(&key(0.0), &bands.concat(), &key(1.0)) + "\n"
}
