//! The arguments of the program.

use std::io::{self, IsTerminal};

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser};

use crate::command::{Audience, Batch, NewArgs};
use crate::output::{Detail, Palette};

#[derive(Parser)]
#[command(name = "minesweeper", version)]
#[command(about = "Minesweeper, played by typing. Start it, then type `help`.")]
pub struct Options {
    #[command(flatten)]
    pub board: NewArgs,
    #[command(subcommand)]
    pub batch: Option<Batch>,
    /// Run these commands, separated by `;`, instead of opening the prompt
    #[arg(short = 'c', long = "commands", value_name = "COMMANDS", allow_hyphen_values = true)]
    pub commands: Option<std::ffi::OsString>,
    /// Answer each command with one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    color: ColorChoice,
    /// Answer in sentences, with no grid unless asked: for screen readers
    #[arg(long, global = true)]
    brief: bool,
}

impl Options {
    pub fn checked(self) -> clap::error::Result<Self> {
        let fault = match &self.batch {
            Some(_) if !self.board.choices().is_bare() || self.commands.is_some() => {
                "`generate` and `simulate` take their options after them, and no `-c`"
            }
            Some(batch) if !batch.series().has_whole_start() => {
                "`--start` needs a row and a column"
            }
            _ => return Ok(self),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, fault))
    }

    pub fn audience(&self) -> Audience {
        match self.commands.is_some()
            || self.batch.is_some()
            || self.json
            || !io::stdin().is_terminal()
        {
            true => Audience::Script,
            false => Audience::Player,
        }
    }

    pub fn detail(&self) -> Detail {
        if self.brief { Detail::Brief } else { Detail::Full }
    }

    pub fn palette(&self) -> Palette {
        let is_wanted = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Auto => io::stdout().is_terminal() && !anstyle_query::no_color(),
            ColorChoice::Never => false,
        };
        // Asking is what turns escape sequences on in Windows, so `always` must ask too.
        let is_supported = is_wanted
            && anstyle_query::windows::enable_ansi_colors()
                .unwrap_or_else(anstyle_query::term_supports_color);
        if is_supported || self.color == ColorChoice::Always {
            Palette::Colour
        } else {
            Palette::Plain
        }
    }
}
