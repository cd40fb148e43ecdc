//! Everything that is said to the player, so that it can be translated in one place.

pub mod help;
pub mod hints;
pub mod keeping;
pub mod refusals;
pub mod replies;
pub mod screen;
pub mod solving;

use std::path::Path;
use std::time::Duration;

use minesweeper_core::{Cell, Settings};

/// A cell as it is typed.
pub fn cell(cell: Cell) -> String {
    format!("{} {}", cell.row + 1, cell.col + 1)
}

/// `1 2, 3 4 and 5 6`, cut short where there are many.
pub fn cells(cells: &[Cell]) -> String {
    const MOST: usize = 8;
    let mut items: Vec<String> = cells.iter().take(MOST).copied().map(cell).collect();
    if cells.len() > MOST {
        items.push(format!("{} more", number((cells.len() - MOST) as u64)));
    }
    list(&items)
}

pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn number(value: u64) -> String {
    indicatif::HumanCount(value).to_string()
}

/// `1 cell`, `2 cells`.
pub fn count(value: u64, thing: &str) -> String {
    format!("{} {thing}{}", number(value), if value == 1 { "" } else { "s" })
}

/// Only what is proven shows as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", chance * 100.0),
        ..0.001 => "under 0.1%".into(),
        ..=0.999 => format!("{:.1}%", chance * 100.0).replace(".0%", "%"),
        _ => "over 99.9%".into(),
    }
}

pub fn bytes(value: u64) -> String {
    format!("{} MiB", number(value.div_ceil(1 << 20)))
}

pub fn clock(time: Duration) -> String {
    match time.as_secs() {
        total @ ..3600 => format!("{}:{:02}", total / 60, total % 60),
        total => format!("{}:{:02}:{:02}", total / 3600, total / 60 % 60, total % 60),
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

/// `9 rows, 9 columns, 10 mines`.
pub fn board(settings: Settings) -> String {
    let rows = count(settings.size().rows().into(), "row");
    let cols = count(settings.size().cols().into(), "column");
    let rule = if settings.no_guess() { ", no guessing needed" } else { "" };
    format!("{rows}, {cols}, {}{rule}", count(settings.mines(), "mine"))
}

/// Foreign text with everything that could steer a terminal spelled out.
pub fn harmless(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        let is_invisible = matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}');
        if c.is_control() || is_invisible {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A word that the user typed, harmless and short.
pub fn quoted(word: &str) -> String {
    quoted_up_to(word, 40)
}

fn quoted_up_to(word: &str, longest: usize) -> String {
    match word.char_indices().nth(longest) {
        Some((cut, _)) => format!("`{}...`", harmless(&word[..cut])),
        None => format!("`{}`", harmless(word)),
    }
}

pub fn path(path: &Path) -> String {
    quoted_up_to(&path.to_string_lossy(), 300)
}

/// What the system said, without its error number.
pub fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    harmless(text.split(" (os error").next().unwrap_or(&text))
}
