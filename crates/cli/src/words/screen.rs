//! The words around the grids.

use minesweeper_core::{Game, Size, State, Window};

use super::{clock, count, number};
use crate::app::App;

pub const PROMPT: &str = "> ";
pub const WORKING: &str = "Working...";

pub fn status(app: &App) -> String {
    let position = app.position();
    let safe_left = (position.size().cells() - position.mines()).saturating_sub(position.open());
    let sign = if position.mines_left() < 0 { "-" } else { "" };
    let mines = format!("Mines left: {sign}{}", number(position.mines_left().unsigned_abs()));
    let (cells, time) = (format!("Cells left: {}", number(safe_left)), clock(app.time()));
    match app.game().map(Game::state) {
        Some(State::Won) => format!("Won   {cells}   Time: {time}"),
        Some(State::Lost) => format!("Lost   {mines}   {cells}   Time: {time}"),
        Some(_) => format!("{mines}   {cells}   Time: {time}"),
        None => format!("Analysis   {mines}   {cells}"),
    }
}

pub fn window(window: Window, size: Size) -> String {
    let (rows, cols) = (window.rows(), window.cols());
    format!(
        "Rows {}-{} of {}, columns {}-{} of {}. Move: `show R C`.",
        rows.start + 1,
        rows.end,
        size.rows(),
        cols.start + 1,
        cols.end,
        size.cols()
    )
}

pub fn overview(block: Size) -> String {
    format!(
        "Each mark is {} by {}; the numbers say where it starts.\n\
         * covered   + mostly covered   . mostly open   blank open   @ your last cell",
        count(block.rows().into(), "row"),
        count(block.cols().into(), "column"),
    )
}

pub fn heat_legend(safe: &str, bands: &str, mine: &str) -> String {
    format!("{safe} safe  {bands}{mine} mine")
}
