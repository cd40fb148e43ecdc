//! What is said about files, records and the data folder.

use minesweeper_core::{FirstCell, Settings};
use minesweeper_formats::Format;

use super::{board, cause, path, seconds};
use crate::app::App;
use crate::reply::Notice;
use crate::store::records::Record;

pub fn loaded(app: &App, format: Format) -> String {
    let loaded = format!("Loaded the {format}: {}.", board(app.settings()));
    match app.game() {
        Some(_) => loaded,
        None => loaded + " Its mines are not known, so it is for analysis: try `hint` or `odds`.",
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Assisted => "This game is now assisted, so it sets no record.".into(),
        Notice::SetAside => "`previous` brings back the game that you left.".into(),
        Notice::BestTime(time) => {
            format!("That is your best time on this board: {}!", seconds(*time))
        }
        Notice::CannotKeep { path: file, error } => format!(
            "Warning: cannot use {}: {}. Play goes on, but may not be kept; `save FILE` keeps a game elsewhere.",
            path(file),
            cause(error)
        ),
        Notice::Damaged { kept_as } => {
            format!("Warning: a damaged file was set aside as {}.", path(kept_as))
        }
        Notice::CannotResume { path: file, error } => {
            let why =
                error.as_ref().map_or("there is not enough memory".into(), ToString::to_string);
            format!("Warning: the game in {} is left as it is, because {why}.", path(file))
        }
    }
}

fn kind(settings: Settings) -> String {
    let (rows, cols) = (settings.size().rows(), settings.size().cols());
    let custom = || format!("{rows}x{cols}/{}", settings.mines());
    let board = settings.level().map_or_else(custom, |level| level.to_string());
    match settings.first() {
        _ if settings.no_guess() => format!("{board}, no-guess"),
        FirstCell::Opening => board,
        rule => format!("{board}, first {rule}"),
    }
}

pub fn records(records: &[Record]) -> String {
    let Some(width) = records.iter().map(|record| kind(record.settings).len()).max() else {
        return "There are no records yet. Finish a game at the prompt without help.".into();
    };
    let row = |[board, games, won, streak, longest, time, speed]: [String; 7]| {
        format!(
            "{board:width$} {games:>6} {won:>11} {streak:>6} {longest:>7} {time:>10} {speed:>6}"
        )
    };
    let head =
        ["Board", "Games", "Won", "Streak", "Longest", "Best time", "3BV/s"].map(String::from);
    let rows = records.iter().map(|record| {
        [
            kind(record.settings),
            record.games.to_string(),
            format!("{} ({:.0}%)", record.wins, 100.0 * record.wins as f64 / record.games as f64),
            record.streak.to_string(),
            record.best_streak.to_string(),
            record.best_time.map_or("-".into(), seconds),
            record.best_speed.map_or("-".into(), |speed| format!("{speed:.2}")),
        ]
    });
    [head].into_iter().chain(rows).map(row).collect::<Vec<_>>().join("\n")
}
