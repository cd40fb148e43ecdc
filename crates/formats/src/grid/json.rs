//! From a JSON or Python array of rows, as arrays or as strings, to a rectangle of symbols.

use std::fmt;

use minesweeper_core::{Cell, Size};
use serde_core::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use super::rectangle::{RawLine, Rectangle};
use super::symbol::{self, BLANK, FALSE, Symbol, TRUE};
use crate::{Cause, ReadError};

/// A JSON value, at a byte for each cell.
enum Node {
    Cell(Symbol),
    Row(Vec<Symbol>),
    Board(Vec<Vec<Symbol>>),
}

struct NodeVisitor;

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(NodeVisitor)
    }
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cells")
    }

    fn visit_bool<E>(self, is_mine: bool) -> Result<Node, E> {
        Ok(Node::Cell(if is_mine { TRUE } else { FALSE }))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Node, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Node, E> {
        self.visit_f64(number as f64)
    }

    /// NumPy's arrays hold floats unless they are told otherwise.
    fn visit_f64<E: Error>(self, number: f64) -> Result<Node, E> {
        symbol::of_number(number).map(Node::Cell).ok_or_else(|| E::custom("no cell"))
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Cell(BLANK))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        let mut row = Vec::from_iter(symbol::of_word(text));
        if row.is_empty() {
            symbol::scan(text, |_, symbol| row.push(symbol)).map_err(|_| E::custom("no cell"))?;
        }
        Ok(if row.len() > 1 { Node::Row(row) } else { Node::Cell(row.pop().unwrap_or(BLANK)) })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        let (mut cells, mut rows) = (Vec::new(), Vec::new());
        while let Some(item) = items.next_element()? {
            match item {
                Node::Cell(symbol) if rows.is_empty() => cells.push(symbol),
                Node::Row(row) if cells.is_empty() && rows.len() <= Size::MAX_SIDE as usize => {
                    rows.push(row)
                }
                _ => return Err(A::Error::custom("no row")),
            }
        }
        Ok(if rows.is_empty() { Node::Row(cells) } else { Node::Board(rows) })
    }
}

pub struct Parsed {
    pub rectangle: Rectangle<'static>,
    pub more_boards: usize,
}

pub fn starts(lines: &[RawLine<'_>]) -> bool {
    lines
        .iter()
        .find(|line| !line.is_blank())
        .is_some_and(|line| line.text.trim_start().starts_with('['))
}

/// What Python and NumPy print, as JSON. Each character keeps its column.
fn from_python(text: &str) -> String {
    let text = text
        .replace('\'', "\"")
        .replace("True", "true")
        .replace("False", "false")
        .replace("None", "null");
    let (mut json, mut depth, mut is_quoted) = (Vec::with_capacity(text.len()), 0usize, false);
    // Where the last character that is no blank stands.
    let mut last = 0;
    for byte in text.bytes() {
        if !is_quoted && !byte.is_ascii_whitespace() {
            let (before, follows_blank) = (json.get(last).copied(), last + 1 < json.len());
            if matches!((before, byte), (Some(b','), b']') | (Some(b'.'), b']' | b','))
                || before == Some(b'.') && follows_blank
            {
                json[last] = b' ';
            }
            if depth > 0
                && follows_blank
                && !matches!(before, Some(b'[' | b','))
                && !b",]".contains(&byte)
            {
                // A line break stays, and the comma goes to the end of its line.
                match json[last + 1] {
                    b'\n' => json.insert(last + 1, b','),
                    _ => json[last + 1] = b',',
                }
            }
            depth = (depth + usize::from(byte == b'[')).saturating_sub(usize::from(byte == b']'));
        }
        is_quoted ^= byte == b'"';
        last = if byte.is_ascii_whitespace() { last } else { json.len() };
        json.push(byte);
    }
    String::from_utf8_lossy(&json).into_owned()
}

pub fn split(lines: &[RawLine<'_>]) -> Result<Parsed, ReadError> {
    let text = from_python(&lines.iter().flat_map(|line| [line.text, "\n"]).collect::<String>());
    let (mut rows, mut boards) = (Vec::new(), 0);
    for node in serde_json::Deserializer::from_str(&text).into_iter::<Node>() {
        let node = node.map_err(|error| {
            let line = lines[error.line().clamp(1, lines.len()) - 1];
            line.fault(Cause::NotJsonRows).in_column(line.indent + error.column().max(1))
        })?;
        match node {
            Node::Board(board) if rows.is_empty() => (rows, boards) = (board, 1),
            Node::Board(_) if boards > 0 => boards += 1,
            // Rows that a program has printed one by one.
            Node::Row(row) if boards == 0 && rows.len() <= Size::MAX_SIDE as usize => {
                rows.push(row)
            }
            _ => return Err(Cause::NotJsonRows.into()),
        }
    }
    let first = rows.first().map_or(0, Vec::len) as u64;
    if let Some(row) = rows.iter().find(|row| row.len() as u64 != first) {
        return Err(Cause::Ragged { found: row.len() as u64, first }.into());
    }
    let locate =
        Box::new(|cell: Cell, cause| ReadError::from(Cause::InCell(cell, Box::new(cause))));
    let rectangle =
        Rectangle { size: Size::new(rows.len() as u64, first)?, symbols: rows.concat(), locate };
    Ok(Parsed { rectangle, more_boards: boards.max(1) - 1 })
}
