//! RAWVF: `Key: value` lines, `Board:` with its rows, and events that are not read.

use minesweeper_core::{Layout, Size};

use crate::Cause;
use crate::ReadError;
use crate::replay::check_count;
use crate::text::{self, Line, Text};

const MOST_HEADER_LINES: usize = 1000;

fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

pub(crate) fn recognises(text: &Text<'_>) -> bool {
    let has = |key| text.lines().take(MOST_HEADER_LINES).any(|line| value(&line, key).is_some());
    has("Board") && (has("Width") || has("Height"))
}

pub(crate) fn read(text: &Text<'_>) -> Result<Layout, ReadError> {
    let is_header = |line: &Line<'_>| value(line, "Board") != Some("");
    let field = |key| {
        let mut header = text.lines().take(MOST_HEADER_LINES).take_while(is_header);
        let found = header.find_map(|line| Some((line, value(&line, key)?)));
        let parsed = found.map(|(line, value)| {
            text::number(value).ok_or_else(|| line.fault(Cause::KeyNotANumber(key)))
        });
        parsed.transpose()
    };
    let side = |key| field(key)?.ok_or(ReadError::from(Cause::MissingKey(key)));
    let size = Size::new(side("Height")?, side("Width")?)?;

    let rows = text.lines().skip_while(is_header).skip(1);
    let symbols = text::rectangle(rows, size, |c| c.is_ascii_graphic() && c != ':')?;
    let cells = size.window().cells().zip(symbols);
    let layout =
        Layout::new(size, cells.filter(|&(_, symbol)| symbol == b'*').map(|(cell, _)| cell))?;
    match field("Mines")? {
        Some(stated) => check_count(layout, stated),
        None => Ok(layout),
    }
}
