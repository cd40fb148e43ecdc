//! One JSON object a command. Fields may be added here, but never changed or taken away.

use std::io::{self, Write};
use std::time::Duration;

use minesweeper_core::{Cell, Game, Move, Square, State, Window};
use minesweeper_solver::Hint;
use serde_json::{Value, json};

use super::{DEFAULT_AREA, Output, overview, script_window};
use crate::app::App;
use crate::refusal::Refusal;
use crate::reply::{Advice, Reply, Stats};
use crate::store::records::Record;
use crate::words;

/// A move that opens more cells than this does not list them.
const MOST_LISTED: u64 = 100_000;

pub struct Json<W>(pub W);

impl<W: Write> Json<W> {
    fn send(&mut self, object: &Value) -> io::Result<()> {
        self.0.write_all((object.to_string() + "\n").as_bytes())?;
        self.0.flush()
    }
}

impl<W: Write> Output for Json<W> {
    fn reply(&mut self, app: &App, reply: &Reply) -> io::Result<()> {
        let mut object = summary(app);
        add_details(&mut object, app, reply);
        let message = words::replies::reply(app, reply);
        if !message.is_empty() {
            object["message"] = message.into();
        }
        self.send(&object)
    }

    fn refusal(&mut self, line: u64, refusal: &Refusal) -> io::Result<()> {
        let message = words::refusals::refusal(refusal);
        let error = json!({ "code": refusal.code(), "message": message, "line": line });
        self.send(&json!({ "ok": false, "error": error }))
    }
}

fn pair(cell: Cell) -> Value {
    json!([cell.row + 1, cell.col + 1])
}

/// A string, since most JSON readers would round a 64-bit number.
fn seed(seed: Option<u64>) -> Value {
    seed.map(|seed| seed.to_string()).into()
}

fn summary(app: &App) -> Value {
    let position = app.position();
    let state = match app.game().map(Game::state) {
        Some(State::Ready) => "ready",
        Some(State::Playing) => "playing",
        Some(State::Won) => "won",
        Some(State::Lost) => "lost",
        None => "analysis",
    };
    let mut object = json!({
        "ok": true,
        "state": state,
        "rows": position.size().rows(),
        "cols": position.size().cols(),
        "mines": position.mines(),
        "flags": position.flags(),
        "open": position.open(),
    });
    if app.is_paused() {
        object["paused"] = true.into();
    }
    if let Some(game) = app.game().filter(|game| game.state().is_over()) {
        object["seed"] = seed(game.seed());
        if let Some(&hit) = game.hits().first() {
            object["hit"] = pair(hit);
        }
    }
    object
}

fn add_details(object: &mut Value, app: &App, reply: &Reply) {
    match reply {
        Reply::Played(played) if matches!(played.moves[0], Move::Reveal(_) | Move::Chord(_)) => {
            add_opened(object, app, played.outcome.opened());
        }
        Reply::Redone { opened, .. } => add_opened(object, app, *opened),
        Reply::Show(around) => {
            object["board"] = board(app, add_window(object, app, *around));
        }
        Reply::Odds { odds, cell } => {
            match cell {
                Some(cell) => object["risk"] = odds.risk(*cell).into(),
                None => {
                    let window = add_window(object, app, None);
                    let row = |row| {
                        window.cols().map(|col| odds.risk(Cell::new(row, col))).collect::<Value>()
                    };
                    object["odds"] = window.rows().map(row).collect();
                }
            }
            object["exact"] = odds.is_exact().into();
        }
        Reply::Hint(advice) => object["hint"] = hint(app, advice),
        Reply::Auto(done) => add_opened(object, app, done.opened),
        Reply::Generated { codes, .. } => object["codes"] = codes.as_slice().into(),
        Reply::Simulated(result) => {
            let interval = result.score.interval();
            object["games"] = result.score.games().into();
            object["wins"] = result.score.wins().into();
            object["interval"] = json!([interval.start(), interval.end()]);
            object["games_per_second"] = result.games_per_second().into();
            object["series_seed"] = seed(Some(result.seed));
        }
        Reply::Overview => {
            object["message"] = overview::draw(app.position(), app.focus(), DEFAULT_AREA).into();
        }
        Reply::Stats(stats) => {
            add_stats(object, stats);
            object["assisted"] = app.is_assisted().into();
        }
        Reply::Shared(code) => object["code"] = code.as_str().into(),
        Reply::Records(records) => object["records"] = records.iter().map(record).collect(),
        _ => {}
    }
}

/// Returns the window to give, and says where it is unless it is simply the board.
fn add_window(object: &mut Value, app: &App, around: Option<Cell>) -> Window {
    let window = script_window(app, around);
    if around.is_some() || window.size() != app.position().size() {
        object["top"] = (window.rows().start + 1).into();
        object["left"] = (window.cols().start + 1).into();
    }
    window
}

fn hint(app: &App, advice: &Advice) -> Value {
    let (cell, risk) = (advice.cell(), advice.hint().map_or(0.0, Hint::risk));
    json!({
        "kind": if risk == 0.0 { "safe" } else { "guess" },
        "row": cell.row + 1,
        "col": cell.col + 1,
        "risk": risk,
        "reason": words::hints::advice(app.position(), advice),
        "exact": advice.hint().is_none_or(Hint::is_exact),
        "flagged": app.position().get(cell) == Some(Square::Flag),
        "numbers": advice.numbers().into_iter().map(pair).collect::<Value>(),
    })
}

fn add_opened(object: &mut Value, app: &App, opened: u64) {
    object["opened"] = opened.into();
    if opened <= MOST_LISTED {
        let position = app.position();
        let game = app.game().filter(|_| opened > 0);
        let cells = game.into_iter().flat_map(|game| game.last_opened(position.size().window()));
        object["cells"] =
            cells.map(|at| json!([at.row + 1, at.col + 1, position.number(at)])).collect();
    }
}

fn board(app: &App, window: Window) -> Value {
    let symbol = |cell| match app.position().get(cell) {
        Some(Square::Open(0)) | None => '0',
        Some(square) => square.symbol(),
    };
    let row = |row| window.cols().map(|col| symbol(Cell::new(row, col))).collect::<String>();
    window.rows().map(row).collect()
}

fn add_stats(object: &mut Value, stats: &Stats) {
    let secrets = stats.secrets.as_ref();
    let difficulty = secrets.and_then(|secrets| secrets.difficulty);
    object["seconds"] = seconds(stats.time).into();
    object["moves"] = stats.moves.into();
    object["seed"] = seed(secrets.and_then(|secrets| secrets.seed));
    object["bbbv"] = difficulty.map(|it| it.bbbv).into();
    object["bbbv_per_second"] = secrets.and_then(|secrets| secrets.speed).into();
    object["openings"] = difficulty.map(|it| it.openings).into();
    object["islands"] = difficulty.map(|it| it.islands).into();
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn record(record: &Record) -> Value {
    let settings = record.settings;
    json!({
        "rows": settings.size().rows(),
        "cols": settings.size().cols(),
        "mines": settings.mines(),
        "first": settings.first().to_string(),
        "no_guess": settings.no_guess(),
        "games": record.games,
        "wins": record.wins,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "best_seconds": record.best_time.map(seconds),
        "best_bbbv_per_second": record.best_speed,
    })
}
