//! The options that describe a board.

use std::fmt::Display;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper_app::{Density, NewGame};
use minesweeper_core::{FirstCell, Guesses, Logic, ParseError};

use super::board_words::{self, BoardWord, BoardWordParser};

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(allow_negative_numbers = true, about = None, long_about = None)]
pub struct NewArgs {
    #[arg(value_name = "LEVEL", value_parser = BoardWordParser)]
    words: Vec<BoardWord>,
    #[arg(long, value_name = "N")]
    rows: Option<u64>,
    #[arg(long, value_name = "N")]
    cols: Option<u64>,
    #[arg(long, value_name = "N", conflicts_with = "density")]
    mines: Option<u64>,
    #[arg(long, value_name = "D", value_parser = density)]
    density: Option<Density>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(FirstCell::ALL))]
    first: Option<FirstCell>,
    #[arg(long)]
    no_guess: bool,
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = one_of(Logic::ALL))]
    logic: Option<Logic>,
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(Guesses::ALL))]
    guesses: Option<Guesses>,
}

impl NewArgs {
    /// `None` if the words and the options do not add up to one board.
    pub fn checked_choices(&self) -> Option<NewGame> {
        let Self { ref words, rows, cols, mines, density, seed, first, no_guess, logic, guesses } =
            *self;
        board_words::add(
            words,
            NewGame {
                level: None,
                rows,
                cols,
                mines,
                density,
                seed,
                first,
                no_guess,
                logic,
                guesses,
            },
        )
    }

    pub fn file(&self) -> Option<&str> {
        if let [BoardWord::File(name)] = &self.words[..] { Some(name) } else { None }
    }

    /// For arguments that have been checked.
    pub fn choices(&self) -> NewGame {
        self.checked_choices().unwrap_or_default()
    }
}

fn density(text: &str) -> Result<Density, &'static str> {
    text.parse().map_err(|()| "expected a number from 0 to 1, such as 0.15")
}

/// Parses the names that the values display as.
fn one_of<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Display + FromStr<Err = ParseError> + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| name.parse::<T>())
}
