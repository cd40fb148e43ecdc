//! A board of any size, shrunk to one screen.

use minesweeper_core::{Cell, Position, Size, TextArea, Window};

use crate::words;

/// Columns from one label to the next: room for five digits and a gap.
const LABEL_EVERY: usize = 8;

/// For the labels, the legend and the prompt.
const SPARE: TextArea = TextArea { lines: 5, columns: 16 };

pub fn draw(position: Position<'_>, focus: Cell, area: TextArea) -> String {
    let size = position.size();
    let shrink =
        |side: u32, room: u32, spare: u32| side.div_ceil(room.saturating_sub(spare).max(1));
    let rows = shrink(size.rows(), area.lines, SPARE.lines);
    let cols = shrink(size.cols(), area.columns, SPARE.columns);
    let block = Size::new(rows.into(), cols.into()).expect("a block is no larger than the board");

    let starts = (0..size.cols()).step_by(cols as usize);
    let width = size.rows().to_string().len();
    let labels =
        starts.clone().step_by(LABEL_EVERY).map(|col| format!("{:<LABEL_EVERY$}", col + 1));
    let mut text = format!("{:width$}  {}\n", "", labels.collect::<String>().trim_end());
    for row in (0..size.rows()).step_by(rows as usize) {
        let blocks = starts.clone().map(|col| size.window_from(Cell::new(row, col), block));
        let marks: String = blocks.map(|window| mark(position, window, focus)).collect();
        text += &format!("{:width$} |{marks}|\n", row + 1);
    }
    text + &words::screen::overview(block) + "\n"
}

fn mark(position: Position<'_>, block: Window, focus: Cell) -> char {
    let (open, cells) = (position.open_in(block), block.size().cells());
    match open {
        _ if block.contains(focus) && position.open() > 0 => '@',
        0 => '*',
        _ if open == cells => ' ',
        _ if 2 * open < cells => '+',
        _ => '.',
    }
}
