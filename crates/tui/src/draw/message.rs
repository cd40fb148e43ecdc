//! What is said, below the board or beside it and never over it.

use minesweeper_view::colours::Style;
use minesweeper_view::say;
use minesweeper_view::text::wrap;
use ratatui_core::layout::{Position, Rect};

use crate::canvas::{Canvas, marked_width};
use crate::layout::Layout;

/// Text beside the board needs this many columns to be readable.
const NARROWEST: u16 = 18;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

#[derive(Default)]
pub struct Message {
    pub text: String,
    /// Of its first line.
    pub tone: Tone,
    page: usize,
}

struct Fitted {
    area: Rect,
    lines: Vec<String>,
}

impl Fitted {
    /// Where there are several pages, each gives a line to saying so.
    fn lines_per_page(&self) -> usize {
        let height = usize::from(self.area.height);
        if self.lines.len() <= height { height } else { height - 1 }
    }

    fn pages(&self) -> usize {
        self.lines.len().div_ceil(self.lines_per_page())
    }
}

impl Message {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { text, tone, page: 0 }
    }

    pub fn add(&mut self, line: &str) {
        if !self.text.is_empty() && !line.is_empty() {
            self.text.push('\n');
        }
        self.text += line;
    }

    fn fit(&self, layout: &Layout) -> Fitted {
        let fitted = |area: Rect| Fitted { area, lines: wrap(&self.text, area.width.into()) };
        let beside = (layout.beside.width >= NARROWEST).then(|| fitted(layout.beside));
        [fitted(layout.below)]
            .into_iter()
            .chain(beside)
            .min_by_key(Fitted::pages)
            .expect("one place")
    }

    /// Returns whether there was another page.
    pub fn turn_page(&mut self, layout: &Layout) -> bool {
        let has_more = self.page + 1 < self.fit(layout).pages();
        self.page += usize::from(has_more);
        has_more
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let (fitted, colours) = (self.fit(layout), canvas.colours);
        let page = self.page.min(fitted.pages().saturating_sub(1));
        let Some(lines) = fitted.lines.chunks(fitted.lines_per_page()).nth(page) else { return };
        let is_below = fitted.area == layout.below;
        let gap = usize::from(is_below && fitted.lines.len() < fitted.area.height.into());
        let headline =
            wrap(self.text.lines().next().unwrap_or_default(), fitted.area.width.into()).len();
        let widest = lines.iter().map(|line| marked_width(line)).max().unwrap_or(0);
        let mut rows = fitted.area.rows().skip(gap);
        for (nth, (line, row)) in lines.iter().zip(rows.by_ref()).enumerate() {
            let style = match self.tone {
                Tone::Good if page == 0 && nth < headline => colours.good,
                Tone::Bad if page == 0 && nth < headline => colours.bad,
                _ => Style::PLAIN,
            };
            match is_below {
                true if self.tone != Tone::Plain => canvas.write_centred(row, line, style),
                true => canvas.write_marked(
                    Position::new(row.x + row.width.saturating_sub(widest) / 2, row.y),
                    line,
                    style,
                ),
                false => canvas.write_marked(row.as_position(), line, style),
            }
        }
        if let Some(row) = rows.next().filter(|_| page + 1 < fitted.pages()) {
            canvas.write_centred(row, &say!(canvas.language, "screen-more"), colours.faint);
        }
    }
}
