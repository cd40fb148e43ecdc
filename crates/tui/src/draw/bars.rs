//! The counters at the top and the keys at the bottom.

use minesweeper_control::Command;
use minesweeper_control::scene::{Button, Counters};
use minesweeper_view::colours::Style;
use minesweeper_view::text::width;
use ratatui_core::layout::{Position, Rect};

use super::board::FLAG;
use super::canvas::Canvas;

const GAP: u16 = 2;

/// Where room is short the title goes first, then the place.
pub fn draw_counters(canvas: &mut Canvas<'_>, counters: &Counters, area: Rect) {
    let (panel, Counters { mines, title, place, clock }) = (canvas.colours.panel, counters);
    canvas.fill(area, ' ', panel);
    let start =
        canvas.write(Position::new(1, area.y), &format!("{FLAG} {mines}"), panel.bold()) + 2;
    let end = area.right().saturating_sub(width(clock) as u16 + 1);
    canvas.write(Position::new(end, area.y), clock, panel.bold());
    let room = usize::from(end.saturating_sub(start + 2));
    let both = format!("{title}    {place}");
    if let Some(text) = [&both, place, title].into_iter().find(|it| width(it) <= room) {
        let x = (area.width.saturating_sub(width(text) as u16) / 2)
            .clamp(start, end - 2 - width(text) as u16);
        canvas.write(Position::new(x, area.y), text, panel);
    }
}

struct PlacedButton<'a> {
    button: &'a Button,
    place: Rect,
}

/// Where room is short, the last two stay, and those before them go.
fn place<'a>(buttons: &'a [Button], area: Rect) -> Vec<PlacedButton<'a>> {
    let sized = |button @ Button { keys, label, .. }: &'a Button| {
        let columns = keys.iter().map(|key| width(key) + 1).sum::<usize>() + width(label);
        PlacedButton { button, place: Rect { width: columns as u16, ..area } }
    };
    let mut placed: Vec<PlacedButton<'_>> = buttons.iter().map(sized).collect();
    let total =
        |placed: &[PlacedButton<'_>]| placed.iter().map(|it| it.place.width + GAP).sum::<u16>();
    while total(&placed) > area.width && placed.len() > 2 {
        placed.remove(placed.len() - 3);
    }
    let mut x = area.width.saturating_sub(total(&placed).saturating_sub(GAP)) / 2;
    for PlacedButton { place, .. } in &mut placed {
        place.x = x;
        x += place.width + GAP;
    }
    placed
}

pub fn command_at(buttons: &[Button], area: Rect, point: Position) -> Option<Command> {
    place(buttons, area).into_iter().find(|it| it.place.contains(point))?.button.command
}

pub fn draw_buttons(canvas: &mut Canvas<'_>, buttons: &[Button], area: Rect) {
    canvas.fill(area, ' ', canvas.colours.panel);
    for PlacedButton { button, place } in place(buttons, area) {
        let mut at = place.as_position();
        for key in &button.keys {
            at.x = canvas.write(at, key, canvas.colours.accent) + 1;
        }
        canvas.write(at, &button.label, Style::PLAIN);
    }
}
