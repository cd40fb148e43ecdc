//! Cuts a line into commands and words. A backslash never escapes, so Windows paths need no care.

use crate::fault::Syntax;

pub const MAX_LINE_BYTES: usize = 4 << 20;

pub type Words = Vec<String>;

pub fn split(line: &str) -> Result<Vec<Words>, Syntax> {
    let mut commands = Vec::new();
    let mut words = Words::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        match rest.strip_prefix(';') {
            Some(after) => {
                commands.push(std::mem::take(&mut words));
                rest = after;
            }
            None => words.push(take_word(&mut rest)?),
        }
        rest = rest.trim_start();
    }
    commands.push(words);
    commands.retain(|words| !words.is_empty());
    Ok(commands)
}

fn take_word(rest: &mut &str) -> Result<String, Syntax> {
    let mut word = String::new();
    while let Some(next) = rest.chars().next().filter(|&c| c != ';' && !c.is_whitespace()) {
        *rest = &rest[next.len_utf8()..];
        // Elsewhere in a word a quote is an apostrophe, as in `bob's.txt`.
        if matches!(next, '"' | '\'') && (word.is_empty() || word.ends_with(['=', '/'])) {
            let (quoted, after) = rest.split_once(next).ok_or(Syntax::UnclosedQuote(next))?;
            word.push_str(quoted);
            *rest = after;
        } else {
            word.push(next);
        }
    }
    Ok(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_comments_and_semicolons() {
        let found = split(r#" a "b; #c" d\e;; f#g bob's --x='y z' # rest; h"#).unwrap();
        assert_eq!(found, [vec!["a", "b; #c", r"d\e"], vec!["f#g", "bob's", "--x=y z"]]);
        assert!(matches!(split("a 'b"), Err(Syntax::UnclosedQuote('\''))));
    }
}
