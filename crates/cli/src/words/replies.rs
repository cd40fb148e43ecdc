//! What is said when a command is accepted.

use minesweeper_core::{Cell, Game, Idle, Move, Position, Square, State};

use super::{board, cell, cells, count, help, hints, keeping, number, path, seconds, solving};
use crate::app::App;
use crate::reply::{Played, Reply, Stats, Stepped};

/// Empty where a grid says it all.
pub fn reply(app: &App, reply: &Reply) -> String {
    match reply {
        Reply::Welcome => {
            "Minesweeper! Open every cell that has no mine. Type `reveal 3 4` to open \
            row 3, column 4, `flag 3 4` to mark a mine, or `help` for the rest."
                .into()
        }
        Reply::WelcomeBack => {
            "Resumed your unfinished game. Type `new` for another, or `help`.".into()
        }
        Reply::Started => format!("New game: {}.", board(app.settings())),
        Reply::Played(played) => {
            let said = sentences([moves(app.position(), played), ending(app)]);
            played.review.iter().fold(said, |said, review| said + "\n" + &solving::review(review))
        }
        Reply::Undone(step) => format!("Undid {}.", stepped(step)),
        Reply::Redone { step, .. } => sentences([format!("Redid {}.", stepped(step)), ending(app)]),
        Reply::Restarted => "The same board is covered again.".into(),
        Reply::AlreadyAtStart => "The board is already at its start.".into(),
        Reply::Look(at) => look(app.position(), *at),
        Reply::Stats(found) => stats(found),
        Reply::Annotated { changed } if changed.is_empty() => "That changed no flag.".into(),
        Reply::Annotated { changed } => format!("Changed the flag at {}.", cells(changed)),
        Reply::Saved(file) => format!("Saved the game to {}.", path(file)),
        Reply::Loaded(format) => sentences([keeping::loaded(app, *format), ending(app)]),
        Reply::Exported { path: file, format } => format!("Wrote the {format} to {}.", path(file)),
        Reply::Shared(code) => code.clone(),
        Reply::Records(records) => keeping::records(records),
        Reply::Paused => "Paused. Type `resume` to go on.".into(),
        Reply::Resumed => "Resumed.".into(),
        Reply::BroughtBack => format!("Brought back the previous game: {}.", board(app.settings())),
        Reply::Hint(advice) => hints::advice(app.position(), advice),
        Reply::Odds { odds, cell: Some(at) } => solving::risk(app.position(), odds, *at),
        Reply::Odds { odds, cell: None } => solving::odds(app, odds),
        Reply::Auto(done) => sentences([solving::auto(app, done), ending(app)]),
        Reply::Generated { codes, folder: None } => codes.join("\n"),
        Reply::Generated { codes, folder: Some(folder) } => {
            format!("Wrote {} into {}.", count(codes.len() as u64, "board"), path(folder))
        }
        Reply::Simulated(result) => solving::simulated(result),
        Reply::Help(topic) => help::page(topic.as_deref()),
        Reply::Show(_) | Reply::Overview | Reply::Quit => String::new(),
    }
}

pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn ending(app: &App) -> String {
    match (app.game().map(Game::state), app.game().map_or(&[][..], Game::hits)) {
        (Some(State::Won), _) => "You won! Type `new` to play again.".into(),
        (Some(State::Lost), hits) => {
            let mines = if hits.len() == 1 { "a mine" } else { "mines" };
            format!("You hit {mines} at {} and lost. Type `new` or `undo`.", cells(hits))
        }
        _ => String::new(),
    }
}

