//! Telling a pasted board from pasted commands.

use minesweeper_formats::{is_board_row, is_link, is_tatham_id, read};

use super::parser::Parser;

/// Such as `4 8`, which above a board is its size.
fn could_be_moves(line: &str) -> bool {
    let numbers: Option<Vec<u32>> = line
        .split([' ', '\t', ',', ';'])
        .filter(|it| !it.is_empty())
        .map(|it| it.parse().ok())
        .collect();
    numbers.is_some_and(|it| it.len() % 2 == 0 && !it.is_empty() && !it.contains(&0))
}

impl Parser {
    /// A board, even one that cannot be read, must never be played as moves.
    pub fn is_board(&mut self, text: &str) -> bool {
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if let [line] = lines[..] {
            return line.starts_with('[')
                || is_link(line)
                || is_tatham_id(line) && line.contains('x');
        }
        let (rows, others): (Vec<&str>, Vec<&str>) =
            lines.into_iter().partition(|line| is_board_row(line));
        let is_command = |line: &&str| {
            !line.starts_with(|c: char| c.is_ascii_digit())
                && self.parse(line.as_bytes()).is_ok_and(|it| !it.is_empty())
        };
        if others.iter().any(is_command) {
            return false;
        }
        // `F 3 4` and `3-5 7` consist of symbols too.
        let mut is_only_a_row = |line: &&str| match line.starts_with("F ")
            || line.contains('-') && line.contains(' ')
        {
            true => {
                self.parse(line.as_bytes()).is_err()
                    || line.split(' ').any(|it| ["0", "-1"].contains(&it))
            }
            false => !could_be_moves(line),
        };
        rows.iter().any(&mut is_only_a_row) || read(text.as_bytes(), None).is_ok()
    }
}
