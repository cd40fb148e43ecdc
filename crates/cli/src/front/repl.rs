//! The prompt.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use minesweeper_app::{App, NewGame};
use minesweeper_core::TextArea;
use minesweeper_view::text::{harmless, is_harmful};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::completion::Assistant;
use super::progress::Progress;
use super::runner::{Flow, Runner};
use super::signals;
use crate::command::Audience;
use crate::output::{DEFAULT_AREA, Presentation, Prompt};

const PROMPT: &str = "> ";
const HISTORY_LINES: usize = 1000;

/// Longer lines would only slow every start down.
const LONGEST_REMEMBERED: usize = 4096;

pub fn run(
    app: App,
    progress: Progress,
    how: Presentation,
    choices: &NewGame,
) -> io::Result<ExitCode> {
    let output = Box::new(Prompt::new(io::stdout(), how, terminal_area));
    let mut runner = Runner::new(app, output, Audience::Player).with_progress(progress);
    let (app, activity) = (runner.app.clone(), runner.activity.clone());
    app.start_ticking();
    signals::on_interrupt(move || _ = activity.request_stop());
    signals::on_termination(move || app.close_for_good());

    let mut editor = editor(how).map_err(io::Error::other)?;
    let ended = converse(&mut runner, &mut editor, choices);
    runner.app.lock().close();
    match ended {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn editor(how: Presentation) -> rustyline::Result<Editor<Assistant, FileHistory>> {
    let config = Config::builder()
        .max_history_size(HISTORY_LINES)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        // The assistant knows the palette.
        .color_mode(ColorMode::Forced);
    let mut editor = Editor::with_config(config.build())?;
    editor.set_helper(Some(Assistant::new(how)));
    Ok(editor)
}

fn converse(
    runner: &mut Runner,
    editor: &mut Editor<Assistant, FileHistory>,
    choices: &NewGame,
) -> io::Result<()> {
    // Recalling lines is a comfort, not worth a warning when it fails.
    let history = runner.app.lock().history_file();
    if let Some(path) = &history {
        let _ = load_history(editor, path);
    }
    runner.greet(choices)?;
    loop {
        let entered = match editor.readline(PROMPT) {
            Ok(text) => {
                for line in text.lines().filter(|line| line.len() <= LONGEST_REMEMBERED) {
                    let _ = editor.add_history_entry(harmless(&line.trim().replace('\t', " ")));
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
        runner.activity.take_stop();
        if runner.enter(&entered)? == Flow::Quit {
            return Ok(());
        }
    }
}

/// Lines that could steer the terminal when they are recalled are rewritten as text.
fn load_history(
    editor: &mut Editor<Assistant, FileHistory>,
    path: &std::path::Path,
) -> rustyline::Result<()> {
    editor.load_history(path)?;
    if editor.history().iter().any(|line| line.contains(is_harmful)) {
        let lines: Vec<String> = editor.history().iter().map(|line| harmless(line)).collect();
        editor.clear_history()?;
        lines.into_iter().try_for_each(|line| editor.add_history_entry(line).map(drop))?;
        editor.save_history(path)?;
    }
    Ok(())
}

fn terminal_area() -> TextArea {
    terminal_size::terminal_size().map_or(DEFAULT_AREA, |(width, height)| TextArea {
        lines: height.0.into(),
        columns: width.0.into(),
    })
}
