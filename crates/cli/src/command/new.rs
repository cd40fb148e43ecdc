//! The options that describe a board.

use std::fmt::Display;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper_core::{FirstCell, Level, Settings, Size};

use minesweeper_solver::{MAX_NO_GUESS_CELLS, SolveError};

use crate::refusal::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(allow_negative_numbers = true, about = None, long_about = None)]
pub struct NewArgs {
    /// The board to start from [default: beginner]
    #[arg(ignore_case = true, value_parser = one_of(Level::ALL))]
    level: Option<Level>,
    /// Rows, from 1 to 65536
    #[arg(long, value_name = "N")]
    rows: Option<u64>,
    /// Columns, from 1 to 65536
    #[arg(long, value_name = "N")]
    cols: Option<u64>,
    /// The number of mines
    #[arg(long, value_name = "N", conflicts_with = "density")]
    mines: Option<u64>,
    /// The share of cells that are mines, such as 0.15
    #[arg(long, value_name = "D")]
    density: Option<Density>,
    /// The same seed and first cell give the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// What the first reveal keeps clear of mines [default: opening]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(FirstCell::ALL))]
    first: Option<FirstCell>,
    /// A board that logic alone can clear
    #[arg(long)]
    no_guess: bool,
}

impl NewArgs {
    pub fn is_bare(&self) -> bool {
        *self == Self::default()
    }

    /// With no argument at all, that is `current`.
    pub fn settings(&self, current: Settings) -> Result<Settings, Refusal> {
        if self.is_bare() {
            return Ok(current);
        }
        let level = self.level.unwrap_or(Level::Beginner).settings();
        let rows = self.rows.unwrap_or(level.size().rows().into());
        let size = Size::new(rows, self.cols.unwrap_or(level.size().cols().into()))?;
        let inherited = Density { mines: level.mines().into(), cells: level.size().cells().into() };
        let mines = match (self.mines, self.density) {
            (Some(mines), _) => mines,
            (None, Some(density)) => density.mines_on(size),
            (None, None) => inherited.mines_on(size).min(size.cells() - 1),
        };
        let settings =
            Settings::new(size, mines)?.with_first(self.first.unwrap_or(FirstCell::Opening));
        match self.no_guess {
            false => Ok(settings),
            true if settings.first() != FirstCell::Opening => Err(Refusal::NoGuessNeedsOpening),
            true if size.cells() > MAX_NO_GUESS_CELLS => {
                Err(SolveError::TooLarge { most_cells: MAX_NO_GUESS_CELLS }.into())
            }
            true => Ok(settings.with_no_guess()),
        }
    }
}

/// Parses the names that the values display as.
fn one_of<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Display + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| {
        let found = all.iter().find(|value| value.to_string().eq_ignore_ascii_case(&name));
        found.copied().ok_or("unknown name")
    })
}

/// An exact fraction, since in floating point 0.285 of 100 cells rounds down to 28.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Density {
    mines: u128,
    cells: u128,
}

impl Density {
    const MOST_DECIMALS: usize = 26;

    fn mines_on(self, size: Size) -> u64 {
        ((2 * u128::from(size.cells()) * self.mines + self.cells) / (2 * self.cells)) as u64
    }
}

impl FromStr for Density {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a number from 0 to 1, such as 0.15";
        let (number, scale) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
        let value = number.parse().ok().filter(|value| (0.0..=scale).contains(value));
        // A float prints as the shortest decimal that gives it, which is the one that was typed.
        let decimal = f64::abs(value.ok_or(EXPECTED)?).to_string();
        let (whole, decimals) = decimal.split_once('.').unwrap_or((&decimal, ""));
        let decimals = &decimals[..decimals.len().min(Self::MOST_DECIMALS)];
        let mines = format!("{whole}{decimals}").parse().map_err(|_| EXPECTED)?;
        Ok(Self { mines, cells: 10u128.pow(decimals.len() as u32) * scale as u128 })
    }
}
