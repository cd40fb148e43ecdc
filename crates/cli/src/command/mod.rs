//! The grammar of commands.

mod batch;
mod cells;
mod lexer;
mod new;
mod parser;

use clap::{Args, Subcommand};

pub use batch::{Batch, GenerateArgs, Series, SimulateArgs};
pub use cells::{Cells, OneCell, Typed};
pub use new::NewArgs;
pub use parser::{MAX_LINE_BYTES, Parser};

#[derive(Clone, Debug, Subcommand)]
pub enum Command {
    New(NewArgs),
    #[command(alias = "r")]
    Reveal(Cells),
    #[command(alias = "f")]
    Flag(Cells),
    #[command(alias = "u")]
    Unflag(Cells),
    #[command(alias = "c")]
    Chord(Cells),
    Show(OneCell),
    Overview,
    Look(OneCell),
    Undo,
    Redo,
    Restart,
    Stats {
        #[arg(long)]
        spoil: bool,
    },
    Save(Target),
    Load {
        file: String,
    },
    Export(Target),
    Share,
    Records,
    Pause,
    Resume,
    Previous,
    Hint {
        #[arg(long)]
        nudge: bool,
    },
    Odds(OneCell),
    Auto {
        #[arg(long, conflicts_with = "finish")]
        simple: bool,
        #[arg(long)]
        finish: bool,
    },
    #[command(flatten)]
    Batch(Batch),
    #[command(alias = "?")]
    Help {
        topic: Option<String>,
    },
    #[command(aliases = ["q", "exit"])]
    Quit,
}

/// A file to write.
#[derive(Clone, Debug, Args)]
pub struct Target {
    pub file: String,
    #[arg(long)]
    pub force: bool,
}
