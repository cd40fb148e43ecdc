//! Cuts a line into commands and words. A backslash never escapes, so Windows paths need no care.

use minesweeper_view::text::half_width;

use crate::fault::Syntax;

pub const MAX_LINE_BYTES: usize = 4 << 20;

pub type Words = Vec<String>;

/// The options that take the name of a file or a folder.
pub const NAMING_OPTIONS: [&str; 2] = ["--out", "--csv"];

/// `expects_name` says whether a file name comes after these words. A name stays as it is typed.
pub fn split(line: &str, expects_name: impl Fn(&[String]) -> bool) -> Result<Vec<Words>, Syntax> {
    let mut commands = Vec::new();
    let mut words = Words::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        let is_name = expects_name(&words)
            || NAMING_OPTIONS.iter().any(|option| {
                rest.split_at_checked(option.len()).is_some_and(|(start, end)| {
                    start.eq_ignore_ascii_case(option) && end.starts_with('=')
                })
            });
        match rest.strip_prefix(|c| is_separator(c, is_name)) {
            Some(after) => {
                commands.push(std::mem::take(&mut words));
                rest = after;
            }
            None => words.push(take_word(&mut rest, is_name)?),
        }
        rest = rest.trim_start();
    }
    commands.push(words);
    commands.retain(|words| !words.is_empty());
    Ok(commands)
}

fn is_separator(c: char, in_name: bool) -> bool {
    c == ';' || c == '；' && !in_name
}

fn take_word(rest: &mut &str, is_name: bool) -> Result<String, Syntax> {
    let mut word = String::new();
    while let Some(next) =
        rest.chars().next().filter(|&c| !is_separator(c, is_name) && !c.is_whitespace())
    {
        *rest = &rest[next.len_utf8()..];
        // Elsewhere in a word a quote is an apostrophe, as in `bob's.txt`.
        if matches!(next, '"' | '\'') && (word.is_empty() || word.ends_with(['=', '/'])) {
            let (quoted, after) = rest.split_once(next).ok_or(Syntax::UnclosedQuote(next))?;
            word.push_str(quoted);
            *rest = after;
        } else {
            word.push(if is_name { next } else { half_width(next) });
        }
    }
    Ok(if is_name { word } else { without_chinese_marks(word) })
}

/// A Chinese keyboard types `——` for two dashes, and people end a command as they end a sentence.
fn without_chinese_marks(word: String) -> String {
    let word = match word.trim_start_matches(['—', '–']) {
        option
            if option.len() < word.len()
                && option.starts_with(|c: char| c.is_ascii_alphabetic()) =>
        {
            format!("--{option}")
        }
        _ => word,
    };
    let is_chinese = word.contains(|c| ('一'..='鿿').contains(&c));
    match word.trim_end_matches(|c| c == '。' || is_chinese && "?!".contains(c)) {
        "" => word,
        bare => bare.into(),
    }
}

/// The ways to type a name that read back as that name, the plainest first.
pub fn spellings(name: &str) -> impl Iterator<Item = String> {
    let needs_quotes = name.trim_end_matches(|c: char| !c.is_whitespace() && c != ';');
    let (start, end) = name.split_at(needs_quotes.len());
    let candidates = [
        name.into(),
        format!("\"{name}\""),
        format!("'{name}'"),
        format!("\"{start}\"{end}"),
        format!("'{start}'{end}"),
    ];
    candidates
        .into_iter()
        .filter(move |typed| split(typed, |_| true).is_ok_and(|read| read == [[name]]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_comments_and_semicolons() {
        let found = split(r#" a "b; #c" d\e;; f#g bob's --x='y z' # rest; h"#, |_| false).unwrap();
        assert_eq!(found, [vec!["a", "b; #c", r"d\e"], vec!["f#g", "bob's", "--x=y z"]]);
        assert!(matches!(split("a 'b", |_| false), Err(Syntax::UnclosedQuote('\''))));
    }

    #[test]
    fn full_width_becomes_ascii_except_in_a_name() {
        let found = split("ｆ １；ｓａｖｅ ａ；ｂ ； ？", |before| before == ["save"]).unwrap();
        assert_eq!(found, [vec!["f", "1"], vec!["save", "ａ；ｂ"], vec!["?"]]);
    }
}
