//! What is said of the daily board.

use minesweeper_app::{Daily, DailyResult};

use super::values::{level, seconds, sentences, speed};
use crate::{Language, say};

pub fn started(language: Language, Daily { board, counts, streak }: Daily) -> String {
    let said = say!(
        language,
        "daily-started",
        date = board.date.to_string(),
        level = level(language, board.level),
        counts
    );
    sentences(
        language,
        [said].into_iter().chain((streak > 0).then(|| say!(language, "daily-streak", streak))),
    )
}

/// One line, which gives nothing of the board away.
pub fn to_share(
    language: Language,
    DailyResult { daily, is_won, time, speed: pace }: DailyResult,
) -> String {
    let (date, level) = (daily.board.date.to_string(), level(language, daily.board.level));
    let (time, speed) = (seconds(language, time), speed(pace));
    say!(
        language,
        "daily-line",
        date,
        level,
        is_won,
        time,
        speed,
        counts = daily.counts,
        streak = daily.streak
    )
}
