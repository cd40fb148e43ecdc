//! The numbers that still have work around them: covered neighbours without a flag.

use minesweeper_core::{Cell, Position, Size, Square, Window};

/// The side of the squares in which a large board is searched.
const BLOCK: u32 = 64;

pub fn is_unfinished(position: Position<'_>, cell: Cell) -> bool {
    let is_covered = |near| position.get(near) == Some(Square::Covered);
    position.number(cell).is_some() && position.size().neighbours(cell).any(is_covered)
}

fn block(size: Size, row: u32, col: u32) -> Window {
    let extent = Size::new(BLOCK.into(), BLOCK.into()).expect("a valid size");
    size.window_from(Cell::new(row * BLOCK, col * BLOCK), extent)
}

fn unfinished_in(position: Position<'_>, block: Window) -> impl Iterator<Item = Cell> {
    let has_numbers = position.open_in(block) > 0;
    let cells = block.cells().take_while(move |_| has_numbers);
    cells.filter(move |&cell| is_unfinished(position, cell))
}

/// The first after `cell` in reading order, block by block, going round at the end. The search
/// gives up once `is_stopped` says so.
pub fn next_after(
    position: Position<'_>,
    cell: Cell,
    is_stopped: impl Fn() -> bool,
) -> Option<Cell> {
    let size = position.size();
    let across = size.cols().div_ceil(BLOCK);
    let (blocks, here) =
        (across * size.rows().div_ceil(BLOCK), cell.row / BLOCK * across + cell.col / BLOCK);
    let in_block =
        |nth: u32| unfinished_in(position, block(size, nth % blocks / across, nth % across));
    let later = (here + 1..=here + blocks).take_while(|_| !is_stopped()).flat_map(in_block);
    in_block(here).filter(|&it| it > cell).chain(later).next()
}
