//! Drawing in the view's styles.

use minesweeper_view::Language;
use minesweeper_view::colours::Style;
use minesweeper_view::text::width;
use minesweeper_view::themes::Colours;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{self, Color, Modifier};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub colours: &'static Colours,
    pub language: Language,
}

/// A style without a colour leaves the colour that is there.
fn converted(from: Style) -> style::Style {
    let mut modifiers = Modifier::empty();
    modifiers.set(Modifier::BOLD, from.is_bold);
    modifiers.set(Modifier::UNDERLINED, from.is_underlined);
    modifiers.set(Modifier::REVERSED, from.is_inverted);
    let (fg, bg) = (from.ink.map(Color::Indexed), from.paper.map(Color::Indexed));
    style::Style { fg, bg, add_modifier: modifiers, ..Default::default() }
}

/// The width of text in which backticks mark the keys.
pub fn marked_width(text: &str) -> u16 {
    (width(text) - text.matches('`').count()) as u16
}

impl Canvas<'_> {
    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        let style = converted(style);
        for point in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[point];
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Returns the column after the text.
    pub fn write(&mut self, at: Position, text: &str, style: Style) -> u16 {
        if !self.buffer.area.contains(at) {
            return at.x;
        }
        self.buffer.set_stringn(at.x, at.y, text, usize::MAX, converted(style)).0
    }

    /// What stands in backticks is a key, and is drawn as one.
    pub fn write_marked(&mut self, mut at: Position, text: &str, style: Style) {
        for (nth, part) in text.split('`').enumerate() {
            at.x = self.write(at, part, if nth % 2 == 0 { style } else { self.colours.accent });
        }
    }

    pub fn write_centred(&mut self, line: Rect, text: &str, style: Style) {
        let x = line.x + line.width.saturating_sub(marked_width(text)) / 2;
        self.write_marked(Position::new(x, line.y), text, style);
    }
}
