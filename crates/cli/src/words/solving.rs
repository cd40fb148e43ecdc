//! What is said about odds, automatic play and simulations.

use minesweeper_core::{Cell, Game, Position, State};
use minesweeper_solver::{Odds, Reach};

use super::replies::sentences;
use super::{board, capital, cell, count, list, number, percent};
use crate::app::App;
use crate::reply::{AutoEnd, Automatic, Review, Simulated};

const ESTIMATE: &str = "This is an estimate: the position is too large to count exactly.";

fn caveat(odds: &Odds) -> String {
    if odds.is_exact() { String::new() } else { ESTIMATE.into() }
}

pub fn risk(position: Position<'_>, odds: &Odds, at: Cell) -> String {
    match odds.risk(at).unwrap_or_default() {
        _ if position.number(at).is_some() => format!("{} is open.", cell(at)),
        0.0 => format!("{} is safe: its risk is 0%.", cell(at)),
        1.0 => format!("{} is a mine: its risk is 100%.", cell(at)),
        risk => {
            sentences([format!("The risk at {} is {}.", cell(at), percent(risk)), caveat(odds)])
        }
    }
}

pub fn odds(app: &App, odds: &Odds) -> String {
    let safest = match odds.safest().map(|at| (cell(at), odds.risk(at).unwrap_or_default())) {
        _ if app.protected_start().is_some() => {
            "Wherever you start, though, no mine is laid there.".into()
        }
        Some((at, 0.0)) => format!("{at} is safe; `hint` explains a safe cell."),
        Some((at, risk)) => format!("The lowest risk is {}, at {at}.", percent(risk)),
        None => "Every covered cell is a mine.".into(),
    };
    sentences([safest, caveat(odds)])
}

pub fn review(review: &Review) -> String {
    let about = if review.is_exact { "" } else { "an estimated " };
    let fatal = match review.fatal_risk {
        1.0 => "That cell was provably a mine".into(),
        risk => format!("Its risk was {about}{}", percent(risk)),
    };
    let (safest, lowest) = (cell(review.safest), percent(review.lowest_risk));
    let none = if review.is_exact { "no cell was safe" } else { "no safe cell was found" };
    match review.lowest_risk {
        0.0 => format!("{fatal}; {safest} was safe."),
        risk if review.fatal_risk < risk + 1e-9 => {
            format!("{fatal}, the lowest there was: {none}.")
        }
        _ => format!("{fatal}; {none}, and the lowest risk was {lowest}, at {safest}."),
    }
}

pub fn auto(app: &App, done: &Automatic) -> String {
    let deeds = [
        ("opened", done.opened, "cell"),
        ("flagged", done.flagged, "mine"),
        ("lifted", done.lifted, "wrong flag"),
        ("guessed", done.guesses, "time"),
    ];
    let deeds = deeds
        .iter()
        .filter(|it| it.1 > 0)
        .map(|&(verb, times, thing)| format!("{verb} {}", count(times, thing)));
    let deeds = match list(&deeds.collect::<Vec<_>>()) {
        none if none.is_empty() => none,
        deeds => capital(deeds) + ".",
    };
    let more = if deeds.is_empty() { "" } else { " more" };
    let next = match (done.end, app.game().map(Game::state)) {
        (_, Some(State::Won | State::Lost)) => String::new(),
        (AutoEnd::Stopped, _) => "Stopped before the end.".into(),
        (AutoEnd::DoneNearby, _) => {
            "On a board this large it plays only nearby; `show R C` moves on.".into()
        }
        (_, None) => format!("No{more} flag needs changing; `odds` shows the safe cells."),
        _ if done.reach == Reach::OneNumber => format!("Nothing{more} follows from one number."),
        _ => format!("Nothing{more} is certain; `hint` gives the best guess."),
    };
    sentences([deeds, next])
}

pub fn simulated(result: &Simulated) -> String {
    let (score, interval) = (result.score, result.score.interval());
    let stopped = (score.games() < result.asked).then(|| "Stopped early.".to_owned());
    let won = format!(
        "Won {} of {}: {:.2}% (95% interval {:.2}% to {:.2}%).",
        number(score.wins()),
        count(score.games(), "game"),
        100.0 * score.rate(),
        100.0 * interval.start(),
        100.0 * interval.end()
    );
    let speed = result.games_per_second().map(|speed| match speed {
        ..10.0 => format!("{speed:.2} games a second."),
        _ => format!("{} games a second.", number(speed as u64)),
    });
    let seed = format!("Seed {} with {}.", result.seed, board(result.settings));
    format!(
        "{}\n{}",
        sentences(stopped.into_iter().chain([won])),
        sentences(speed.into_iter().chain([seed]))
    )
}
