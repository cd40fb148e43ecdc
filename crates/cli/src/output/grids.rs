//! The board, the heat map and the overview as lines of text.

use std::fmt::Write;

use minesweeper_core::{Cell, Position, Size, Square, TextArea, Window};
use minesweeper_solver::Odds;
use minesweeper_view::colours::{self, Glyph};
use minesweeper_view::heat::Heat;
use minesweeper_view::marks::{Mark, Marks};
use minesweeper_view::overview::{Blocks, Shade};
use minesweeper_view::text::wrap;
use minesweeper_view::{Language, say};

use super::answering::Presentation;
use super::palette::Palette;

/// The window with its labels.
pub fn board(how: Presentation, position: Position<'_>, window: Window, marks: &Marks) -> String {
    grid(window, |text, cell| {
        paint(
            text,
            how.palette,
            position.get(cell).unwrap_or(Square::Covered),
            marks.get(&cell).copied(),
        )
    })
}

fn grid(window: Window, paint: impl FnMut(&mut String, Cell) -> std::fmt::Result) -> String {
    let mut text = String::new();
    window.draw(&mut text, paint).expect("a string takes any text");
    text
}

/// A line that says where the window is, unless it is the whole board.
pub fn place(language: Language, size: Size, window: Window) -> String {
    if window.size() == size {
        return String::new();
    }
    let (rows, cols) = (window.rows(), window.cols());
    let [top, bottom, rows, left, right, cols] =
        [rows.start + 1, rows.end, size.rows(), cols.start + 1, cols.end, size.cols()]
            .map(|it| it.to_string());
    say!(language, "window", top, bottom, rows, left, right, cols) + "\n"
}

fn paint(
    text: &mut String,
    palette: Palette,
    square: Square,
    mark: Option<Mark>,
) -> std::fmt::Result {
    let ([sign, symbol], own) = (Mark::plain(mark, square), Glyph::from(square).style);
    let style = mark.map_or(own, |mark| colours::marked(mark, own));
    // These two signs are for where there is no underline or inverse to say it.
    match sign {
        _ if palette == Palette::Plain => write!(text, "{sign}{symbol}"),
        ' ' | '\'' | '=' => write!(text, " {}", palette.styled(style, symbol)),
        _ => text.write_str(&palette.styled(style, format_args!("{sign}{symbol}"))),
    }
}

pub fn heat_map(how: Presentation, position: Position<'_>, odds: &Odds, window: Window) -> String {
    grid(window, |text, cell| match (Heat::of(position, odds, cell), position.number(cell)) {
        (Some(heat), _) => text.write_str(&how.palette.styled(heat.style(), heat.text())),
        (None, Some(number)) => write!(text, " {}", Square::Open(number).symbol()),
        (None, None) => paint(text, how.palette, Square::Covered, None),
    })
}

pub fn heat_legend(how: Presentation) -> String {
    let [safe, mine, risk] = [Heat::Safe, Heat::Mine, Heat::Frontier(0.3)]
        .map(|it| how.palette.styled(it.style(), it.text().trim()));
    say!(how.language, "heat-legend", safe, mine, risk) + "\n"
}

pub fn overview(language: Language, position: Position<'_>, focus: Cell, area: TextArea) -> String {
    // Room for five digits and a gap.
    const LABEL_EVERY: usize = 8;
    let room = area.columns as usize;
    // The rest is for the labels, the legend and the prompt.
    let area =
        TextArea { lines: area.lines.saturating_sub(5), columns: area.columns.saturating_sub(16) };
    let blocks = Blocks::fitting(position.size(), area);
    let mark = |block: Window| match block.contains(focus) && position.open() > 0 {
        true => '@',
        false => Shade::of(position, block).symbol(),
    };

    let width = position.size().rows().to_string().len();
    let label = |column| format!("{:<LABEL_EVERY$}", blocks.at(0, column).cols().start + 1);
    let labels: String = (0..blocks.columns()).step_by(LABEL_EVERY).map(label).collect();
    let mut text = format!("{:width$}  {}\n", "", labels.trim_end());
    for line in 0..blocks.lines() {
        let marks: String =
            (0..blocks.columns()).map(|column| mark(blocks.at(line, column))).collect();
        text += &format!("{:width$} |{marks}|\n", blocks.at(line, 0).rows().start + 1);
    }
    let legend = say!(language, "overview", rows = blocks.block.rows(), cols = blocks.block.cols());
    text + &wrap(&legend, room).join("\n") + "\n"
}
