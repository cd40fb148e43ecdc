//! A panel of lines in the middle of the screen.

use minesweeper_view::colours::Style;
use ratatui_core::layout::{Position, Rect};

use crate::canvas::{Canvas, marked_width};

pub struct Dialog {
    pub title: String,
    pub lines: Vec<String>,
    pub selected: Option<usize>,
    /// The line that must be in sight where not all fit.
    pub first: usize,
}

impl Dialog {
    pub fn of(title: String, text: &str) -> Self {
        Self { title, lines: text.lines().map(String::from).collect(), selected: None, first: 0 }
    }

    fn panel(&self, area: Rect) -> Rect {
        let widest = self.lines.iter().chain([&self.title]).map(|it| marked_width(it)).max();
        let width = (widest.unwrap_or(0) + 6).min(area.width);
        let height = (self.lines.len().min(1000) as u16 + 4).min(area.height - 2);
        Rect::new((area.width - width) / 2, (area.height - height) / 2, width, height)
    }

    fn body(&self, area: Rect) -> Rect {
        let panel = self.panel(area);
        Rect { y: panel.y + 3, height: panel.height - 4, ..panel }
    }

    fn top(&self, area: Rect) -> usize {
        let height = usize::from(self.body(area).height);
        let wanted = self.selected.map_or(self.first, |it| (it + 1).saturating_sub(height));
        wanted.min(self.lines.len() - height)
    }

    pub fn scroll(&mut self, area: Rect, lines: i32) {
        self.first = self.top(area).saturating_add_signed(lines as isize);
    }

    pub fn line_at(&self, area: Rect, point: Position) -> Option<usize> {
        let body = self.body(area);
        body.contains(point).then(|| self.top(area) + usize::from(point.y - body.y))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let (area, colours) = (canvas.buffer.area, canvas.colours);
        let (panel, body, top) = (self.panel(area), self.body(area), self.top(area));
        // In a theme that is like the ground, the bars' colour would not stand out from the board.
        canvas.fill(
            Rect { x: panel.x.saturating_sub(2), width: panel.width + 4, ..panel },
            ' ',
            colours.text,
        );
        canvas.fill(panel, ' ', colours.panel);
        canvas.write_centred(Rect { y: panel.y + 1, ..panel }, &self.title, Style::PLAIN.bold());
        let inset = if panel.width == area.width { 1 } else { 3 };
        for ((nth, line), row) in self.lines.iter().enumerate().skip(top).zip(body.rows()) {
            if self.selected == Some(nth) {
                canvas.fill(
                    row,
                    ' ',
                    if colours.are_plain() { Style::PLAIN } else { colours.cursor },
                );
                canvas.write(Position::new(row.x + inset / 2, row.y), "❯", Style::PLAIN);
            }
            canvas.write_marked(Position::new(row.x + inset, row.y), line, Style::PLAIN);
        }
        if top + usize::from(body.height) < self.lines.len() {
            canvas.write_centred(Rect { y: body.bottom(), ..body }, "...", colours.accent);
        }
    }
}
