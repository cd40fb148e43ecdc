//! Completing file names into words that our own lexer reads back.

use std::fs;
use std::path::is_separator;

use minesweeper_app::Store;
use minesweeper_native::Disk;
use minesweeper_view::text::is_harmful;
use rustyline::completion::Pair;

use crate::command::spellings;

/// More than anyone would page through.
const MOST_LISTED: usize = 5000;

/// The files whose names go on from `start`.
pub fn complete(start: &str) -> Vec<Pair> {
    let (folder, begun) = start.split_at(start.rfind(is_separator).map_or(0, |last| last + 1));
    let entries = fs::read_dir(Disk.locate(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let names = entries.filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted = name.starts_with(begun) && !(begun.is_empty() && name.starts_with('.'));
        (is_wanted && !name.contains(is_harmful))
            .then(|| if entry.path().is_dir() { name + "/" } else { name })
    });
    let mut names: Vec<String> = names.take(MOST_LISTED).collect();
    names.sort();
    let whole = |name: &str| {
        // Such a name would read as an option, or as the home folder.
        let here = if folder.is_empty() && name.starts_with(['-', '~']) { "./" } else { "" };
        format!("{here}{folder}{name}")
    };
    // What the candidates share is typed at once, so if one needs quotes, all get them.
    let all_plain = names
        .iter()
        .map(|name| whole(name))
        .all(|path| spellings(&path).next() == Some(path.clone()));
    let pair = |display: String| {
        let path = whole(&display);
        let replacement = spellings(&path).find(|typed| all_plain || *typed != path)?;
        Some(Pair { display, replacement })
    };
    names.into_iter().filter_map(pair).collect()
}
