//! The process: its arguments, and the two front ends, the prompt and scripts.

mod completion;
mod progress;
mod repl;
mod runner;
mod script;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser};

use crate::app::{App, Audience, Surroundings};
use crate::command::{Batch, Command, NewArgs};
use crate::output::{Detail, Json, Output, Palette, Script};
use crate::store::Store;
use crate::words;
use progress::Progress;
pub use runner::{Flow, Runner};

const BAD_ARGUMENTS: u8 = 2;

#[derive(Parser)]
#[command(name = "minesweeper", version)]
#[command(about = "Minesweeper, played by typing. Start it, then type `help`.")]
struct Options {
    #[command(flatten)]
    board: NewArgs,
    #[command(subcommand)]
    batch: Option<Batch>,
    /// Run these commands, separated by `;`, instead of opening the prompt
    #[arg(short = 'c', long = "commands", value_name = "COMMANDS", allow_hyphen_values = true)]
    commands: Option<std::ffi::OsString>,
    /// Answer each command with one line of JSON
    #[arg(long, global = true)]
    json: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    color: ColorChoice,
    /// Answer in sentences, with no grid unless asked: for screen readers
    #[arg(long, global = true)]
    brief: bool,
}

impl Options {
    fn checked(self) -> clap::error::Result<Self> {
        let fault = match &self.batch {
            Some(_) if !self.board.is_bare() || self.commands.is_some() => {
                "`generate` and `simulate` take their options after them, and no `-c`"
            }
            Some(batch) if !batch.series().has_whole_start() => {
                "`--start` needs a row and a column"
            }
            _ => return Ok(self),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, fault))
    }

    fn audience(&self) -> Audience {
        match self.commands.is_some()
            || self.batch.is_some()
            || self.json
            || !io::stdin().is_terminal()
        {
            true => Audience::Script,
            false => Audience::Player,
        }
    }

    fn detail(&self) -> Detail {
        if self.brief { Detail::Brief } else { Detail::Full }
    }

    fn palette(&self) -> Palette {
        let suits_terminal = || {
            io::stdout().is_terminal()
                && !anstyle_query::no_color()
                && anstyle_query::windows::enable_ansi_colors()
                    .unwrap_or_else(anstyle_query::term_supports_color)
        };
        match self.color {
            ColorChoice::Always => Palette::Colour,
            ColorChoice::Auto if suits_terminal() => Palette::Colour,
            _ => Palette::Plain,
        }
    }

    fn script_output(&self) -> Box<dyn Output> {
        match self.json {
            true => Box::new(Json(io::stdout())),
            false => {
                Box::new(Script { out: io::stdout(), err: io::stderr(), palette: self.palette() })
            }
        }
    }
}

pub fn main() -> ExitCode {
    let options =
        Options::try_parse().and_then(Options::checked).unwrap_or_else(|error| exit_with(&error));
    let board = options.batch.as_ref().map_or(&options.board, |batch| &batch.series().board);
    let world = Surroundings { store: Store::usual(), ..Surroundings::real(options.audience()) };
    let app = match App::new(world, board) {
        Ok(app) => app,
        Err(refusal) => return fail(&words::refusals::refusal(&refusal), BAD_ARGUMENTS),
    };
    let progress = match !options.json && io::stderr().is_terminal() {
        true => Progress::start(app.activity().clone(), options.detail()),
        false => Progress::default(),
    };
    let result = match options.audience() {
        Audience::Player => repl::run(app, progress, &options),
        Audience::Script => {
            let runner = Runner::new(app, options.script_output()).with_progress(progress);
            match (options.batch, &options.commands) {
                (Some(batch), _) => {
                    script::supervise(runner, |it| it.run(vec![Command::Batch(batch)]))
                }
                (None, Some(commands)) => script::run(runner, commands.as_encoded_bytes()),
                (None, None) => script::run(runner, io::stdin().lock()),
            }
        }
    };
    result.unwrap_or_else(|error| fail(&words::refusals::failed_io(&error), 1))
}

fn exit_with(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    // clap repeats a bad argument as it is.
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", words::harmless(line));
    }
    std::process::exit(BAD_ARGUMENTS.into())
}

fn fail(message: &str, status: u8) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}
