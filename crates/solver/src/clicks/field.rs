//! A layout as what each cell has to do with clicks.

use minesweeper_core::{Cell, Layout};

use crate::SolveError;

/// The largest board that [`zini`](crate::zini) and [`shortest`](crate::shortest) take.
pub const MAX_CLICKED_CELLS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Mine,
    /// It belongs to the opening with this number.
    Blank(usize),
    /// A number that opens with an opening.
    Border,
    /// A number that touches no blank, and so is 1 of the 3BV.
    Lone,
}

/// Cells are numbered column by column, which is the order in which ZiNi breaks ties.
pub(super) struct Field {
    pub cells: Vec<Cell>,
    pub kinds: Vec<Kind>,
    pub neighbours: Vec<Vec<usize>>,
    pub openings: usize,
}

impl Field {
    pub fn of(layout: &Layout) -> Result<Self, SolveError> {
        let size = layout.size();
        if size.cells() > MAX_CLICKED_CELLS {
            return Err(SolveError::TooLarge { most_cells: MAX_CLICKED_CELLS });
        }
        let (count, rows) = (size.cells() as usize, size.rows());
        let mut field =
            Self { cells: Vec::new(), kinds: Vec::new(), neighbours: Vec::new(), openings: 0 };
        for cell in (0..count as u32).map(|at| Cell::new(at % rows, at / rows)) {
            field.cells.push(cell);
            field.kinds.push(if layout.is_mine(cell) { Kind::Mine } else { Kind::Lone });
            field
                .neighbours
                .push(size.neighbours(cell).map(|it| (it.col * rows + it.row) as usize).collect());
        }
        for first in 0..count {
            if field.kinds[first] == Kind::Lone && layout.number(field.cells[first]) == Some(0) {
                field.add_opening(layout, first);
            }
        }
        Ok(field)
    }

    fn add_opening(&mut self, layout: &Layout, first: usize) {
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            if layout.number(self.cells[at]) != Some(0) {
                self.kinds[at] = Kind::Border;
            } else if self.kinds[at] == Kind::Lone {
                self.kinds[at] = Kind::Blank(self.openings);
                waiting.extend(&self.neighbours[at]);
            }
        }
        self.openings += 1;
    }

    pub fn is_number(&self, at: usize) -> bool {
        matches!(self.kinds[at], Kind::Border | Kind::Lone)
    }
}
