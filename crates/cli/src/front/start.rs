//! From the arguments to a front end, and from its end to an exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use minesweeper_app::{Access, App, Environment};
use minesweeper_view::text::harmless;
use minesweeper_view::words::{refusals, values};
use minesweeper_view::{Language, say};

use super::options::Options;
use super::progress::Progress;
use super::runner::Runner;
use super::{repl, script};
use crate::command::{Audience, Command};
use crate::output::{Json, Output, Presentation, Script};

const BAD_ARGUMENTS: u8 = 2;

pub fn main() -> ExitCode {
    let options =
        Options::try_parse().and_then(Options::checked).unwrap_or_else(|error| exit_with(&error));
    let (audience, language) = (options.audience(), Language::English);
    let access = if audience == Audience::Player { Access::ReadWrite } else { Access::ReadOnly };
    let board = options.batch.as_ref().map_or(&options.board, |batch| &batch.series().board);
    let app = match App::new(Environment::real(access), &board.choices()) {
        Ok(app) => app,
        Err(refusal) => return fail(&refusals::refusal(language, &refusal), BAD_ARGUMENTS),
    };
    let presentation =
        Presentation { language, palette: options.palette(), detail: options.detail() };
    let progress = match !options.json && io::stderr().is_terminal() {
        true => Progress::start(app.activity().clone(), presentation),
        false => Progress::default(),
    };
    let result = match audience {
        Audience::Player => repl::run(app, progress, presentation, &options.board.choices()),
        Audience::Script => run_script(app, progress, presentation, options),
    };
    result.unwrap_or_else(|error| {
        fail(&say!(language, "failed-io", cause = values::system_error(language, &error)), 1)
    })
}

fn run_script(
    app: App,
    progress: Progress,
    presentation: Presentation,
    options: Options,
) -> io::Result<ExitCode> {
    let output: Box<dyn Output> = match options.json {
        true => Box::new(Json { out: io::stdout(), language: presentation.language }),
        false => Box::new(Script { out: io::stdout(), err: io::stderr(), presentation }),
    };
    let runner = Runner::new(app, output, Audience::Script).with_progress(progress);
    match (options.batch, &options.commands) {
        (Some(batch), _) => script::supervise(runner, |it| it.run(vec![Command::Batch(batch)])),
        (None, Some(commands)) => script::run(runner, commands.as_encoded_bytes()),
        (None, None) => script::run(runner, io::stdin().lock()),
    }
}

fn exit_with(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    // clap repeats a bad argument as it is.
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", harmless(line));
    }
    std::process::exit(BAD_ARGUMENTS.into())
}

fn fail(message: &str, status: u8) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}
