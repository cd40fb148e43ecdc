//! The move that a gesture on a cell comes to.

use minesweeper_app::{Area, MoveKind, Picture};
use minesweeper_core::{Cell, Position, Square};

use crate::mouse::Gesture;

pub struct Intent {
    pub kind: MoveKind,
    /// There are none where the gesture cannot change anything.
    pub areas: Vec<Area>,
}

fn around(position: Position<'_>, cell: Cell, square: Square) -> Vec<Cell> {
    position.size().neighbours(cell).filter(|&it| position.get(it) == Some(square)).collect()
}

pub fn intent(position: Position<'_>, gesture: Gesture, cell: Cell) -> Intent {
    let (kind, cells) = match (gesture, position.get(cell)) {
        (Gesture::Click, Some(Square::Covered)) => (MoveKind::Reveal, vec![cell]),
        (Gesture::Click | Gesture::Chord, Some(Square::Open(_))) => (MoveKind::Chord, vec![cell]),
        (Gesture::Click, _) => (MoveKind::Reveal, Vec::new()),
        (Gesture::Chord, _) => (MoveKind::Chord, Vec::new()),
        (_, Some(Square::Covered)) => (MoveKind::Flag, vec![cell]),
        (_, Some(Square::Flag)) => (MoveKind::Unflag, vec![cell]),
        (Gesture::FlagAround, Some(Square::Open(number))) => {
            let covered = around(position, cell, Square::Covered);
            let are_mines =
                covered.len() + around(position, cell, Square::Flag).len() == usize::from(number);
            (MoveKind::Flag, if are_mines { covered } else { Vec::new() })
        }
        _ => (MoveKind::Flag, Vec::new()),
    };
    Intent { kind, areas: cells.into_iter().map(Area::Cell).collect() }
}

/// The covered cells that a release on `cell` would open.
pub fn pressed(picture: &Picture<'_>, pending: Gesture, cell: Cell) -> Vec<Cell> {
    match picture.position.get(cell) {
        _ if picture.stage.is_over() => Vec::new(),
        Some(Square::Open(_)) => around(picture.position, cell, Square::Covered),
        Some(Square::Covered) if pending == Gesture::Click => vec![cell],
        _ => Vec::new(),
    }
}
