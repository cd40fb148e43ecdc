//! What the full screen says, where the prompt's words would send the player to type a command.

use minesweeper_app::{AutoEnd, CellRisk, Ending, Notice, Refusal, Reply, Stats};
use minesweeper_core::{Cell, MoveError, Position};
use minesweeper_solver::Odds;

use super::front::Front;
use super::values::{lines, seconds, sentences};
use super::{practice, refusals, replies, solving, storage};
use crate::{Language, say};

/// Empty where the board says it all.
pub fn reply(language: Language, reply: &Reply) -> String {
    match reply {
        Reply::Welcome => say!(language, "screen-welcome"),
        Reply::WelcomeBack => say!(language, "screen-welcome-back"),
        Reply::Exercise(exercise) => practice::exercise(language, exercise, Front::Screen),
        Reply::Played(played) if played.had_no_room => say!(language, "no-room-for-opening"),
        Reply::Loaded { .. } => replies::reply(language, reply),
        Reply::NextNumber(None) => say!(language, "no-next-number"),
        Reply::Auto(done) if done.end == AutoEnd::StuckNearby => {
            say!(language, "screen-auto-nearby")
        }
        Reply::Auto(done) if done.end == AutoEnd::FlagsSet => String::new(),
        Reply::Auto(_)
        | Reply::BroughtBack(_)
        | Reply::Started(_)
        | Reply::PreferenceSet { .. } => replies::reply(language, reply),
        _ => String::new(),
    }
}

pub fn refusal(language: Language, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Move(MoveError::GameOver) => say!(language, "screen-game-over"),
        Refusal::NoFinishedGame => say!(language, "screen-nothing-to-review"),
        Refusal::Practising => say!(language, "screen-practising"),
        Refusal::Analysis => say!(language, "screen-analysis"),
        _ => refusals::refusal(language, refusal),
    }
}

pub fn notice(language: Language, notice: &Notice) -> String {
    match notice {
        Notice::SetAside | Notice::NotResumed => say!(language, "screen-set-aside"),
        _ => storage::notice(language, notice),
    }
}

pub fn ending(language: Language, ending: &Ending, stats: Option<&Stats>) -> String {
    let spoilers = stats.and_then(|stats| stats.spoilers.as_ref());
    let mut figures = Vec::from_iter(
        stats.map(|it| say!(language, "screen-time", time = seconds(language, it.time))),
    );
    if let Some(bbbv) = spoilers.and_then(|it| it.difficulty).map(|it| it.bbbv) {
        figures.push(
            match spoilers.and_then(|it| it.solved_bbbv).filter(|&solved| solved < bbbv) {
                Some(solved) => say!(language, "screen-solved", solved, bbbv),
                None => say!(language, "stats-bbbv", bbbv),
            },
        );
    }
    let speed = stats
        .zip(spoilers)
        .and_then(|(stats, it)| minesweeper_app::speed(it.solved_bbbv?, stats.time));
    figures.extend(speed.map(|it| say!(language, "stats-speed", speed = format!("{it:.2}"))));
    let figures = figures.join("   ");
    match ending {
        Ending::Won => lines([say!(language, "screen-won"), figures]),
        Ending::Lost { risk, .. } => {
            let risk = risk.map(|risk| solving::fatal_risk(language, &risk));
            lines([
                sentences(language, [say!(language, "screen-lost"), risk.unwrap_or_default()]),
                figures,
            ])
        }
    }
}

pub fn place(language: Language, cell: Cell) -> String {
    say!(
        language,
        "screen-place",
        row = (cell.row + 1).to_string(),
        col = (cell.col + 1).to_string()
    )
}

/// The exact figure under the cursor, and that of the quiet cells.
pub fn odds(language: Language, position: Position<'_>, odds: &Odds, cell: Cell) -> String {
    let (is_open, is_exact) = (position.number(cell).is_some(), odds.is_exact());
    let here = odds
        .risk(cell)
        .map(|risk| solving::risk(language, &CellRisk { cell, risk, is_open, is_exact }));
    lines([here.unwrap_or_default(), solving::interior(language, odds)])
}
