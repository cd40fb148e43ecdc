use crate::{BoardError, Cell, Settings, Size, Square};

/// A position that stands alone, with no layout behind it: a puzzle, or someone else's game.
///
/// ```
/// use minesweeper_core::{Diagram, Size, Square};
///
/// let squares = vec![Square::Covered, Square::Open(1), Square::Covered];
/// let diagram = Diagram::new(Size::new(1, 3)?, 1, squares)?;
/// assert_eq!(diagram.position().open(), 1);
/// # Ok::<(), minesweeper_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub(crate) settings: Settings,
    squares: Vec<Square>,
    pub(crate) open_count: u64,
    pub(crate) flag_count: u64,
}

impl Diagram {
    /// Takes a square for each cell, in reading order. The numbers need not agree.
    ///
    /// # Errors
    ///
    /// If no cell is safe, the squares are not as many as the cells, or a square is one that no
    /// game in play shows.
    pub fn new(size: Size, mines: u64, squares: Vec<Square>) -> Result<Self, BoardError> {
        let settings = Settings::new(size, mines)?;
        if squares.len() as u64 != size.cells() {
            return Err(BoardError::Mismatch);
        }
        let (mut open_count, mut flag_count) = (0, 0);
        for (cell, square) in size.window().cells().zip(&squares) {
            match square {
                Square::Covered => {}
                Square::Flag => flag_count += 1,
                Square::Open(0..=8) => open_count += 1,
                _ => return Err(BoardError::Square(cell)),
            }
        }
        Ok(Self { settings, squares, open_count, flag_count })
    }

    /// Flags a covered cell. Returns whether that changed anything.
    pub fn flag(&mut self, cell: Cell) -> bool {
        let changed = self.replace(cell, Square::Covered, Square::Flag);
        self.flag_count += u64::from(changed);
        changed
    }

    /// Takes a flag off. Returns whether that changed anything.
    pub fn unflag(&mut self, cell: Cell) -> bool {
        let changed = self.replace(cell, Square::Flag, Square::Covered);
        self.flag_count -= u64::from(changed);
        changed
    }

    fn replace(&mut self, cell: Cell, old: Square, new: Square) -> bool {
        let found = self.settings.size().contains(cell) && self.square(cell) == old;
        if found {
            let index = self.index(cell);
            self.squares[index] = new;
        }
        found
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.settings.size().cols() as usize + cell.col as usize
    }

    #[inline]
    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.squares[self.index(cell)]
    }
}
