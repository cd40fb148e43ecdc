//! The clicks of a game that solved nothing.

use minesweeper_core::{Cell, Game, Layout, Move, MoveError, Square};
use minesweeper_formats::Replay;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waste {
    /// A flag that no chord used, or taking one off.
    Flag,
    /// A reveal or a chord that solved no 3BV, and opened no number that was chorded later.
    Opening,
}

/// In clicks.
#[derive(Clone, Copy, Default)]
pub struct Wasted {
    pub flags: u64,
    pub openings: u64,
    /// Those that changed nothing at all.
    pub idle: u64,
}

impl Wasted {
    pub fn among(moves: impl Iterator<Item = Option<Waste>>, idle: u64) -> Self {
        moves.flatten().fold(Self { idle, ..Self::default() }, |sum, waste| match waste {
            Waste::Flag => Self { flags: sum.flags + 1, ..sum },
            Waste::Opening => Self { openings: sum.openings + 1, ..sum },
        })
    }

    pub fn total(self) -> u64 {
        self.flags + self.openings + self.idle
    }
}

fn solves_bbbv(layout: &Layout, cell: Cell) -> bool {
    let is_blank = |cell| layout.number(cell) == Some(0);
    is_blank(cell) || layout.is_mine(cell) || !layout.size().neighbours(cell).any(is_blank)
}

/// For each move. Where the game stops short of a win, one that might still have been of use is none.
pub fn of(replay: &Replay) -> Result<Vec<Option<Waste>>, MoveError> {
    let (layout, size) = (replay.layout(), replay.layout().size());
    let mut game = Game::from_layout(layout.clone()).map_err(|_| MoveError::OutOfMemory)?;
    // For each cell, the move that flagged or opened it.
    let mut prepared_by = vec![None; size.cells() as usize];
    let place = |cell: Cell| (cell.row * size.cols() + cell.col) as usize;
    let mut wastes = Vec::new();
    for (nth, made) in replay.moves().iter().map(|it| it.made).enumerate() {
        let (cell, position) = (made.cell(), game.position());
        let showing =
            |square| size.neighbours(cell).filter(move |&it| position.get(it) == Some(square));
        let mut touched = vec![cell];
        if let Move::Chord(_) = made {
            let used = showing(Square::Flag).chain([cell]).filter_map(|it| prepared_by[place(it)]);
            used.for_each(|earlier: usize| wastes[earlier] = None);
            touched = showing(Square::Covered).collect();
        }
        touched.iter().for_each(|&it| prepared_by[place(it)] = Some(nth));
        wastes.push(match made {
            Move::Flag(_) | Move::Unflag(_) => Some(Waste::Flag),
            _ => (nth > 0 && !touched.iter().any(|&it| solves_bbbv(layout, it)))
                .then_some(Waste::Opening),
        });
        game.play(&[made])?;
    }
    let is_left = |cell| game.position().number(cell).is_none() && !layout.is_mine(cell);
    for (waste, made) in wastes.iter_mut().zip(replay.moves()) {
        waste.take_if(|_| {
            size.neighbours(made.made.cell()).flat_map(|it| size.neighbours(it)).any(is_left)
        });
    }
    Ok(wastes)
}
