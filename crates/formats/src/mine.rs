//! `.mine` positions: `COLSxROWSxMINES`, then a character for each cell.

use minesweeper_core::{Cell, Diagram, Game, Layout, Move, Position, Size, Square};

use crate::Cause;
use crate::error::check_length;
use crate::text::{self, Text};
use crate::{Content, ReadError, WriteError};

const MINES: &[u8] = b"FM?mI";
const FLAGS: &[u8] = b"FMO";

fn header(line: &str) -> Option<[u64; 3]> {
    let numbers = line.splitn(4, ['x', 'X']).map(|part| text::number(part.trim()));
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

pub(crate) fn recognises(text: &Text<'_>) -> bool {
    text.lines_from(|line| header(line).is_some()).is_some()
}

pub(crate) fn read(text: &Text<'_>) -> Result<Content, ReadError> {
    let no_header = || Cause::NoMineHeader;
    let mut lines = text.lines_from(|line| header(line).is_some()).ok_or_else(no_header)?;
    let [cols, rows, mines] =
        lines.next().and_then(|line| header(line.text)).ok_or_else(no_header)?;
    let size = Size::new(rows, cols)?;
    let symbols = text::rectangle(lines, size, |symbol| "012345678HhFMO?mI".contains(symbol))?;

    let squares = symbols.iter().map(|&symbol| match symbol {
        b'0'..=b'8' => Square::Open(symbol - b'0'),
        _ if FLAGS.contains(&symbol) => Square::Flag,
        _ => Square::Covered,
    });
    let diagram = Diagram::new(size, mines, squares.collect())?;
    let known = || size.window().cells().zip(&symbols).filter(|(_, symbol)| MINES.contains(symbol));
    if known().count() as u64 == mines {
        let (layout, position) =
            (Layout::new(size, known().map(|(cell, _)| cell))?, diagram.position());
        let agrees = |cell| position.number(cell).is_none_or(|n| layout.number(cell) == Some(n));
        if size.window().cells().all(agrees) {
            return Ok(Content::Game(Box::new(play_up_to(position, layout)?)));
        }
    }
    Ok(Content::Position(diagram))
}

/// A game whose one step leads to `position`.
fn play_up_to(position: Position<'_>, layout: Layout) -> Result<Game, ReadError> {
    let size = position.size();
    let showing = |wanted: fn(Square) -> bool| {
        size.window().cells().filter(move |&cell| position.get(cell).is_some_and(wanted))
    };
    // A position may show a zero beside a covered cell; a passing flag holds the fill back there.
    let beside_zero =
        |&cell: &Cell| size.neighbours(cell).any(|near| position.number(near) == Some(0));
    let dams = || showing(|square| square == Square::Covered).filter(beside_zero);
    let moves = (showing(|square| square == Square::Flag).chain(dams()).map(Move::Flag))
        .chain(showing(|square| matches!(square, Square::Open(_))).map(Move::Reveal))
        .chain(dams().map(Move::Unflag));

    let mut game = Game::from_layout(layout)?;
    for next in moves {
        if game.state().is_over() {
            break;
        }
        game.play_on(&[next])?;
    }
    Ok(game)
}

/// What the player sees, as a `.mine` file: numbers, `F` for a flag and `H` for the rest.
pub fn write_position(position: Position<'_>) -> Result<String, WriteError> {
    let size = position.size();
    let mut text = format!("{}x{}x{}\n", size.cols(), size.rows(), position.mines());
    check_length(text.len() as u64 + size.cells() + u64::from(size.rows()))?;
    for row in 0..size.rows() {
        text.extend((0..size.cols()).map(|col| match position.get(Cell::new(row, col)) {
            Some(Square::Open(number)) => char::from(b'0' + number),
            Some(Square::Flag | Square::WrongFlag) => 'F',
            _ => 'H',
        }));
        text.push('\n');
    }
    Ok(text)
}
