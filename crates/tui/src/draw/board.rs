//! Drawing the cells and their numbers. The work follows the window, never the board.

use minesweeper_core::{Cell, Position, Square, Window};
use minesweeper_solver::Odds;
use minesweeper_view::colours::Style;
use minesweeper_view::heat::{self, Heat};
use minesweeper_view::marks::{Mark, Marks, Role};
use minesweeper_view::text::width;
use minesweeper_view::themes::Colours;
use ratatui_core::layout::{Position as Point, Rect};

use crate::canvas::Canvas;
use crate::layout::Layout;

// Unicode gives each of these one column everywhere, unlike the usual blocks and bullets.
pub const FLAG: &str = "⚑";
const MINE: &str = "✱";
const HIT: &str = "✸";
const WRONG_FLAG: &str = "✗";
const SAFE: &str = "✓";
const STUD: &str = "∙";
pub const SHADE: char = '░';
const CURSOR: [&str; 2] = ["❯", "❮"];

/// What is on the board, and what lies over it.
pub struct Scene<'a> {
    pub position: Position<'a>,
    pub window: Window,
    pub cursor: Option<Cell>,
    pub pressed: &'a [Cell],
    pub marks: &'a Marks,
    pub odds: Option<&'a Odds>,
}

struct Face {
    /// What fills the cell around its text.
    fill: char,
    text: String,
    style: Style,
}

impl Face {
    fn new(text: impl ToString, style: Style) -> Self {
        Self { fill: ' ', text: text.to_string(), style }
    }
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        for cell in self.window.cells() {
            let place = layout.place(self.window, cell);
            let Face { fill, text, mut style } = self.face(cell, canvas.colours, place.width);
            let has_cursor = self.cursor == Some(cell) && self.pressed.is_empty();
            if has_cursor {
                style = canvas.colours.cursor;
            }
            canvas.fill(place, fill, style);
            // Without colour, only gaps can tell large tiles apart.
            if fill == SHADE && place.height > 1 && !has_cursor {
                canvas.fill(Rect { x: place.right() - 1, width: 1, ..place }, ' ', style);
            }
            let (y, room) = (place.y + (place.height - 1) / 2, place.width - width(&text) as u16);
            let x = place.x + if place.width == 2 { room } else { room / 2 };
            canvas.write(Point::new(x, y), &text, style);
            if has_cursor && x > place.x {
                let end = x + width(&text) as u16;
                canvas.write(Point::new(x - 1, y), CURSOR[0], style);
                if end < place.right() {
                    canvas.write(Point::new(end, y), CURSOR[1], style);
                }
            }
        }
        self.label(canvas, layout);
    }

    fn face(&self, cell: Cell, colours: &Colours, columns: u16) -> Face {
        let parity = ((cell.row + cell.col) % 2) as usize;
        let (tile, ground) = (colours.tiles[parity], colours.ground[parity]);
        let square = self.position.get(cell).unwrap_or(Square::Covered);
        let heat = self.odds.and_then(|odds| Heat::of(self.position, odds, cell));
        let is_won = self.position.open() + self.position.mines() == self.position.size().cells();
        match (square, self.marks.get(&cell), heat) {
            _ if self.pressed.contains(&cell) => Face::new(STUD, ground),
            (Square::Open(number), Some(Mark::Evidence), _) => Face::new(number, colours.evidence),
            (Square::Open(number), Some(Mark::Lettered(letter)), _) => {
                Face::new(format!("{letter}{number}"), colours.evidence)
            }
            (Square::Open(_), Some(Mark::Cut), _) => {
                Face::new("~", Style { paper: ground.paper, ..colours.faint })
            }
            (Square::Covered | Square::Flag, Some(&Mark::Group(letter, role)), _) => {
                let (sign, style) = match role {
                    Role::Shared => ("", colours.heat[1]),
                    Role::Safe => (SAFE, colours.safe),
                    Role::Mine => (MINE, colours.danger),
                    Role::IfSafe => ("-", colours.heat[0]),
                    Role::IfMine => ("+", colours.heat[4]),
                };
                Face::new(
                    format!("{}{letter}", if square == Square::Flag { FLAG } else { sign }),
                    style.bold(),
                )
            }
            (Square::Open(0), ..) => Face::new(" ", ground),
            (Square::Open(number), ..) => Face::new(
                number,
                Style { paper: ground.paper, ..colours.numbers[usize::from(number) - 1] },
            ),
            (Square::Hit, ..) => Face::new(HIT, colours.hit),
            (Square::Mine, ..) if is_won => {
                Face::new(FLAG, Style { paper: tile.paper, ..colours.flag })
            }
            (Square::Mine, ..) => Face::new(MINE, colours.mine),
            (Square::WrongFlag, ..) => Face::new(WRONG_FLAG, colours.danger),
            (Square::Flag, Some(Mark::Target | Mark::Safe), _)
            | (Square::Flag, _, Some(Heat::Safe)) => Face::new(WRONG_FLAG, colours.safe),
            (_, Some(Mark::Target | Mark::Safe), _) | (_, _, Some(Heat::Safe)) => {
                Face::new(SAFE, colours.safe)
            }
            (Square::Flag, Some(Mark::Mine), _) => Face::new(FLAG, colours.danger),
            (Square::Flag, ..) => Face::new(FLAG, Style { paper: tile.paper, ..colours.flag }),
            (_, Some(Mark::Mine), _) | (_, _, Some(Heat::Mine)) => Face::new(MINE, colours.danger),
            (_, _, Some(Heat::Frontier(risk))) if columns > 2 => Face::new(
                format!("{:.0}%", (risk * 100.0).clamp(1.0, 99.0)),
                colours.for_risk(risk),
            ),
            (_, _, Some(Heat::Frontier(risk))) => {
                Face::new(heat::tenths(risk), colours.for_risk(risk))
            }
            (_, Some(Mark::Guess), _) => Face::new("?", colours.heat[2]),
            _ if colours.are_plain() => Face { fill: SHADE, text: SHADE.into(), style: tile },
            _ => Face::new(STUD, tile),
        }
    }

    /// The numbers of the rows, of as many columns as have room, and always the cursor's.
    fn label(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let (rows, cols) = (self.window.rows(), self.window.cols());
        let cursor = self.cursor.filter(|&cell| self.window.contains(cell));
        let colours = canvas.colours;
        let style = |is_cursor| if is_cursor { colours.accent } else { colours.faint };
        if layout.board.x > rows.end.ilog10() as u16 + 1 {
            for row in rows.clone() {
                let (place, text) =
                    (layout.place(self.window, Cell::new(row, cols.start)), (row + 1).to_string());
                let at =
                    Point::new(place.x - 1 - text.len() as u16, place.y + (place.height - 1) / 2);
                canvas.write(at, &text, style(cursor.is_some_and(|it| it.row == row)));
            }
        }
        let digits = cols.end.ilog10() + 1;
        let every = if digits < layout.cell.width.into() { 1 } else { 5 };
        for col in cols {
            let distance = cursor.map_or(u32::MAX, |it| it.col.abs_diff(col));
            let is_clear = distance.saturating_mul(layout.cell.width.into()) > digits;
            if distance == 0 || (col + 1) % every == 0 && is_clear {
                let (place, text) =
                    (layout.place(self.window, Cell::new(rows.start, col)), (col + 1).to_string());
                let end = place.x + (place.width / 2 + place.width % 2).max(2);
                let at = Point::new(end.saturating_sub(text.len() as u16), place.y - 1);
                canvas.write(at, &text, style(distance == 0));
            }
        }
    }
}
