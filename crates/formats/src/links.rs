//! Boards in links. Nothing is fetched: the link itself holds the board.

use std::borrow::Cow;

use minesweeper_core::{Cell, Game, Layout, Level, Size};

use crate::content::Found;
use crate::{Cause, ReadError, ReadOptions, mine, text};

/// Whether a word has the shape of a link, rather than that of a file name.
pub fn is_link(word: &str) -> bool {
    let word = word.trim_start_matches('<');
    let has_a_board = || {
        word.contains("mines.html#")
            || parameter(word, "analysis").or(parameter(word, "b")).is_some()
    };
    !word.contains(char::is_whitespace)
        && (word.starts_with("http://") || word.starts_with("https://") || has_a_board())
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = link.split_once('?')?.1.split(['&', '#', '>']);
    pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// The game ID in a link to Tatham's Mines.
pub(crate) fn tatham_id(link: &str) -> Option<Cow<'_, str>> {
    let (_, id) = link.trim_end_matches('>').split_once("mines.html#")?;
    Some(percent_encoding::percent_decode_str(id).decode_utf8_lossy())
}

pub(crate) fn read(link: &str, options: ReadOptions<'_>) -> Result<Found, ReadError> {
    match (parameter(link, "analysis"), parameter(link, "b").zip(parameter(link, "m"))) {
        (Some(data), _) => read_analysis(data, options),
        (None, Some((size, bits))) => Ok(Game::from_layout(read_bits(size, bits)?)?.into()),
        (None, None) => Err(Cause::UnknownLink.into()),
    }
}

/// Five cells to a digit of base 32.
fn read_bits(size: &str, bits: &str) -> Result<Layout, ReadError> {
    let size = match text::number(size).ok_or(Cause::DamagedLink)? {
        level @ 1..=3 if size.len() == 1 => Level::ALL[level as usize - 1].settings().size(),
        _ => {
            let (cols, rows) = size.split_at(size.len() / 2);
            Size::new(text::number(rows).unwrap_or(0), text::number(cols).unwrap_or(0))?
        }
    };
    let digits: Option<Vec<u32>> = bits.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits
        .filter(|it| it.len() as u64 == size.cells().div_ceil(5))
        .ok_or(Cause::DamagedLink)?;
    let is_mine =
        digits.iter().flat_map(|digit| (0..5).rev().map(move |bit| digit >> bit & 1 == 1));
    Ok(Layout::new(size, size.window().cells().zip(is_mine).filter(|it| it.1).map(|it| it.0))?)
}

/// Each symbol of a `.mine` position owns so many of the 62 digits, and spells its runs in them.
const SLICES: [(u8, u64); 13] = [
    (b'0', 10),
    (b'1', 7),
    (b'2', 5),
    (b'3', 5),
    (b'4', 4),
    (b'5', 3),
    (b'6', 3),
    (b'7', 1),
    (b'8', 1),
    (b'I', 4),
    (b'H', 10),
    (b'F', 8),
    (b'O', 1),
];

#[derive(Clone, Copy)]
struct Digit {
    symbol: u8,
    base: u64,
    value: u64,
}

fn read_analysis(data: &str, options: ReadOptions<'_>) -> Result<Found, ReadError> {
    let value =
        |c| ('a'..='z').chain('A'..='Z').chain('0'..='9').position(|it| it == c).map(|it| it as u8);
    let values: Vec<u8> =
        data.chars().map(value).collect::<Option<_>>().ok_or(Cause::DamagedLink)?;
    let (head, runs) = values.split_at_checked(8).ok_or(Cause::DamagedLink)?;
    let number = |digits: &[u8]| digits.iter().fold(0, |sum, &digit| sum * 62 + u64::from(digit));
    let size = Size::new(number(&head[2..4]), number(&head[..2]))?;

    let digits: Vec<Digit> = SLICES
        .iter()
        .flat_map(|&(symbol, base)| (0..base).map(move |value| Digit { symbol, base, value }))
        .collect();
    let digit = |value: &u8| digits[usize::from(*value)];
    let mut symbols = Vec::new();
    for run in runs.chunk_by(|a, b| digit(a).symbol == digit(b).symbol) {
        let Digit { symbol, base, .. } = digit(&run[0]);
        let spelled = run
            .iter()
            .fold(0u64, |sum, it| sum.saturating_mul(base).saturating_add(digit(it).value));
        let length = if base == 1 { run.len() as u64 } else { spelled };
        if length > size.cells() - symbols.len() as u64 {
            return Err(Cause::DamagedLink.into());
        }
        symbols.resize(symbols.len() + length as usize, symbol);
    }
    if symbols.len() as u64 != size.cells() {
        return Err(Cause::DamagedLink.into());
    }
    // The numbers are stored less the known mines around them.
    let index = |cell: Cell| cell.row as usize * size.cols() as usize + cell.col as usize;
    for cell in size.window().cells() {
        if symbols[index(cell)].is_ascii_digit() {
            symbols[index(cell)] +=
                size.neighbours(cell).filter(|&it| b"FI".contains(&symbols[index(it)])).count()
                    as u8;
            if symbols[index(cell)] > b'8' {
                return Err(Cause::DamagedLink.into());
            }
        }
    }
    mine::from_symbols(size, number(&head[4..]), &symbols, options)
}
