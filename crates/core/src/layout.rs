use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use crate::plane::Plane;
use crate::{BoardError, Cell, Settings, Size, lay};

/// Where the mines are. Clones share their memory.
///
/// As text it is a picture: `*` for a mine, `.` for a safe cell, white space between rows.
///
/// ```
/// use minesweeper_core::{Cell, Layout};
///
/// let layout: Layout = "*... .... ...*".parse()?;
/// assert!(layout.is_mine(Cell::new(2, 3)));
/// assert_eq!((layout.mines(), layout.bbbv()), (2, 2));
/// # Ok::<(), minesweeper_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) planes: Arc<Planes>,
    settings: Settings,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Planes {
    pub mines: Plane,
    /// The safe cells that touch no mine.
    pub zeros: Plane,
}

impl Planes {
    fn find_zeros(&mut self) {
        self.zeros.write_bands(1, |band, tiles| {
            dispatch!(Level::new(), _simd => for (nth, tile) in (0..).zip(tiles) {
                *tile = self.mines.untouched(band, nth);
            });
            0
        });
    }
}

impl Layout {
    /// A layout with mines in these cells. A cell that is given twice holds one mine.
    ///
    /// # Errors
    ///
    /// If a mine is off the board, no cell is safe, or the system refuses the memory.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut plane = Plane::new(size)?;
        let mut count = 0;
        for cell in mines {
            if !size.contains(cell) {
                return Err(BoardError::OffBoard(cell));
            }
            count += u64::from(plane.insert(cell));
        }
        Self::from_plane(plane, count)
    }

    /// The layout that a game with these settings and seed gets when `first` is revealed first,
    /// whether or not it needs a guess. It is the same on every platform and in every release.
    ///
    /// # Errors
    ///
    /// If `first` is off the board, or the system refuses the memory.
    pub fn random(settings: Settings, seed: u64, first: Cell) -> Result<Self, BoardError> {
        Self::random_over(None, settings, seed, first)
    }

    /// Takes over the memory of `old`, which has the same size and mines, unless it is shared.
    pub(crate) fn random_over(
        old: Option<Self>,
        settings: Settings,
        seed: u64,
        first: Cell,
    ) -> Result<Self, BoardError> {
        if !settings.size().contains(first) {
            return Err(BoardError::OffBoard(first));
        }
        if let Some(mut old) = old
            && let Some(planes) = Arc::get_mut(&mut old.planes)
        {
            planes.mines.tiles_mut().as_flattened_mut().fill(0);
            lay::random_mines(&mut planes.mines, settings, seed, first);
            planes.find_zeros();
            return Ok(old);
        }
        let mut mines = Plane::new(settings.size())?;
        lay::random_mines(&mut mines, settings, seed, first);
        Self::from_plane(mines, settings.mines())
    }

    fn from_plane(mines: Plane, count: u64) -> Result<Self, BoardError> {
        let settings = Settings::new(mines.size(), count)?;
        let mut planes = Planes { zeros: Plane::new(mines.size())?, mines };
        planes.find_zeros();
        Ok(Self { planes: Arc::new(planes), settings })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.settings.size()
    }

    /// The number of mines.
    pub fn mines(&self) -> u64 {
        self.settings.mines()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    /// Whether the cell is on the board and holds a mine.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.planes.mines.contains(cell)
    }

    /// The number that a safe cell shows; `None` for a mine or a cell off the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        let mines = &self.planes.mines;
        (self.size().contains(cell) && !mines.contains(cell)).then(|| mines.count_around(cell))
    }

    /// The mines, in reading order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.planes.mines.cells()
    }
}

impl FromStr for Layout {
    type Err = BoardError;

    fn from_str(picture: &str) -> Result<Self, BoardError> {
        if let Some(other) = picture.chars().find(|&c| c != '*' && c != '.' && !c.is_whitespace()) {
            return Err(BoardError::Symbol(other));
        }
        let rows = || picture.split_whitespace();
        let cols = rows().next().map_or(0, str::len);
        let size = Size::new(rows().count() as u64, cols as u64)?;
        if let Some(row) = rows().position(|row| row.len() != cols) {
            return Err(BoardError::Ragged(row as u32));
        }
        let symbols = rows().flat_map(str::bytes);
        let cells = size.window().cells().zip(symbols);
        Self::new(size, cells.filter(|&(_, symbol)| symbol == b'*').map(|(cell, _)| cell))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().window().cells() {
            f.write_char(if self.is_mine(cell) { '*' } else { '.' })?;
            if cell.col + 1 == self.size().cols() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
