//! The small map beside a board that scrolls, and the overview.

use minesweeper_core::{Cell, Position, Size, TextArea, Window};
use minesweeper_view::overview::{Blocks, Shade};
use ratatui_core::layout::{Position as Point, Rect};

use crate::board::SHADE;
use crate::canvas::Canvas;

/// A board cut into blocks, each two columns wide like a cell, in the middle of an area.
#[derive(Clone, Copy)]
pub struct Map {
    pub blocks: Blocks,
    area: Rect,
}

fn middle(block: Window) -> Cell {
    Cell::new(
        block.rows().start + block.size().rows() / 2,
        block.cols().start + block.size().cols() / 2,
    )
}

impl Map {
    pub fn new(size: Size, room: Rect) -> Self {
        let blocks = Blocks::fitting(
            size,
            TextArea { lines: room.height.into(), columns: (room.width / 2).into() },
        );
        let (width, height) = (2 * blocks.columns() as u16, blocks.lines() as u16);
        Self {
            blocks,
            area: Rect::new(
                room.x + (room.width - width) / 2,
                room.y + (room.height - height) / 2,
                width,
                height,
            ),
        }
    }

    fn windows(self) -> impl Iterator<Item = Window> {
        let blocks = self.blocks;
        (0..blocks.lines())
            .flat_map(move |line| (0..blocks.columns()).map(move |it| blocks.at(line, it)))
    }

    /// Counts every cell.
    pub fn shades(self, position: Position<'_>) -> Vec<Shade> {
        self.windows().map(|block| Shade::of(position, block)).collect()
    }

    /// Looks at three cells of each block, so it takes no longer on a larger board.
    pub fn sampled_shades(self, position: Position<'_>) -> Vec<Shade> {
        let shade = |block: Window| {
            let (rows, cols) = (block.rows(), block.cols());
            let samples = [
                Cell::new(rows.start, cols.start),
                middle(block),
                Cell::new(rows.end - 1, cols.end - 1),
            ];
            let open = samples.iter().filter(|&&cell| position.number(cell).is_some()).count();
            [Shade::Covered, Shade::MostlyCovered, Shade::MostlyOpen, Shade::Open][open]
        };
        self.windows().map(shade).collect()
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let block =
            || self.blocks.at((point.y - self.area.y).into(), ((point.x - self.area.x) / 2).into());
        self.area.contains(point).then(|| middle(block()))
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, shades: &[Shade], here: Cell) {
        let (colours, columns) = (canvas.colours, self.area.width / 2);
        for ((nth, block), shade) in (0..).zip(self.windows()).zip(shades) {
            let place =
                Rect::new(self.area.x + nth % columns * 2, self.area.y + nth / columns, 2, 1);
            let (symbol, style) = match shade {
                _ if block.contains(here) => ('@', colours.cursor),
                Shade::Covered => (SHADE, colours.tiles[0]),
                Shade::MostlyCovered => ('+', colours.tiles[0]),
                Shade::MostlyOpen => ('.', colours.ground[1]),
                Shade::Open => (' ', colours.ground[1]),
            };
            canvas.fill(place, symbol, style);
        }
    }
}
