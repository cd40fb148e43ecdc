//! Where everything goes. It depends on the sizes alone, so nothing moves under the pointer.

use minesweeper_app::CellSize;
use minesweeper_core::{Cell, Size, Window};
use ratatui_core::layout::{Position, Rect};

pub const SMALLEST: Rect = Rect::new(0, 0, 40, 12);

/// The columns and lines from one cell to the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Pitch {
    pub width: u16,
    pub height: u16,
}

impl Pitch {
    /// A glyph is in the middle only of an odd number of columns and lines. So where the lines are
    /// even, the last line and column are a gap between the tiles.
    pub fn tile(self, place: Rect) -> Rect {
        let gap = u16::from(self.height.is_multiple_of(2));
        Rect { width: place.width - gap, height: place.height - gap, ..place }
    }
}

/// A character is about twice as high as it is wide. The largest comes first.
const PITCHES: [Pitch; 6] = [
    Pitch { width: 12, height: 6 },
    Pitch { width: 8, height: 4 },
    Pitch { width: 7, height: 3 },
    Pitch { width: 4, height: 2 },
    Pitch { width: 3, height: 1 },
    Pitch { width: 2, height: 1 },
];

/// The last of them is used where none fits, and the board then scrolls.
fn pitches(choice: CellSize) -> &'static [Pitch] {
    match choice {
        CellSize::Auto => &PITCHES,
        CellSize::Small => &PITCHES[4..],
        CellSize::Large => &PITCHES[..4],
    }
}

/// The top bar, the column numbers and the keys.
const FIXED_LINES: u16 = 3;
const FEWEST_MESSAGE_LINES: u16 = 3;
const PRACTICE_MESSAGE_LINES: u16 = 7;
const NARROWEST_BAR: u16 = 64;
const MAP: Rect = Rect::new(0, 0, 12, 6);
const WIDEST_MESSAGE: u16 = 100;

#[derive(Clone, Copy)]
pub struct Layout {
    pub top_bar: Rect,
    pub key_bar: Rect,
    pub board: Rect,
    pub cell: Pitch,
    /// The cells that are in sight at once.
    pub extent: Size,
    /// The two places for a message.
    pub below: Rect,
    pub beside: Rect,
    /// The small map of a board that scrolls.
    pub map: Option<Rect>,
    pub timeline: Option<Rect>,
}

impl Layout {
    /// `None` if the terminal is too small.
    pub fn new(area: Rect, size: Size, choice: CellSize) -> Option<Self> {
        Self::leaving(FEWEST_MESSAGE_LINES, area, size, choice)
    }

    /// In practice, the words matter more than large cells.
    pub fn for_practice(area: Rect, size: Size, choice: CellSize) -> Option<Self> {
        Self::leaving(PRACTICE_MESSAGE_LINES, area, size, choice)
    }

    fn leaving(message_lines: u16, area: Rect, size: Size, choice: CellSize) -> Option<Self> {
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            return None;
        }
        let lines = area.height - FIXED_LINES - message_lines;
        let fits = |cell: &Pitch| {
            size.rows() * u32::from(cell.height) <= lines.into()
                && size.cols() * u32::from(cell.width) <= area.width.into()
        };
        let fitting = pitches(choice).iter().copied().find(fits);
        let cell = fitting.or(pitches(choice).last().copied())?;
        let (mut extent, mut left, mut right) = (size, 0, 0);
        if fitting.is_none() {
            (left, right) = (size.rows().ilog10() as u16 + 2, MAP.width + 2);
            let rows =
                size.rows().min((lines.saturating_sub(2).max(lines.min(8)) / cell.height).into());
            let cols = size.cols().min(((area.width - left - right) / cell.width).into());
            extent = Size::new(rows.into(), cols.into()).ok()?;
        }
        let (width, height) =
            (extent.cols() as u16 * cell.width, extent.rows() as u16 * cell.height);
        // In the middle, but higher where a message needs the room.
        let spare = area.height - FIXED_LINES - height;
        let y = 2 + (spare / 2).min(spare.saturating_sub(7));
        let board = Rect::new(left + (area.width - left - right - width) / 2, y, width, height);

        let key_bar = Rect::new(0, area.height - 1, area.width, 1);
        let message_width = (area.width - 2).min(WIDEST_MESSAGE);
        let below = Rect::new(
            (area.width - message_width) / 2,
            board.bottom(),
            message_width,
            key_bar.y - board.bottom(),
        );
        let map = fitting.is_none().then(|| Rect::new(board.right() + 1, y, MAP.width, MAP.height));
        let beside_width =
            if map.is_some() { 0 } else { area.width.saturating_sub(board.right() + 3) };
        let beside = Rect::new(board.right() + 2, y, beside_width, key_bar.y - y);
        // In a large window the counters stay with the board.
        let bar_width = if y > 2 { width.max(NARROWEST_BAR).min(area.width) } else { area.width };
        let top_bar = Rect::new((area.width - bar_width) / 2, y.saturating_sub(3), bar_width, 1);
        Some(Self { top_bar, key_bar, board, cell, extent, below, beside, map, timeline: None })
    }

    /// It takes the first line below the board.
    pub fn with_timeline(self) -> Self {
        Self {
            timeline: Some(Rect { height: 1, ..self.below }),
            below: Rect { y: self.below.y + 1, height: self.below.height - 1, ..self.below },
            beside: Rect { height: self.board.height, ..self.beside },
            ..self
        }
    }

    pub fn cell_at(&self, window: Window, point: Position) -> Option<Cell> {
        self.board.contains(point).then(|| {
            let down = (point.y - self.board.y) / self.cell.height;
            let across = (point.x - self.board.x) / self.cell.width;
            Cell::new(
                window.rows().start + u32::from(down),
                window.cols().start + u32::from(across),
            )
        })
    }

    /// For a cell in the window.
    pub fn place(&self, window: Window, cell: Cell) -> Rect {
        let Pitch { width, height } = self.cell;
        let (down, across) = (cell.row - window.rows().start, cell.col - window.cols().start);
        Rect::new(
            self.board.x + across as u16 * width,
            self.board.y + down as u16 * height,
            width,
            height,
        )
    }
}
