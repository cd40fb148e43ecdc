//! Where everything goes. It depends on the two sizes alone, so nothing moves under the pointer.

use minesweeper_core::{Cell, Size, Window};
use ratatui_core::layout::{Position, Rect};

pub const SMALLEST: Rect = Rect::new(0, 0, 40, 12);

/// The columns and lines of one cell.
#[derive(Clone, Copy, PartialEq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
}

/// A character is about twice as high as it is wide. The largest comes first.
const CELL_SIZES: [CellSize; 3] = [
    CellSize { width: 7, height: 3 },
    CellSize { width: 4, height: 2 },
    CellSize { width: 2, height: 1 },
];

/// The top bar, the column numbers and the keys.
const FIXED_LINES: u16 = 3;
const FEWEST_MESSAGE_LINES: u16 = 3;
const PRACTICE_MESSAGE_LINES: u16 = 7;
const MAP: Rect = Rect::new(0, 0, 12, 6);
const WIDEST_MESSAGE: u16 = 100;

#[derive(Clone, Copy)]
pub struct Layout {
    pub top_bar: Rect,
    pub key_bar: Rect,
    pub board: Rect,
    pub cell: CellSize,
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
    pub fn new(area: Rect, size: Size) -> Option<Self> {
        Self::leaving(FEWEST_MESSAGE_LINES, area, size)
    }

    /// In practice, the words matter more than large cells.
    pub fn for_practice(area: Rect, size: Size) -> Option<Self> {
        Self::leaving(PRACTICE_MESSAGE_LINES, area, size)
    }

    fn leaving(message_lines: u16, area: Rect, size: Size) -> Option<Self> {
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            return None;
        }
        let lines = area.height - FIXED_LINES - message_lines;
        let fits = |cell: &CellSize| {
            size.rows() * u32::from(cell.height) <= lines.into()
                && size.cols() * u32::from(cell.width) <= area.width.into()
        };
        let fitting = CELL_SIZES.into_iter().find(fits);
        let cell = fitting.unwrap_or(CELL_SIZES[2]);
        let (mut extent, mut left, mut right) = (size, 0, 0);
        if fitting.is_none() {
            (left, right) = (size.rows().ilog10() as u16 + 2, MAP.width + 2);
            let rows = size.rows().min(lines.saturating_sub(2).max(lines.min(8)).into());
            let cols = size.cols().min(((area.width - left - right) / 2).into());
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
        Some(Self {
            top_bar: Rect::new(0, 0, area.width, 1),
            key_bar,
            board,
            cell,
            extent,
            below,
            beside,
            map,
            timeline: None,
        })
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
        let CellSize { width, height } = self.cell;
        let (down, across) = (cell.row - window.rows().start, cell.col - window.cols().start);
        Rect::new(
            self.board.x + across as u16 * width,
            self.board.y + down as u16 * height,
            width,
            height,
        )
    }
}
