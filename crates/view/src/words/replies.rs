//! What is said when an action is accepted.

use minesweeper_app::{Answer, Ending, Picture, Played, Reply, Seen, Stage, Stats, Stepped};
use minesweeper_core::{Idle, Move, Square};

use super::front::Front;
use super::values::{self, board, cells, clock, lines, path, seconds, sentences};
use super::{hints, keeping, solving};
use crate::language::typed;
use crate::{Language, say};

/// Empty where a grid says it all.
pub fn answer(language: Language, answer: &Answer) -> String {
    let said = reply(language, &answer.reply);
    match &answer.ending {
        None => said,
        Some(Ending::Won) => sentences(language, [said, say!(language, "won")]),
        Some(Ending::Lost { hits, risk }) => {
            let lost = say!(language, "lost", count = hits.len(), cells = cells(language, hits));
            let risk = risk.as_ref().map(|risk| solving::fatal_risk(language, risk));
            lines([sentences(language, [said, lost]), risk.unwrap_or_default()])
        }
    }
}

pub fn reply(language: Language, reply: &Reply) -> String {
    match reply {
        Reply::Welcome => say!(language, "welcome"),
        Reply::WelcomeBack => say!(language, "welcome-back"),
        Reply::Started { settings, .. } => {
            say!(language, "started", board = board(language, *settings))
        }
        Reply::Played(played) => moves(language, played),
        Reply::Undone(step) => undone(language, step),
        Reply::Redone { step, .. } => redone(language, step),
        Reply::Restarted => say!(language, "restarted"),
        Reply::AlreadyAtStart => say!(language, "already-at-start"),
        Reply::Look { at, neighbours } => look(language, *at, neighbours),
        Reply::Stats(found) => stats(language, found),
        Reply::Annotated { changed, .. } => {
            say!(language, "annotated", count = changed.len(), cells = cells(language, changed))
        }
        Reply::Saved(file) => say!(language, "saved", file = path(file)),
        Reply::Loaded { format, settings, is_playable } => {
            let (format, board) = (values::format(language, *format), board(language, *settings));
            say!(language, "loaded", format, board, playable = *is_playable)
        }
        Reply::Exported { path: file, format } => {
            say!(
                language,
                "exported",
                format = values::format(language, *format),
                file = path(file)
            )
        }
        Reply::Shared(code) => code.clone(),
        Reply::Records(records) => keeping::records(language, records),
        Reply::Paused => say!(language, "paused"),
        Reply::Resumed => say!(language, "resumed"),
        Reply::BroughtBack(settings) => {
            say!(language, "brought-back", board = board(language, *settings))
        }
        Reply::Hint(advice) => hints::advice(language, advice, Front::Prompt),
        Reply::Risk(risk) => solving::risk(language, risk),
        Reply::Odds { is_start_protected: true, .. } => say!(language, "odds-at-start"),
        Reply::Odds { odds, .. } => solving::odds(language, odds),
        Reply::Auto(done) => solving::auto(language, done),
        Reply::Generated { codes, folder: None } => codes.join("\n"),
        Reply::Generated { codes, folder: Some(folder) } => {
            say!(language, "generated", count = codes.len(), folder = path(folder))
        }
        Reply::Simulated(result) => solving::simulated(language, result),
        Reply::Quit(unsaved) => keeping::unsaved(language, unsaved),
        Reply::Preferences { values, only, path } => {
            keeping::preferences(language, *values, *only, path)
        }
        Reply::PreferenceSet { preference, value } => {
            say!(language, "preference-set", name = preference.name, value = *value)
        }
        Reply::NextNumber(None) => say!(language, "no-next-number"),
        Reply::NextNumber(_) | Reply::Show(_) | Reply::Overview => String::new(),
    }
}

/// The line of counters below the board.
pub fn status(language: Language, picture: &Picture<'_>) -> String {
    let (mines, cells, time) =
        (picture.position.mines_left(), picture.cells_left(), clock(picture.time));
    match picture.stage {
        Stage::Won => say!(language, "status-won", cells, time),
        Stage::Lost => say!(language, "status-lost", mines, cells, time),
        Stage::Ready | Stage::Playing => say!(language, "status", mines, cells, time),
        Stage::Analysis => say!(language, "status-analysis", mines, cells),
    }
}

