/// The most rows, and the most columns, of a board.
pub(crate) const MAX_SIDE: u32 = 65_536;

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: u32,
    /// The column, from the left.
    pub col: u32,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}