fn moves(position: Position<'_>, Played { moves, outcome, cramped, .. }: &Played) -> String {
    const MOST_REASONS: usize = 3;
    let which = match moves[..] {
        [only] => cell(only.cell()),
        _ => count(outcome.made() as u64, "cell"),
    };
    let mut parts = vec![match (moves[0], position.number(moves[0].cell())) {
        _ if outcome.made() == 0 => String::new(),
        (Move::Flag(_), _) => format!("Flagged {which}."),
        (Move::Unflag(_), _) => format!("Unflagged {which}."),
        (Move::Reveal(_), Some(shown)) if moves.len() == 1 && outcome.opened() == 1 => {
            format!("Opened {which}: it shows {shown}.")
        }
        _ if outcome.opened() == 0 => String::new(),
        _ => format!("Opened {}.", count(outcome.opened(), "cell")),
    }];
    if *cramped {
        parts.push(
            "The mines left no room for an opening, so only that cell was kept clear.".into(),
        );
    }
    parts.extend(outcome.idle().iter().take(MOST_REASONS).map(idle));
    if let more @ 1.. = outcome.idle().len().saturating_sub(MOST_REASONS) {
        parts.push(format!("{} changed nothing.", count(more as u64, "more cell")));
    }
    if let skipped @ 1.. = moves.len() - outcome.made() - outcome.idle().len() {
        parts.push(format!("Skipped the last {}.", count(skipped as u64, "cell")));
    }
    sentences(parts)
}

fn idle(idle: &Idle) -> String {
    match *idle {
        Idle::AlreadyOpen(at) => format!("{} is already open.", cell(at)),
        Idle::AlreadyFlagged(at) => format!("{} is already flagged.", cell(at)),
        Idle::NotFlagged(at) => format!("{} has no flag.", cell(at)),
        Idle::NotOpen(at) => format!("{} is not open; a chord goes on an open number.", cell(at)),
        Idle::FlagsDiffer { cell: at, number, flags } => format!(
            "The {number} at {} has {} around it, and a chord needs {number}.",
            cell(at),
            count(flags.into(), "flag")
        ),
        Idle::NothingAround(at) => format!("Nothing is left to open around {}.", cell(at)),
        _ => "That changed nothing.".into(),
    }
}

fn stepped(step: &Stepped) -> String {
    let Stepped::Moves(moves) = step else { return "the restart".into() };
    match moves[..] {
        [Move::Reveal(at)] => format!("`reveal {}`", cell(at)),
        [Move::Flag(at)] => format!("`flag {}`", cell(at)),
        [Move::Unflag(at)] => format!("`unflag {}`", cell(at)),
        [Move::Chord(at)] => format!("`chord {}`", cell(at)),
        _ => count(moves.len() as u64, "move"),
    }
}

fn square(square: Option<Square>) -> String {
    match square {
        Some(Square::Open(0)) => "blank".into(),
        Some(Square::Open(8)) => "an 8".into(),
        Some(Square::Open(number)) => format!("a {number}"),
        Some(Square::Flag) => "flagged".into(),
        Some(Square::Mine) => "a mine".into(),
        Some(Square::Hit) => "a mine that was hit".into(),
        Some(Square::WrongFlag) => "wrongly flagged".into(),
        _ => "covered".into(),
    }
}

fn look(position: Position<'_>, at: Cell) -> String {
    let describe = |at| format!("{} is {}", cell(at), square(position.get(at)));
    let mut lines = vec![format!("{}.", describe(at))];
    let rows = [("Above", at.row.wrapping_sub(1)), ("Beside", at.row), ("Below", at.row + 1)];
    for (side, row) in rows {
        let near = position.size().neighbours(at).filter(|near| near.row == row);
        let near: Vec<String> = near.map(describe).collect();
        if !near.is_empty() {
            lines.push(format!("{side}: {}.", near.join(", ")));
        }
    }
    lines.join("\n")
}

fn stats(stats: &Stats) -> String {
    let mut lines = vec![format!("Time: {}", seconds(stats.time))];
    lines.push(format!("Moves: {}", number(stats.moves)));
    let Some(secrets) = &stats.secrets else {
        lines.push(
            "The seed, 3BV, openings and islands wait for the end, or `stats --spoil`.".into(),
        );
        return lines.join("\n");
    };
    lines.extend(secrets.seed.map(|seed| format!("Seed: {seed}")));
    match secrets.difficulty {
        Some(board) => {
            lines.push(format!("3BV: {}", number(board.bbbv)));
            lines.extend(secrets.speed.map(|speed| format!("3BV/s: {speed:.2}")));
            lines.push(format!("Openings: {}", number(board.openings)));
            lines.push(format!("Islands: {}", number(board.islands)));
        }
        None => lines.push("There is no layout yet, so no 3BV, openings or islands.".into()),
    }
    lines.join("\n")
}
