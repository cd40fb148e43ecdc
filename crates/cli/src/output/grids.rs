//! The board, the heat map and the overview as lines of text.

use std::fmt::Write;

use minesweeper_app::{Lesson, Review};
use minesweeper_core::{Cell, Position, Size, Square, TextArea, Window};
use minesweeper_solver::Odds;
use minesweeper_view::colours::{EVIDENCE, Glyph, Style, TARGET};
use minesweeper_view::heat::Heat;
use minesweeper_view::marks::{self, Mark, Marks};
use minesweeper_view::overview::{Blocks, Shade};
use minesweeper_view::{Language, say};

use super::answering::Presentation;
use super::palette::Palette;

/// The window with its labels.
pub fn board(how: Presentation, position: Position<'_>, window: Window, marks: &Marks) -> String {
    grid(window, |text, cell| {
        let glyph = position.get(cell).unwrap_or(Square::Covered).into();
        paint(text, how.palette, glyph, marks.get(&cell).copied())
    })
}

fn grid(window: Window, paint: impl FnMut(&mut String, Cell) -> std::fmt::Result) -> String {
    let mut text = String::new();
    window.draw(&mut text, paint).expect("a string takes any text");
    text
}

/// The marks before the move at which a review stands.
pub fn review_marks(review: &Review, lesson: Option<&Lesson>) -> Marks {
    let mut marks = lesson.map(marks::of_lesson).unwrap_or_default();
    marks.insert(review.focus(), Mark::Played);
    marks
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
    Glyph { symbol, style }: Glyph,
    mark: Option<Mark>,
) -> std::fmt::Result {
    match (palette, mark) {
        (_, Some(Mark::Safe)) => write!(text, " {}", palette.styled(TARGET, 'S')),
        (_, Some(Mark::Played)) => {
            text.write_str(&palette.styled(Style::white_on(166), format_args!("@{symbol}")))
        }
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
    grid(window, |text, cell| match (Heat::of(position, odds, cell), position.number(cell)) {
        (Some(heat), _) => text.write_str(&how.palette.styled(heat.style(), heat.text())),
        (None, Some(number)) => write!(text, " {}", Square::Open(number).symbol()),
        (None, None) => paint(text, how.palette, Square::Covered.into(), None),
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
