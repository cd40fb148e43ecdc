//! Text as people really save it.

use std::borrow::Cow;

use minesweeper_core::Size;

use crate::ReadError;
use crate::error::{malformed, shown};

/// How many lines may stand above the one that a format starts with.
pub(crate) const TITLE_LINES: usize = 5;

/// UTF-8 or UTF-16, with `\n` between lines. Other bytes, as in a player's name, become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text: Cow<'_, str> = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    match (text.contains('\r'), text.contains('\n')) {
        (true, false) => text.replace('\r', "\n").into(),
        _ => text,
    }
}

/// A line that is not empty, without the blanks around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    indent: usize,
}

impl Line<'_> {
    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        malformed(cause).on_line(self.number)
    }

    /// A fault at a byte of `text`.
    pub fn fault_at(&self, byte: usize, cause: impl Into<String>) -> ReadError {
        self.fault(cause).in_column(self.indent + self.text[..byte].chars().count() + 1)
    }
}

/// Byte order marks and the DOS end-of-file mark count as blanks.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a')
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.split('\n')).filter_map(|(number, whole)| {
        let indent =
            whole.chars().take_while(|&c| is_blank(c)).filter(|&c| c != '\u{feff}').count();
        let text = whole.trim_matches(is_blank);
        // The fence stays around a board that was copied out of Markdown.
        (!text.is_empty() && !text.starts_with("```")).then_some(Line { number, text, indent })
    })
}

/// The lines from the first that `starts` accepts, if only a title stands above it.
pub(crate) fn lines_from(
    text: &str,
    starts: impl Fn(&str) -> bool,
) -> Option<impl Iterator<Item = Line<'_>> + Clone> {
    let titles = lines(text).take(TITLE_LINES + 1).position(|line| starts(line.text))?;
    Some(lines(text).skip(titles))
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits as a number. One too large saturates, to be refused by whatever limit applies to it.
pub(crate) fn number(word: &str) -> Option<u64> {
    is_number(word).then(|| word.parse().unwrap_or(u64::MAX))
}

/// The symbols of a board whose size a header has stated. What follows the rows is passed over.
pub(crate) fn rectangle<'a>(
    mut rows: impl Iterator<Item = Line<'a>>,
    size: Size,
    is_symbol: fn(char) -> bool,
) -> Result<Vec<u8>, ReadError> {
    let (height, width) = (size.rows(), size.cols() as usize);
    // Grown as rows are found, so that a header alone allocates nothing.
    let mut symbols = Vec::new();
    for found in 0..height {
        let cut_short = || malformed(format!("the file is cut short: {found} of {height} rows"));
        let row = rows.next().ok_or_else(cut_short)?;
        if let Some((at, other)) = row.text.char_indices().find(|&(_, c)| !is_symbol(c)) {
            return Err(row.fault_at(at, format!("{} is not a cell", shown(other))));
        }
        if row.text.len() != width {
            let cells = row.text.len();
            return Err(
                row.fault(format!("this row has {cells} cells, but the header says {width}"))
            );
        }
        symbols.extend(row.text.bytes());
    }
    match rows.next().filter(|next| next.text.len() == width && next.text.chars().all(is_symbol)) {
        Some(extra) => {
            Err(extra.fault(format!("the header says {height} rows, but here is another")))
        }
        None => Ok(symbols),
    }
}
