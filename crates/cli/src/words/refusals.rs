//! Each refusal names its cause and what to do.

use minesweeper_core::{BoardError, Game, MoveError, Size};
use minesweeper_solver::SolveError;

use super::{bytes, cause, cell, cells, count, help, number, path, quoted};
use crate::command::MAX_LINE_BYTES;
use crate::refusal::{Axis, Refusal, Syntax};

const LOW_MEMORY: &str = "Choose a smaller board, or close other programs.";

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Syntax(fault) => syntax(fault),
        Refusal::Skipped => "Skipped, because an earlier command on the line was refused.".into(),
        Refusal::OutOfRange { axis, typed, last } => out_of_range(*axis, *typed, *last),
        Refusal::Board(error) => board(error),
        Refusal::Move(error) => refused_move(error),
        Refusal::LowMemory { needed, available } => format!(
            "That needs {} of memory, and only {} is free. {LOW_MEMORY}",
            bytes(*needed),
            bytes(*available)
        ),
        Refusal::NothingToUndo => "There is no move to undo.".into(),
        Refusal::NothingToRedo => "There is nothing to redo: it only follows `undo`.".into(),
        Refusal::TooManyBoards { most } => {
            format!("At most {} of this size can be made at once.", count(*most, "board"))
        }
        Refusal::NoGuessNeedsOpening => "`--no-guess` goes with `--first opening` only.".into(),
        Refusal::NoThreads => {
            "The system cannot start that many threads. Try fewer `--threads`.".into()
        }
        Refusal::Solve(error) => unsolved(error),
        Refusal::Paused => "The game is paused. Type `resume`.".into(),
        Refusal::Analysis => {
            "This position does not say where its mines are, so it cannot be played \
                or saved. Try `hint`, `odds`, `flag` or `export FILE.mine`, or type `new`."
                .into()
        }
        Refusal::NoLayout => "The mines are not laid yet. Reveal a cell first.".into(),
        Refusal::NoPrevious => "There is no earlier unfinished game to bring back.".into(),
        Refusal::CannotRead { path: file, error } => {
            format!("Cannot read {}: {}.", path(file), cause(error))
        }
        Refusal::CannotWrite { path: file, error } => {
            format!("Cannot write {}: {}.", path(file), cause(error))
        }
        Refusal::Exists(file) => format!(
            "{} already exists. Choose another name, or add `--force` to replace it.",
            path(file)
        ),
        Refusal::Unreadable { source, error } => {
            format!("Cannot load {}: {error}.", path(source.as_ref()))
        }
        Refusal::Unwritable(error) => format!("Nothing was written, because {error}."),
        Refusal::UnknownExtension => {
            "The extension picks the format: use .txt, .grid, .mine, .mbf or .id. \
                To keep the whole game, use `save`."
                .into()
        }
        Refusal::TooLargeToShare => {
            "This board's ID is too long to print. Use `export FILE.id` or `save FILE`.".into()
        }
    }
}

pub fn on_line(line: u64, message: &str) -> String {
    // A shell subcommand has no line.
    if line == 0 { message.into() } else { format!("line {line}: {message}") }
}

pub fn failed_io(error: &std::io::Error) -> String {
    format!("minesweeper: cannot read input or write output: {}", cause(error))
}

fn out_of_range(axis: Axis, typed: i64, last: u32) -> String {
    let name = match axis {
        Axis::Row => "row",
        Axis::Column => "column",
    };
    let typed = if typed == i64::MAX { "that far out".into() } else { typed.to_string() };
    format!("There is no {name} {typed}: {name}s go from 1 to {last}.")
}

fn board(error: &BoardError) -> String {
    match *error {
        BoardError::Side(side) => {
            format!("Rows and columns go from 1 to {}, not {side}.", Size::MAX_SIDE)
        }
        BoardError::TooManyMines { mines, most } => format!(
            "With {} no cell would be safe. The most that fit is {most}.",
            count(mines, "mine")
        ),
        BoardError::OutOfMemory => format!("There is not enough memory for that. {LOW_MEMORY}"),
        _ => format!("That is no board: {error}."),
    }
}

