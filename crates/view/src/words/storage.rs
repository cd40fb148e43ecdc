//! What is said about records and the data folder.

use minesweeper_app::{Notice, Preference, Preferences, Record, Refusal, Unsaved};
use minesweeper_core::Settings;
use minesweeper_formats::Reading;

use super::file_errors::{unreadable, unusable};
use super::refusals::refusal;
use super::values::{alternatives, level, list, path, seconds, sentences, size};
use crate::text::{columns, pad_left, table_within, width};
use crate::{Language, say};

pub fn notice(language: Language, notice: &Notice) -> String {
    match notice {
        Notice::Assisted => say!(language, "now-assisted"),
        Notice::SetAside => say!(language, "set-aside"),
        Notice::BestTime(time) => say!(language, "best-time", time = seconds(language, *time)),
        Notice::CannotKeep(error) => {
            say!(
                language,
                "cannot-keep",
                file = path(&error.path),
                cause = unusable(language, error)
            )
        }
        Notice::Damaged { kept_as } => say!(language, "damaged", file = path(kept_as)),
        Notice::PartlyResumed { line, kept_as } => {
            say!(language, "partly-resumed", line = line.to_string(), file = path(kept_as))
        }
        Notice::CannotResume { path: file, cause: Refusal::Unreadable { error, .. } } => {
            say!(language, "cannot-resume", file = path(file), cause = unreadable(language, error))
        }
        Notice::CannotResume { path: file, .. } => {
            say!(language, "no-memory-to-resume", file = path(file))
        }
        Notice::BadPreference { path: file, cause } => {
            say!(
                language,
                "bad-preference-in-file",
                file = path(file),
                cause = refusal(language, cause)
            )
        }
        Notice::NoPreferences(error) => {
            say!(
                language,
                "no-preferences",
                file = path(&error.path),
                cause = unusable(language, error)
            )
        }
        Notice::NotResumed => say!(language, "not-resumed"),
    }
}

/// What a file was read as, and what of it was left out.
pub fn reading(language: Language, reading: &Reading, is_layout: bool) -> String {
    const MOST_LINES: usize = 6;
    let mut parts =
        Vec::from_iter(reading.symbol.map(|symbol| say!(language, "read-as", symbol, is_layout)));
    if let count @ 1.. = reading.passed_over.len() {
        let mut lines: Vec<String> =
            reading.passed_over.iter().take(MOST_LINES).map(usize::to_string).collect();
        lines.extend(
            (count > MOST_LINES).then(|| say!(language, "list-more", count = count - MOST_LINES)),
        );
        parts.push(say!(language, "read-passed-over", count, lines = list(language, &lines)));
    }
    parts.extend(reading.dropped_blanks.then(|| say!(language, "read-dropped-blanks")));
    parts.extend(reading.flags_are_mines.then(|| say!(language, "read-flags-as-mines")));
    parts.extend(
        (reading.more_boards > 0)
            .then(|| say!(language, "read-first-of", count = reading.more_boards + 1)),
    );
    sentences(language, parts)
}

/// Empty where all is saved.
pub fn unsaved(language: Language, unsaved: &Unsaved) -> String {
    let mut parts = Vec::new();
    parts.extend(unsaved.moves.map(|count| say!(language, "unsaved-moves", count)));
    if unsaved.games > 0 {
        parts.push(say!(language, "unsaved-games", count = unsaved.games));
    }
    if unsaved.results > 0 {
        parts.push(say!(language, "unsaved-results", count = unsaved.results));
    }
    if let Some(error) = unsaved.cause.as_ref().filter(|_| !parts.is_empty()) {
        parts.push(say!(
            language,
            "cannot-write",
            file = path(&error.path),
            cause = unusable(language, error)
        ));
    }
    sentences(language, parts)
}

pub fn preferences(
    language: Language,
    values: Preferences,
    only: Option<Preference>,
    file: &std::path::Path,
) -> String {
    let row = |it: &Preference| {
        let about = say!(language, "preference-about", name = it.name);
        let meaning =
            say!(language, "preference-values", about, values = alternatives(language, it.values));
        format!("{} = {} | {meaning}\n", it.name, values.value(*it))
    };
    let rows: String =
        Preference::ALL.iter().filter(|&&it| only.is_none_or(|only| only == it)).map(row).collect();
    columns(&rows, 60) + "\n" + &say!(language, "preferences-file", file = path(file))
}

/// `expert, no-guess`.
pub fn kind(language: Language, settings: Settings) -> String {
    let custom = || format!("{}/{}", size(settings.size()), settings.mines());
    let board = settings.level().map_or_else(custom, |it| level(language, it));
    let rule = match settings.logic() {
        Some(logic) => logic.to_string(),
        None if settings.no_guess() => "no-guess".into(),
        None => settings.first().to_string(),
    };
    say!(language, "kind", board, rule)
}

pub fn records(language: Language, records: &[Record], room: usize) -> String {
    const NARROWEST: [usize; 6] = [5, 11, 6, 7, 10, 6];
    if records.is_empty() {
        return say!(language, "no-records");
    }
    let head = [
        say!(language, "column-board"),
        say!(language, "column-games"),
        say!(language, "column-won"),
        say!(language, "column-streak"),
        say!(language, "column-longest"),
        say!(language, "column-best-time"),
        "3BV/s".into(),
    ];
    let rows = records.iter().map(|record| {
        [
            kind(language, record.settings),
            record.games.to_string(),
            format!("{} ({:.0}%)", record.wins, 100.0 * record.wins as f64 / record.games as f64),
            record.streak.to_string(),
            record.best_streak.to_string(),
            record.best_time.map_or("-".into(), |time| seconds(language, time)),
            record.best_speed.map_or("-".into(), |speed| format!("{speed:.2}")),
        ]
    });
    let trend = |record: &Record| {
        let times: Vec<String> =
            record.recent.iter().map(|it| format!("{:.1}", it.as_secs_f64())).collect();
        let times = say!(language, "seconds", seconds = super::values::series(language, &times));
        say!(
            language,
            "trend",
            board = kind(language, record.settings),
            count = record.recent.len(),
            times
        )
    };
    let trends = records.iter().filter(|record| record.recent.len() > 2).map(trend);
    let rows: Vec<[String; 7]> = [head].into_iter().chain(rows).collect();
    let widest =
        |nth: usize| rows.iter().map(|row| width(&row[nth + 1])).fold(NARROWEST[nth], usize::max);
    let widths: Vec<usize> = (0..NARROWEST.len()).map(widest).collect();
    let halves = |[board, figures @ ..]: [String; 7]| {
        let figures = figures.iter().zip(&widths).map(|(text, &columns)| pad_left(text, columns));
        [board, figures.collect::<Vec<_>>().join(" ")]
    };
    let table = table_within(rows.into_iter().map(halves).collect(), 0..1, 0, room);
    super::values::lines([table].into_iter().chain(trends))
}
