//! Lines that look like titles, but hold a row: one with a remark beside it, or with a bad cell.

use super::rectangle::RawLine;
use super::split::{self, Blanks};
use super::symbol;
use crate::tatham::is_bare_size;

const PARTINGS: [char; 5] = [' ', '\t', ',', ';', '"'];

/// What programs write where they have no value.
const MISSING: [&str; 5] = ["nan", "na", "null", "none", "inf"];

/// What the rows of a board look like.
pub struct Rows {
    width: usize,
    /// Whether something stands between their cells.
    are_parted: bool,
    delimiter: Option<char>,
    /// By ASCII code.
    has: [bool; 128],
    /// Whether 0 and 1 are all that they have.
    are_bits: bool,
}

impl Rows {
    pub fn of(lines: &[RawLine<'_>], width: usize) -> Self {
        let mut has = [false; 128];
        for byte in lines.iter().flat_map(|it| it.text.bytes()).filter(u8::is_ascii) {
            has[usize::from(byte)] = true;
        }
        let is_parted =
            |it: &RawLine<'_>| it.text.trim().len() > width && it.text.trim().contains(PARTINGS);
        Self {
            width,
            are_parted: lines.iter().any(is_parted),
            delimiter: split::delimiter(lines, Blanks::Padding).map(char::from),
            has,
            are_bits: !b"23456789*xX#MF?H".iter().any(|&it| has[usize::from(it)]),
        }
    }

    /// The one mine of a board may be in the row that is in question.
    fn could_have(&self, c: char) -> bool {
        let has = |c: u8| self.has[usize::from(c)];
        match symbol::of_char(c) {
            _ if c.is_ascii_digit() => (b'0'..=b'9').any(has),
            Some(_) if c.is_ascii() => c != ' ' && (has(c as u8) || "*xX#?".contains(c)),
            found => found.is_some(),
        }
    }

    fn is_cell(&self, field: &str) -> bool {
        let mut chars = field.chars();
        symbol::of_field(field).is_some()
            || chars.next().is_some_and(|it| self.could_have(it)) && chars.next().is_none()
    }

    pub fn is_in(&self, title: &str) -> bool {
        match self.are_parted {
            true => self.is_among_fields(title),
            false => self.width > 1 && self.is_among_words(title.trim()),
        }
    }

    fn is_among_fields(&self, title: &str) -> bool {
        let words = title
            .split(|c| PARTINGS.contains(&c) || ":[]()".contains(c))
            .filter(|it| !it.is_empty());
        let are_cells: Vec<bool> = words.map(|it| self.is_cell(it)).collect();
        let fields: Vec<&str> = match self.delimiter {
            Some(delimiter) => {
                title.split(delimiter).map(|it| it.trim_matches([' ', '"'])).collect()
            }
            None => title.split_whitespace().collect(),
        };
        let is_missing = |field: &str| MISSING.iter().any(|it| it.eq_ignore_ascii_case(field));
        let is_size =
            |field: &str| self.are_bits && field.starts_with(|c| ('2'..='9').contains(&c));
        let good = fields.iter().filter(|it| self.is_cell(it) && !is_size(it)).count();
        let is_damaged = 2 * good > self.width
            || good > 0 && (self.delimiter.is_some() || fields.iter().any(|it| is_missing(it)));
        are_cells.split(|it| !it).any(|run| run.len() >= self.width)
            || fields.len() == self.width && is_damaged
    }

    fn is_among_words(&self, title: &str) -> bool {
        let is_plain_cell = |c: char| self.could_have(c) && !c.is_alphabetic();
        let length = title.chars().count();
        let is_damaged = length == self.width
            && !title.contains(' ')
            && 3 * title.matches(is_plain_cell).count() >= length;
        // Where blanks are cells, a row is no word.
        let start = || title.chars().take(self.width);
        let starts_with_row = self.has[usize::from(b' ')]
            && start().all(|c| c == ' ' || self.could_have(c))
            && title.chars().nth(self.width) == Some(' ');
        let is_row = |run: &str| {
            let (before, after) = title.split_at(run.as_ptr().addr() - title.as_ptr().addr());
            let (after, length) = (&after[run.len()..], run.chars().count());
            let is_one_symbol = run.chars().all(|c| run.starts_with(c));
            let has_digits = run.contains(|c: char| c.is_ascii_digit());
            // Such as `Game 2024`, `Field #1:`, `3x3`, `Loading...` and `*** Board ***`.
            let is_part_of_a_title = has_digits
                && before.trim_end().ends_with(char::is_alphabetic)
                && !run.contains(['*', '.'])
                || after.starts_with(':') && !before.is_empty()
                || is_bare_size(run)
                || is_one_symbol
                    && (before.ends_with(char::is_alphabetic)
                        || title.starts_with(run) && title.ends_with(run));
            let is_nearly_as_long =
                length > 2 && length.abs_diff(self.width) == 1 && !is_one_symbol && !has_digits;
            (length == self.width || is_nearly_as_long)
                && run.contains(is_plain_cell)
                && !is_part_of_a_title
        };
        is_damaged || starts_with_row || title.split(|c| !self.could_have(c)).any(is_row)
    }
}
