//! Fitting text to a terminal, by display width.

use std::ops::Range;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn width(text: &str) -> usize {
    text.width()
}

pub fn pad_right(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

pub fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(text.width())))
}

/// Breaks each line of `text` to fit. A word that is too long, such as a game ID, stays whole.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(WordSeparator::Custom(words));
    let parts = text.lines().flat_map(|line| split_at_gaps(line, columns));
    parts.flat_map(|part| textwrap::wrap(part, &options)).map(String::from).collect()
}

/// A line of labelled figures breaks between them, where three blanks part them.
fn split_at_gaps(mut line: &str, columns: usize) -> Vec<&str> {
    let mut parts = Vec::new();
    while line.width() > columns {
        let gaps =
            line.match_indices("   ").map(|(at, _)| at).filter(|&at| !line[..at].trim().is_empty());
        let mut gaps = gaps.peekable();
        let Some(&first) = gaps.peek() else { break };
        let end = gaps.take_while(|&at| line[..at].width() <= columns).last().unwrap_or(first);
        parts.push(line[..end].trim_end());
        line = line[end..].trim_start();
    }
    parts.push(line);
    parts
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let (mut start, mut is_in_backticks) = (0, false);
    for (at, next) in line.char_indices() {
        // A key or a command in Chinese stays as whole as one in English.
        let is_held = is_in_backticks && !line[..at].ends_with(' ');
        is_in_backticks ^= next == '`';
        if !is_held && may_break(&line[start..at], next) {
            words.push(Word::from(&line[start..at]));
            start = at;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

/// After a blank, but not between the row and the column of a cell; and beside a wide character,
/// but so that no line starts with a closing mark or ends with an opening one.
fn may_break(word: &str, next: char) -> bool {
    let Some(last) = word.trim_end_matches(' ').chars().next_back() else { return false };
    let is_wide = |c: char| c.width() == Some(2);
    match word.strip_suffix(' ') {
        _ if next == ' ' || "，。、；：！？）】".contains(next) => false,
        Some(before) => {
            let before = before.strip_suffix(',').filter(|it| it.contains('(')).unwrap_or(before);
            !(before.ends_with(|c: char| c.is_ascii_digit()) && next.is_ascii_digit())
        }
        None => (is_wide(last) || is_wide(next)) && !"（【".contains(last),
    }
}

/// Lays out text in which a line `TERM | MEANING` is a row of a table. The meanings line up, and
/// go on under themselves. Other lines are wrapped as they are.
pub fn columns(text: &str, room: usize) -> String {
    let terms = text.lines().filter_map(|line| Some(line.split_once(" | ")?.0));
    let shown_width = |term: &str| width(term) - term.matches('`').count();
    let indent = terms.map(shown_width).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for line in text.lines() {
        let Some((term, meaning)) = line.split_once(" | ") else {
            lines.extend(if line.is_empty() { vec![String::new()] } else { wrap(line, room) });
            continue;
        };
        let mut start = format!("{term}{}", " ".repeat(indent - shown_width(term)));
        for part in wrap(meaning, room.saturating_sub(indent).max(16)) {
            lines.push(std::mem::replace(&mut start, " ".repeat(indent)) + &part);
        }
    }
    lines.join("\n")
}

/// Rows in columns, which are flush right apart from those in `flush_left`.
fn table<const N: usize>(rows: &[[String; N]], flush_left: Range<usize>) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|nth| rows.iter().map(|row| row[nth].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let pad = |nth| if flush_left.contains(&nth) { pad_right } else { pad_left };
        (0..N).map(|nth| pad(nth)(&row[nth], widths[nth])).collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The same. Where that takes more than `room`, the column `apart` gets lines of its own.
pub fn table_within<const N: usize>(
    mut rows: Vec<[String; N]>,
    flush_left: Range<usize>,
    apart: usize,
    room: usize,
) -> String {
    let whole = table(&rows, flush_left.clone());
    if whole.lines().all(|line| line.width() <= room) {
        return whole;
    }
    let names: Vec<String> = rows.iter_mut().map(|row| std::mem::take(&mut row[apart])).collect();
    let rest = table(&rows, flush_left);
    let lines = names.iter().zip(rest.lines()).flat_map(|(name, line)| [name, line]);
    // The head of that column would stand alone.
    lines.skip(1).collect::<Vec<_>>().join("\n")
}

/// What a keyboard for Chinese or Japanese types in place of ASCII.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}

/// Whether a character could steer a terminal, or hide in a message.
pub fn is_harmful(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Foreign text with everything that could steer a terminal spelled out.
pub fn harmless(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if is_harmful(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// A word that the user typed, harmless and short.
pub fn quoted(word: &str) -> String {
    quoted_up_to(word, 40)
}

pub fn quoted_up_to(word: &str, longest: usize) -> String {
    match word.char_indices().nth(longest) {
        Some((cut, _)) => format!("`{}...`", harmless(&word[..cut])),
        None => format!("`{}`", harmless(word)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_never_split_and_wide_characters_count_twice() {
        assert_eq!(wrap("Opened 12 34: it shows 2.", 10), ["Opened", "12 34: it", "shows 2."]);
        assert_eq!(wrap("打开了，很好。", 6), ["打开", "了，很", "好。"]);
        assert_eq!(wrap("at (1, 2), 3 cells", 6), ["at", "(1, 2),", "3", "cells"]);
        assert_eq!(wrap("按`空格`打开", 6), ["按", "`空格`", "打开"]);
        assert_eq!(wrap("步数：1   用时：2 秒", 14), ["步数：1", "用时：2 秒"]);
        assert_eq!(pad_left("雷", 3), " 雷");
    }
}