fn moves(language: Language, Played { moves, outcome, number, had_no_room }: &Played) -> String {
    const MOST_REASONS: usize = 3;
    let (count, opened) = (outcome.made(), outcome.opened());
    let mut parts = vec![match (&moves[..], *number) {
        _ if count == 0 => String::new(),
        (&[Move::Flag(cell)], _) => say!(language, "flagged-one", cell),
        (&[Move::Unflag(cell)], _) => say!(language, "unflagged-one", cell),
        ([Move::Flag(_), ..], _) => say!(language, "flagged", count),
        ([Move::Unflag(_), ..], _) => say!(language, "unflagged", count),
        (&[Move::Reveal(cell)], Some(number)) if opened == 1 => {
            say!(language, "opened-one", cell, number)
        }
        _ if opened == 0 => String::new(),
        _ => say!(language, "opened", count = opened),
    }];
    if *had_no_room {
        parts.push(say!(language, "no-room-for-opening"));
    }
    parts.extend(outcome.idle().iter().take(MOST_REASONS).map(|it| idle(language, it)));
    if let count @ 1.. = outcome.idle().len().saturating_sub(MOST_REASONS) {
        parts.push(say!(language, "idle-more", count));
    }
    if let count @ 1.. = moves.len() - outcome.made() - outcome.idle().len() {
        parts.push(say!(language, "skipped-cells", count));
    }
    sentences(language, parts)
}

fn idle(language: Language, idle: &Idle) -> String {
    match *idle {
        Idle::AlreadyOpen(cell) => say!(language, "idle-open", cell),
        Idle::AlreadyFlagged(cell) => say!(language, "idle-flagged", cell),
        Idle::NotFlagged(cell) => say!(language, "idle-no-flag", cell),
        Idle::NotOpen(cell) => say!(language, "idle-not-open", cell),
        Idle::FlagsDiffer { cell, number, flags } => {
            say!(language, "idle-flags-differ", cell, number, flags)
        }
        Idle::NothingAround(cell) => say!(language, "idle-nothing-around", cell),
        _ => say!(language, "idle-other"),
    }
}

/// The command that makes a move.
pub fn command(made: Move) -> String {
    let word = match made {
        Move::Flag(_) => "flag",
        Move::Unflag(_) => "unflag",
        Move::Chord(_) => "chord",
        _ => "reveal",
    };
    format!("{word} {}", typed(made.cell()))
}

fn undone(language: Language, step: &Stepped) -> String {
    match step {
        Stepped::Moves(moves) => {
            say!(language, "undid", count = moves.len(), command = command(moves[0]))
        }
        Stepped::Restart => say!(language, "undid-restart"),
    }
}

fn redone(language: Language, step: &Stepped) -> String {
    match step {
        Stepped::Moves(moves) => {
            say!(language, "redid", count = moves.len(), command = command(moves[0]))
        }
        Stepped::Restart => say!(language, "redid-restart"),
    }
}

fn describe(language: Language, Seen { cell, square }: Seen) -> String {
    match square {
        Square::Open(number) => say!(language, "look-number", cell, number),
        Square::Flag => say!(language, "look-flag", cell),
        Square::Mine => say!(language, "look-mine", cell),
        Square::Hit => say!(language, "look-hit", cell),
        Square::WrongFlag => say!(language, "look-wrong-flag", cell),
        _ => say!(language, "look-covered", cell),
    }
}

fn look(language: Language, at: Seen, neighbours: &[Seen]) -> String {
    let row = |row: &[Seen]| {
        let cells: Vec<String> = row.iter().map(|&it| describe(language, it)).collect();
        let cells = values::series(language, &cells);
        match row[0].cell.row.cmp(&at.cell.row) {
            std::cmp::Ordering::Less => say!(language, "look-above", cells),
            std::cmp::Ordering::Equal => say!(language, "look-beside", cells),
            std::cmp::Ordering::Greater => say!(language, "look-below", cells),
        }
    };
    let rows = neighbours.chunk_by(|a, b| a.cell.row == b.cell.row).map(row);
    lines([say!(language, "look", cell = describe(language, at))].into_iter().chain(rows))
}

fn stats(language: Language, stats: &Stats) -> String {
    let mut parts =
        vec![say!(language, "stats", time = seconds(language, stats.time), moves = stats.moves)];
    let Some(spoilers) = &stats.spoilers else {
        parts.push(say!(language, "stats-hidden"));
        return lines(parts);
    };
    parts.extend(spoilers.seed.map(|seed| say!(language, "stats-seed", seed = seed.to_string())));
    match spoilers.difficulty {
        Some(board) => {
            parts.push(say!(language, "stats-bbbv", bbbv = board.bbbv));
            parts.extend(
                spoilers.speed.map(|it| say!(language, "stats-speed", speed = format!("{it:.2}"))),
            );
            parts.push(say!(
                language,
                "stats-shape",
                openings = board.openings,
                islands = board.islands
            ));
        }
        None => parts.push(say!(language, "stats-no-layout")),
    }
    lines(parts)
}
