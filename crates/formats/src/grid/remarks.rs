//! Lines that look like titles, but hold a row: one with a remark beside it, or with a bad cell.

use super::rectangle::RawLine;
use super::symbol;
use crate::tatham::is_bare_size;

/// What the rows of a board look like.
pub struct Rows {
    width: usize,
    /// Whether something stands between their cells.
    are_parted: bool,
    /// By ASCII code.
    has: [bool; 128],
}

const PARTINGS: [char; 5] = [' ', '\t', ',', ';', '"'];

impl Rows {
    pub fn of(lines: &[RawLine<'_>], width: usize) -> Self {
        let mut has = [false; 128];
        lines
            .iter()
            .flat_map(|it| it.text.bytes())
            .filter(u8::is_ascii)
            .for_each(|it| has[usize::from(it)] = true);
        let is_parted =
            |it: &RawLine<'_>| it.text.trim().len() > width && it.text.trim().contains(PARTINGS);
        Self { width, are_parted: lines.iter().any(is_parted), has }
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
        let words = || title.split(PARTINGS).filter(|it| !it.is_empty());
        if self.are_parted {
            let are_cells: Vec<bool> = title
                .split(|c| PARTINGS.contains(&c) || ":[]".contains(c))
                .filter(|it| !it.is_empty())
                .map(|it| self.is_cell(it))
                .collect();
            let cells = are_cells.iter().filter(|&&it| it).count();
            let is_sheet = title.contains([',', ';', '\t']);
            return are_cells.split(|it| !it).any(|run| run.len() >= self.width)
                || are_cells.len() == self.width
                    && (2 * cells > self.width || is_sheet && cells > 0);
        }
        let is_row = |word: &str| {
            let is_plain_cell = |c: &char| self.could_have(*c) && !c.is_alphabetic();
            let is_damaged = word.chars().count() == self.width
                && 3 * word.chars().filter(is_plain_cell).count() >= self.width;
            let runs = word.split(|c: char| !self.could_have(c) && !c.is_alphabetic());
            let is_whole = |run: &str| {
                run.chars().count() == self.width && run.chars().all(|c| self.could_have(c))
            };
            !is_bare_size(word.trim_matches([':', '(', ')']))
                && (is_damaged && words().count() == 1 || runs.into_iter().any(is_whole))
        };
        // Where blanks are cells, a row is no word.
        let starts_with_row = || {
            let start = || title.chars().take(self.width);
            self.has[usize::from(b' ')]
                && start().all(|c| c == ' ' || self.could_have(c))
                && start().any(|c| c != ' ')
                && title.chars().nth(self.width) == Some(' ')
        };
        self.width > 1 && (words().any(is_row) || starts_with_row())
    }
}
