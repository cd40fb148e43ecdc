//! The prompt.

use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use minesweeper_core::TextArea;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::completion::Assistant;
use super::{Flow, Options, Progress, Runner};
use crate::app::App;
use crate::command::NewArgs;
use crate::output::{DEFAULT_AREA, Screen};
use crate::words;

const HISTORY_LINES: usize = 1000;

/// Longer lines would only slow every start down.
const LONGEST_REMEMBERED: usize = 4096;

pub fn run(app: App, progress: Progress, options: &Options) -> io::Result<ExitCode> {
    let activity = app.activity().clone();
    // Without the handler Ctrl-C ends the program during a long command, which is no worse.
    let _ = ctrlc::set_handler(move || activity.stop.store(true, Relaxed));

    let screen = Screen::new(io::stdout(), options.palette(), options.detail(), terminal_area);
    let mut runner = Runner::new(app, Box::new(screen)).with_progress(progress);
    let mut editor = editor(options).map_err(io::Error::other)?;
    let ended = converse(&mut runner, &mut editor, &options.board);
    runner.app.leave();
    match ended {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn editor(options: &Options) -> rustyline::Result<Editor<Assistant, FileHistory>> {
    let config = Config::builder()
        .max_history_size(HISTORY_LINES)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        // The assistant knows the palette.
        .color_mode(ColorMode::Forced);
    let mut editor = Editor::with_config(config.build())?;
    editor.set_helper(Some(Assistant::new(options.palette(), options.detail())));
    Ok(editor)
}

fn converse(
    runner: &mut Runner,
    editor: &mut Editor<Assistant, FileHistory>,
    board: &NewArgs,
) -> io::Result<()> {
    // Recalling lines is a comfort, not worth a warning when it fails.
    let history = runner.app.history_file();
    if let Some(path) = &history {
        let _ = editor.load_history(path);
    }
    runner.greet(board)?;
    loop {
        let entered = match editor.readline(words::screen::PROMPT) {
            Ok(text) => {
                for line in text.lines().filter(|line| line.len() <= LONGEST_REMEMBERED) {
                    let _ = editor.add_history_entry(line.trim());
                }
                // `save_history` would drop the lines of a second instance.
                if let Some(path) = &history {
                    let _ = editor.append_history(path);
                }
                text.into_bytes()
            }
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => continue,
            Err(ReadlineError::Eof) => b"quit".to_vec(),
            // rustyline keeps the bytes to itself; any invalid one gets the right answer.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => vec![0xFF],
            Err(ReadlineError::Io(error)) => return Err(error),
            Err(error) => return Err(io::Error::other(error)),
        };
        runner.app.activity().take_stop();
        if runner.enter(&entered)? == Flow::Quit {
            return Ok(());
        }
    }
}

fn terminal_area() -> TextArea {
    terminal_size::terminal_size().map_or(DEFAULT_AREA, |(width, height)| TextArea {
        lines: height.0.into(),
        columns: width.0.into(),
    })
}
