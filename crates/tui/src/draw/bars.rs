//! The counters at the top and the keys at the bottom.

use minesweeper_view::colours::Style;
use minesweeper_view::text::width;
use ratatui_core::layout::{Position, Rect};

use crate::canvas::{Canvas, marked_width};
use crate::command::Command;

pub struct TopBar {
    pub left: String,
    pub title: String,
    /// It goes first where room is short, then the title.
    pub place: String,
    pub right: String,
}

impl TopBar {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let panel = canvas.colours.panel;
        canvas.fill(area, ' ', panel);
        let start = canvas.write(Position::new(1, area.y), &self.left, panel.bold()) + 2;
        let end = area.right().saturating_sub(width(&self.right) as u16 + 1);
        canvas.write(Position::new(end, area.y), &self.right, panel.bold());
        let room = usize::from(end.saturating_sub(start + 2));
        let both = format!("{}    {}", self.title, self.place);
        if let Some(text) =
            [&both, &self.place, &self.title].into_iter().find(|it| width(it) <= room)
        {
            let x = (area.width.saturating_sub(width(text) as u16) / 2)
                .clamp(start, end - 2 - width(text) as u16);
            canvas.write(Position::new(x, area.y), text, panel);
        }
    }
}

/// A key in the bottom line. It can be clicked, too.
pub struct Key {
    pub text: String,
    pub command: Option<Command>,
}

impl Key {
    pub fn new(command: Command, text: String) -> Self {
        Self { text, command: Some(command) }
    }
}

pub struct KeyBar(pub Vec<Key>);

impl KeyBar {
    const GAP: u16 = 2;

    /// Where room is short, the last two stay, and those before them go.
    fn places(&self, area: Rect) -> Vec<(&Key, Rect)> {
        let mut keys: Vec<&Key> = self.0.iter().collect();
        let total =
            |keys: &[&Key]| keys.iter().map(|key| marked_width(&key.text) + Self::GAP).sum::<u16>();
        while total(&keys) > area.width && keys.len() > 2 {
            keys.remove(keys.len() - 3);
        }
        let mut x = area.width.saturating_sub(total(&keys) - Self::GAP) / 2;
        let place = |key: &Key| {
            let place = Rect { x, width: marked_width(&key.text), ..area };
            x = place.right() + Self::GAP;
            place
        };
        keys.iter().copied().zip(keys.iter().copied().map(place)).collect()
    }

    pub fn command_at(&self, area: Rect, point: Position) -> Option<Command> {
        self.places(area).into_iter().find(|(_, place)| place.contains(point))?.0.command
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.fill(area, ' ', canvas.colours.panel);
        for (key, place) in self.places(area) {
            canvas.write_marked(place.as_position(), &key.text, Style::PLAIN);
        }
    }
}
