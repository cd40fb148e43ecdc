//! The arguments of the program.

use std::io::{self, IsTerminal};

use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};
use minesweeper_app::{Action, Load, NewGame, Preferences, ReviewRequest, Reviewed, Source, Theme};
use minesweeper_formats::Format;
use minesweeper_view::Language;

use crate::command::{Audience, Batch, NewArgs, word_or_file};
use crate::output::{Detail, Palette, Presentation};

#[derive(Parser)]
#[command(name = "minesweeper", version)]
#[command(
    about = "Minesweeper, played by typing or in the full screen. Start it, then type `help`."
)]
pub struct Options {
    #[command(flatten)]
    board: NewArgs,
    #[command(subcommand)]
    pub task: Option<Task>,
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

#[derive(Subcommand)]
pub enum Task {
    #[command(
        about = "Play in the full screen, with the keyboard or the mouse, or play back a replay"
    )]
    #[command(mut_arg("words", |words| words.value_parser(word_or_file).value_name("LEVEL-or-FILE")))]
    Screen(NewArgs),
    #[command(flatten)]
    Batch(Batch),
}

impl Options {
    pub fn checked(self) -> clap::error::Result<Self> {
        let fault = match &self.task {
            _ if self
                .board
                .checked_choices()
                .and(self.chosen_board().checked_choices())
                .is_none() =>
            {
                "give one level or size, as in `expert`, `30x16x99` or `16 30 99`"
            }
            Some(_) if !self.board.choices().is_bare() || self.commands.is_some() => {
                "`screen`, `generate` and `simulate` take their options after them, and no `-c`"
            }
            Some(Task::Batch(batch)) if !batch.series().has_whole_start() => {
                "`--start` needs a row and a column"
            }
            _ => return Ok(self),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, fault))
    }

    fn chosen_board(&self) -> &NewArgs {
        match &self.task {
            Some(Task::Screen(board)) => board,
            Some(Task::Batch(batch)) => &batch.series().board,
            None => &self.board,
        }
    }

    pub fn choices(&self) -> NewGame {
        self.chosen_board().choices()
    }

    pub fn audience(&self) -> Audience {
        let has_script = self.commands.is_some() || matches!(self.task, Some(Task::Batch(_)));
        if has_script || self.json || !io::stdin().is_terminal() {
            Audience::Script
        } else {
            Audience::Player
        }
    }

    /// What `minesweeper screen FILE` does first.
    pub fn first_action(&self) -> Option<Action> {
        let name = self.chosen_board().file()?.to_owned();
        Some(match name.rsplit('.').next().and_then(Format::from_extension) {
            Some(format) if format.is_replay() => {
                Action::Review(ReviewRequest { game: Reviewed::File(name), at: None })
            }
            _ => Action::Load(Load { source: Source::Named(name), mines: None, meaning: None }),
        })
    }

    pub fn asks_for_screen(&self) -> bool {
        matches!(self.task, Some(Task::Screen(_)))
    }

    /// `--brief` is for a screen reader, which the full screen would not serve.
    pub fn starts_on_screen(&self, preferences: Preferences) -> bool {
        let prefers = preferences.starts_on_screen() && !self.brief && !preferences.is_brief();
        self.asks_for_screen() || prefers && minesweeper_tui::is_available()
    }

    pub fn presentation(&self, preferences: Preferences) -> Presentation {
        let wants_no_colour =
            preferences.theme() == Theme::NoColour && self.color == ColorChoice::Auto;
        Presentation {
            language: Language::English,
            palette: if wants_no_colour { Palette::Plain } else { self.palette() },
            detail: if self.brief || preferences.is_brief() { Detail::Brief } else { Detail::Full },
        }
    }

    fn palette(&self) -> Palette {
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
