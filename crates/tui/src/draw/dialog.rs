//! A page as a panel of lines in the middle of the screen.

use minesweeper_control::scene::{Block, Page, Row, Value};
use minesweeper_view::colours::Style;
use minesweeper_view::text::{columns, pad_right, width, wrap};
use ratatui_core::layout::{Position, Rect};

use super::canvas::{Canvas, marked_width};

pub struct Dialog<'a> {
    page: &'a Page,
    lines: Vec<Line<'a>>,
    area: Rect,
}

struct Line<'a> {
    text: String,
    row: Option<&'a Row>,
}

fn lines_of(block: &Block, room: usize) -> Vec<Line<'_>> {
    let plain = |text| Line { text, row: None };
    match block {
        Block::Text(text) => wrap(text, room - 2).into_iter().map(plain).collect(),
        Block::Terms(terms) => {
            let text: String =
                terms.iter().map(|it| format!("{} | {}\n", it.term, it.meaning)).collect();
            columns(&text, (room - 4).min(76)).lines().map(String::from).map(plain).collect()
        }
        Block::Rows(rows) => {
            let with_values = rows.iter().filter(|row| !matches!(row.value, Value::None));
            let widest = with_values.map(|row| width(&row.label)).max().unwrap_or(0);
            let text = |row: &Row| pad_right(&row.label, widest + 2) + &value(&row.value);
            rows.iter().map(|row| Line { text: text(row), row: Some(row) }).collect()
        }
        Block::Map(_) => Vec::new(),
    }
}

fn value(value: &Value) -> String {
    match value {
        Value::None => String::new(),
        Value::Text(text) => text.clone(),
        Value::Number(number) => format!("‹ {number} ›"),
        Value::Choice(choice) => format!("‹ {choice} ›"),
        Value::Switch(is_on) => if *is_on { "[x]" } else { "[ ]" }.into(),
    }
}

impl Line<'_> {
    fn is_selected(&self) -> bool {
        self.row.is_some_and(|row| row.is_selected)
    }
}

impl<'a> Dialog<'a> {
    pub fn of(page: &'a Page, area: Rect) -> Self {
        let lines = page.blocks.iter().flat_map(|block| lines_of(block, area.width.into()));
        Self { page, lines: lines.collect(), area }
    }

    fn panel(&self) -> Rect {
        let texts = self.lines.iter().map(|line| &line.text).chain([&self.page.title]);
        let width = (texts.map(|it| marked_width(it)).max().unwrap_or(0) + 6).min(self.area.width);
        let height = (self.lines.len().min(1000) as u16 + 4).min(self.area.height - 2);
        Rect::new((self.area.width - width) / 2, (self.area.height - height) / 2, width, height)
    }

    fn body(&self) -> Rect {
        let panel = self.panel();
        Rect { y: panel.y + 3, height: panel.height - 4, ..panel }
    }

    /// The lines that do not fit.
    pub fn overflow(&self) -> usize {
        self.lines.len() - usize::from(self.body().height)
    }

    fn top(&self) -> usize {
        let (height, selected) =
            (usize::from(self.body().height), self.lines.iter().position(Line::is_selected));
        selected.map_or(self.page.scroll, |it| (it + 1).saturating_sub(height)).min(self.overflow())
    }

    pub fn row_at(&self, point: Position) -> Option<usize> {
        let body = Some(self.body()).filter(|body| body.contains(point))?;
        Some(self.lines[self.top() + usize::from(point.y - body.y)].row?.number)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let (area, colours) = (self.area, canvas.colours);
        let (panel, body, top) = (self.panel(), self.body(), self.top());
        // In a theme that is like the ground, the bars' colour would not stand out from the board.
        canvas.fill(
            Rect { x: panel.x.saturating_sub(2), width: panel.width + 4, ..panel },
            ' ',
            colours.text,
        );
        canvas.fill(panel, ' ', colours.panel);
        canvas.write_centred(
            Rect { y: panel.y + 1, ..panel },
            &self.page.title,
            Style::PLAIN.bold(),
        );
        let inset = if panel.width == area.width { 1 } else { 3 };
        for (line, row) in self.lines.iter().skip(top).zip(body.rows()) {
            if line.is_selected() {
                canvas.fill(
                    row,
                    ' ',
                    if colours.are_plain() { Style::PLAIN } else { colours.cursor },
                );
                canvas.write(Position::new(row.x + inset / 2, row.y), "❯", Style::PLAIN);
            }
            canvas.write_marked(Position::new(row.x + inset, row.y), &line.text, Style::PLAIN);
        }
        if top + usize::from(body.height) < self.lines.len() {
            canvas.write_centred(Rect { y: body.bottom(), ..body }, "...", colours.accent);
        }
    }
}
