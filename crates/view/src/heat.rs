//! The odds as a picture: the denser the mark, the higher the risk.

use minesweeper_core::{Cell, Position};
use minesweeper_solver::Odds;

use crate::colours::{Glyph, Style, TARGET};

/// The marks for risks under so many percent.
pub struct Band {
    pub under: u8,
    symbol: char,
    colour: u8,
}

pub const BANDS: [Band; 6] = [
    Band { under: 10, symbol: '.', colour: 28 },
    Band { under: 20, symbol: ':', colour: 64 },
    Band { under: 30, symbol: '-', colour: 100 },
    Band { under: 45, symbol: '+', colour: 130 },
    Band { under: 70, symbol: '%', colour: 166 },
    Band { under: 100, symbol: '#', colour: 160 },
];

pub fn glyph(risk: f64) -> Glyph {
    // A risk that is 10% but for rounding belongs with 10%.
    let band = BANDS.iter().find(|band| risk + 1e-9 < f64::from(band.under) / 100.0);
    let band = band.unwrap_or(&BANDS[BANDS.len() - 1]);
    match risk {
        0.0 => Glyph { symbol: 'S', style: TARGET },
        1.0 => Glyph { symbol: 'M', style: Style::ink(160).bold() },
        _ => Glyph { symbol: band.symbol, style: Style::white_on(band.colour) },
    }
}

/// What the odds have to say about a covered cell.
#[derive(Clone, Copy)]
pub enum Heat {
    Safe,
    Mine,
    /// The risk of a cell beside a number.
    Frontier(f64),
}

impl Heat {
    /// `None` for an open cell, and for the interior, where all have the same risk.
    pub fn of(position: Position<'_>, odds: &Odds, cell: Cell) -> Option<Self> {
        let is_open = |cell| position.number(cell).is_some();
        match odds.risk(cell).filter(|_| !is_open(cell))? {
            0.0 => Some(Self::Safe),
            1.0 => Some(Self::Mine),
            risk => position.size().neighbours(cell).any(is_open).then_some(Self::Frontier(risk)),
        }
    }
}

/// `.3` for a risk from 30% up to 40%. The point tells it from a number on the board.
pub fn tenths(risk: f64) -> String {
    // A risk that is 10% but for rounding belongs with 10%.
    format!(".{}", ((risk * 10.0 + 1e-9) as u8).min(9))
}