fn refused_move(error: &MoveError) -> String {
    match *error {
        MoveError::Flagged(at) => format!("{0} is flagged. Type `unflag {0}` first.", cell(at)),
        MoveError::GameOver => {
            "The game is over. Type `new` for another, or `undo` to go back.".into()
        }
        MoveError::HistoryFull => {
            format!("A game holds at most {} moves. Type `new`.", number(Game::MAX_MOVES as u64))
        }
        MoveError::OutOfMemory => board(&BoardError::OutOfMemory),
        _ => format!("That cannot be played: {error}."),
    }
}

fn unsolved(error: &SolveError) -> String {
    match error {
        SolveError::Clash(numbers) if numbers.len() == 1 => format!("This position contradicts itself: the number at {} cannot be met.", cells(numbers)),
        SolveError::Clash(numbers) => format!("This position contradicts itself: the numbers at {} clash.", cells(numbers)),
        SolveError::WrongTotal => "This position contradicts itself: no layout fits both its numbers and its total of mines.".into(),
        SolveError::Cleared => "Every covered cell is a mine, so nothing is left to open.".into(),
        SolveError::NotFound => "No board that needs no guess was found. Try another first cell, or fewer mines.".into(),
        SolveError::TooLarge { most_cells } => format!("That works on boards of up to {}. Choose a smaller one.", count(*most_cells, "cell")),
        SolveError::Stopped => "Stopped.".into(),
        _ => format!("The solver failed: {error}."),
    }
}

fn syntax(fault: &Syntax) -> String {
    let usage = |command| format!("Usage: `{}`; see `help {command}`.", help::usage(command));
    let guess_or = |closest: &Option<String>, otherwise: String| {
        closest.as_ref().map_or(otherwise, |closest| format!("Did you mean `{closest}`?"))
    };
    match fault {
        Syntax::LineTooLong => {
            format!("The line is longer than {}. Split it up.", bytes(MAX_LINE_BYTES as u64))
        }
        Syntax::NotUtf8 => "The line is not valid UTF-8. Save or type it as UTF-8.".into(),
        Syntax::UnclosedQuote(quote) => format!("A quote is never closed. Add the second {quote}."),
        Syntax::UnknownCommand { word, closest } => {
            let advice = guess_or(closest, "Type `help` for the list.".into());
            format!("There is no command {}. {advice}", quoted(word))
        }
        Syntax::Unexpected { command, word, .. }
            if help::usage(command).contains("FILE") && !word.starts_with('-') =>
        {
            format!("`{command}` takes one file. Put a name with blanks in quotes.")
        }
        Syntax::Unexpected { command, word, closest } => {
            format!(
                "`{command}` does not take {}. {}",
                quoted(word),
                guess_or(closest, usage(command))
            )
        }
        Syntax::BadValue { command, argument, value } => {
            let subject = if argument.starts_with("--") { argument } else { command };
            match value.is_empty() {
                true => format!("`{subject}` needs {}.", help::expected(argument)),
                false => {
                    format!(
                        "`{subject}` takes {}, not {}.",
                        help::expected(argument),
                        quoted(value)
                    )
                }
            }
        }
        Syntax::Conflict { option, other } if option == other => {
            format!("Give `{option}` only once.")
        }
        Syntax::Conflict { option, other } => format!("Give `{option}` or `{other}`, not both."),
        Syntax::Cells { command } => {
            let how_many = if help::usage(command).ends_with("...") { "each" } else { "one" };
            format!(
                "`{command}` needs a row and a column for {how_many} cell, as in `{command} 3 4`."
            )
        }
        Syntax::Usage { command } => {
            format!("Something is missing or out of place. {}", usage(command))
        }
    }
}
