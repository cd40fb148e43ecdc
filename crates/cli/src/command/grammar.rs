//! The grammar of commands.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use minesweeper_app::{Target, Topic};
use minesweeper_solver::Pattern;

use super::batch::{Batch, target};
use super::cells::Cells;
use super::looking::Where;
use super::new::NewArgs;

#[derive(Clone, Debug, Subcommand)]
pub enum Command {
    #[command(alias = "n")]
    New(NewArgs),
    #[command(aliases = ["r", "open", "dig"])]
    Reveal(Cells),
    /// Cells with no command before them.
    #[command(skip)]
    Bare(Cells),
    #[command(aliases = ["f", "mark"])]
    Flag(Cells),
    #[command(aliases = ["u", "unmark"])]
    Unflag(Cells),
    #[command(alias = "c")]
    Chord(Cells),
    Show(Where),
    Overview,
    Look(Where),
    Undo,
    Redo,
    Restart,
    Stats {
        #[arg(long)]
        spoil: bool,
    },
    Save(FileArgs),
    Load {
        /// `None` for the board that was pasted last.
        #[arg(required_unless_present_any = ["mines", "meaning"])]
        file: Option<String>,
        #[arg(long)]
        mines: Option<u64>,
        #[arg(long = "as", ignore_case = true, value_parser = ["layout", "position"])]
        meaning: Option<String>,
    },
    Export(FileArgs),
    Share,
    Records {
        #[arg(long)]
        games: bool,
    },
    Review {
        file: Option<String>,
        #[arg(long, conflicts_with = "file")]
        game: Option<u64>,
        #[arg(long)]
        at: Option<u64>,
    },
    Screen,
    Set {
        name: Option<String>,
        value: Option<String>,
    },
    Pause,
    Resume,
    Previous,
    Hint {
        #[arg(long)]
        nudge: bool,
    },
    Why(Cells),
    #[command(alias = "practise")]
    Practice {
        #[arg(value_name = "PATTERN", ignore_case = true, value_parser = topics())]
        topic: Option<Topic>,
    },
    Odds(Cells),
    Auto {
        #[arg(long, conflicts_with = "finish")]
        simple: bool,
        #[arg(long)]
        finish: bool,
    },
    #[command(flatten)]
    Batch(Batch),
    #[command(aliases = ["?", "h"])]
    Help {
        topic: Option<String>,
    },
    #[command(aliases = ["q", "exit"])]
    Quit,
}

fn topics() -> impl TypedValueParser<Value = Topic> {
    let names = Pattern::ALL.iter().map(|it| it.name()).chain(["mistakes"]);
    PossibleValuesParser::new(names)
        .map(|name| Pattern::named(&name).map_or(Topic::Mistakes, Topic::Pattern))
}

/// A file to write.
#[derive(Clone, Debug, Args)]
pub struct FileArgs {
    pub file: String,
    #[arg(long)]
    pub force: bool,
}

impl FileArgs {
    pub fn target(self) -> Target {
        target(self.file, self.force)
    }
}
