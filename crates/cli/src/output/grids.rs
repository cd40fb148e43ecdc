//! The board, the heat map and the overview as lines of text.

use std::fmt::Write;

use minesweeper_core::{Cell, Position, Square, TextArea, Window};
use minesweeper_solver::Odds;
use minesweeper_view::colours::{EVIDENCE, Glyph, Style, TARGET};
use minesweeper_view::marks::{Mark, Marks};
use minesweeper_view::overview::{Blocks, Shade};
use minesweeper_view::{Language, heat, say};

use super::answering::Presentation;
use super::palette::Palette;

/// The window with its labels and, if it is not the whole board, a line that says where it is.
pub fn board(how: Presentation, position: Position<'_>, window: Window, marks: &Marks) -> String {
    grid(how, position, window, marks, |cell| position.get(cell).unwrap_or(Square::Covered).into())
}

fn grid(
    Presentation { language, palette, .. }: Presentation,
    position: Position<'_>,
    window: Window,
    marks: &Marks,
    glyph: impl Fn(Cell) -> Glyph,
) -> String {
    let mut text = String::new();
    let drawn = window
        .draw(&mut text, |text, cell| paint(text, palette, glyph(cell), marks.get(&cell).copied()));
    drawn.expect("a string takes any text");
    let size = position.size();
    if window.size() != size {
        let (rows, cols) = (window.rows(), window.cols());
        let [top, bottom, rows, left, right, cols] =
            [rows.start + 1, rows.end, size.rows(), cols.start + 1, cols.end, size.cols()]
                .map(|it| it.to_string());
        text += &say!(language, "window", top, bottom, rows, left, right, cols);
        text.push('\n');
    }
    text
}

fn paint(
    text: &mut String,
    palette: Palette,
    Glyph { symbol, style }: Glyph,
    mark: Option<Mark>,
) -> std::fmt::Result {
    match (palette, mark) {
        (Palette::Plain, None | Some(Mark::Mine)) => write!(text, " {symbol}"),
        (Palette::Plain, Some(Mark::Changed)) => write!(text, "'{symbol}"),
        (Palette::Plain, Some(Mark::Evidence)) => write!(text, "={symbol}"),
        (_, Some(Mark::Target | Mark::Guess)) => {
            text.write_str(&palette.styled(TARGET, format_args!(">{symbol}")))
        }
        (_, Some(Mark::Evidence)) => write!(text, " {}", palette.styled(EVIDENCE, symbol)),
        (_, Some(Mark::Changed)) => write!(text, " {}", palette.styled(style.underlined(), symbol)),
        (_, None | Some(Mark::Mine)) => write!(text, " {}", palette.styled(style, symbol)),
    }
}

pub fn heat_map(how: Presentation, position: Position<'_>, odds: &Odds, window: Window) -> String {
    let map = grid(how, position, window, &Marks::new(), |cell| {
        match (position.number(cell), odds.risk(cell)) {
            (Some(number), _) => {
                Glyph { symbol: Square::Open(number).symbol(), style: Style::PLAIN }
            }
            (None, Some(risk)) => heat::glyph(risk),
            (None, None) => Square::Covered.into(),
        }
    });
    let key = |risk| how.palette.styled(heat::glyph(risk).style, heat::glyph(risk).symbol);
    let bands = heat::BANDS
        .map(|it| format!("{} <{}%  ", key(f64::from(it.under) / 100.0 - 0.01), it.under));
    map + &say!(
        how.language,
        "heat-legend",
        safe = key(0.0),
        bands = bands.concat(),
        mine = key(1.0)
    ) + "\n"
}

pub fn overview(language: Language, position: Position<'_>, focus: Cell, area: TextArea) -> String {
    // Room for five digits and a gap.
    const LABEL_EVERY: usize = 8;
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
    text + &say!(language, "overview", rows = blocks.block.rows(), cols = blocks.block.cols())
        + "\n"
}
