//! RAWVF: `Key: value` lines, `Board:` with its rows, and events that are not read.

use minesweeper_core::{Layout, Size};

use crate::ReadError;
use crate::error::malformed;
use crate::replay::check_count;
use crate::text::{self, Line, lines};

fn value<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (name, value) = line.text.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

pub(crate) fn recognises(text: &str) -> bool {
    let has = |key| lines(text).any(|line| value(&line, key).is_some());
    has("Board") && (has("Width") || has("Height"))
}

pub(crate) fn read(text: &str) -> Result<Layout, ReadError> {
    let is_header = |line: &Line<'_>| value(line, "Board") != Some("");
    let field = |key| {
        let mut header = lines(text).take_while(is_header);
        let found = header.find_map(|line| Some((line, value(&line, key)?)));
        let parsed = found.map(|(line, value)| {
            text::number(value).ok_or_else(|| line.fault(format!("`{key}` must be a whole number")))
        });
        parsed.transpose()
    };
    let side = |key| field(key)?.ok_or_else(|| malformed(format!("the header has no `{key}`")));
    let size = Size::new(side("Height")?, side("Width")?)?;

    let rows = lines(text).skip_while(is_header).skip(1);
    let symbols = text::rectangle(rows, size, |c| c.is_ascii_graphic() && c != ':')?;
    let cells = size.window().cells().zip(symbols);
    let layout =
        Layout::new(size, cells.filter(|&(_, symbol)| symbol == b'*').map(|(cell, _)| cell))?;
    match field("Mines")? {
        Some(stated) => check_count(layout, stated),
        None => Ok(layout),
    }
}
