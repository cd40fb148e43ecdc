//! The commands that work on many boards. They are subcommands of the program too.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, value_parser};
use minesweeper_solver::Strength;

use super::cells::{Numbers, pair_up};
use super::{NewArgs, Typed};

#[derive(Clone, Debug, Subcommand)]
pub enum Batch {
    #[command(about = "Print boards as game IDs")]
    Generate(GenerateArgs),
    #[command(about = "Have the bot play many games")]
    Simulate(SimulateArgs),
}

impl Batch {
    pub fn series(&self) -> &Series {
        match self {
            Self::Generate(args) => &args.series,
            Self::Simulate(args) => &args.series,
        }
    }
}

#[derive(Clone, Debug, Args)]
pub struct Series {
    #[command(flatten)]
    pub board: NewArgs,
    /// The first cell
    #[arg(long, value_name = "R C", num_args = 1..=2, action = clap::ArgAction::Set)]
    start: Vec<Numbers>,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

impl Series {
    pub fn has_whole_start(&self) -> bool {
        self.start.is_empty() || pair_up(&self.start).is_some_and(|cells| cells.len() == 1)
    }

    pub fn start(&self) -> Option<Typed> {
        pair_up(&self.start)?.pop()
    }
}

#[derive(Clone, Debug, Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    pub series: Series,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub count: u64,
    /// Write a file for each board into this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<String>,
    /// Replace files that exist
    #[arg(long)]
    pub force: bool,
}

#[derive(Clone, Debug, Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    pub series: Series,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    pub games: u64,
    /// How hard the bot thinks
    #[arg(long, default_value = "fast", ignore_case = true, value_parser = strength())]
    pub strength: Strength,
}

fn strength() -> impl TypedValueParser<Value = Strength> {
    PossibleValuesParser::new(["fast", "strong"]).map(|name| {
        match name.eq_ignore_ascii_case("fast") {
            true => Strength::Fast,
            false => Strength::Strong,
        }
    })
}
