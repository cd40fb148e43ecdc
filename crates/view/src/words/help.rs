//! The manual at the prompt.

use minesweeper_solver::Pattern;

use super::patterns;
use crate::text::columns;
use crate::{Language, say};

pub struct Topic {
    pub name: &'static str,
    arguments: &'static str,
    text: fn(Language) -> String,
}

const TOPICS: &[Topic] = &[
    Topic { name: "new", arguments: "[LEVEL] [OPTIONS]", text: |it| say!(it, "help-new") },
    Topic { name: "reveal", arguments: "ROW COL ...", text: |it| say!(it, "help-reveal") },
    Topic { name: "flag", arguments: "ROW COL ...", text: |it| say!(it, "help-flag") },
    Topic { name: "unflag", arguments: "ROW COL ...", text: |it| say!(it, "help-unflag") },
    Topic { name: "chord", arguments: "ROW COL ...", text: |it| say!(it, "help-chord") },
    Topic { name: "show", arguments: "[WHERE]", text: |it| say!(it, "help-show") },
    Topic { name: "overview", arguments: "", text: |it| say!(it, "help-overview") },
    Topic { name: "look", arguments: "[WHERE]", text: |it| say!(it, "help-look") },
    Topic { name: "undo", arguments: "", text: |it| say!(it, "help-undo") },
    Topic { name: "redo", arguments: "", text: |it| say!(it, "help-redo") },
    Topic { name: "restart", arguments: "", text: |it| say!(it, "help-restart") },
    Topic { name: "stats", arguments: "[--spoil]", text: |it| say!(it, "help-stats") },
    Topic { name: "save", arguments: "FILE [--force]", text: |it| say!(it, "help-save") },
    Topic {
        name: "load",
        arguments: "FILE-ID-or-LINK [OPTIONS]",
        text: |it| say!(it, "help-load"),
    },
    Topic { name: "export", arguments: "FILE [--force]", text: |it| say!(it, "help-export") },
    Topic { name: "share", arguments: "", text: |it| say!(it, "help-share") },
    Topic { name: "records", arguments: "[--games]", text: |it| say!(it, "help-records") },
    Topic {
        name: "review",
        arguments: "[FILE] [--game N] [--at N]",
        text: |it| say!(it, "help-review"),
    },
    Topic { name: "pause", arguments: "", text: |it| say!(it, "help-pause") },
    Topic { name: "resume", arguments: "", text: |it| say!(it, "help-resume") },
    Topic { name: "previous", arguments: "", text: |it| say!(it, "help-previous") },
    Topic { name: "hint", arguments: "[--nudge]", text: |it| say!(it, "help-hint") },
    Topic { name: "why", arguments: "ROW COL", text: |it| say!(it, "help-why") },
    Topic {
        name: "practice",
        arguments: "[PATTERN|mistakes]",
        text: |it| say!(it, "help-practice"),
    },
    Topic { name: "odds", arguments: "[ROW COL]", text: |it| say!(it, "help-odds") },
    Topic { name: "auto", arguments: "[--simple|--finish]", text: |it| say!(it, "help-auto") },
    Topic {
        name: "generate",
        arguments: "[LEVEL] [OPTIONS]",
        text: |it| say!(it, "help-generate"),
    },
    Topic {
        name: "simulate",
        arguments: "[LEVEL] [OPTIONS]",
        text: |it| say!(it, "help-simulate"),
    },
    Topic { name: "screen", arguments: "", text: |it| say!(it, "help-screen") },
    Topic { name: "set", arguments: "[NAME [VALUE]]", text: |it| say!(it, "help-set") },
    Topic { name: "help", arguments: "[COMMAND]", text: |it| say!(it, "help-help") },
    Topic { name: "quit", arguments: "", text: |it| say!(it, "help-quit") },
];

pub fn topic(name: &str) -> Option<&'static Topic> {
    TOPICS.iter().find(|topic| topic.name == name)
}

impl Topic {
    /// Words in capitals stand for what is to be typed, and are translated.
    pub fn arguments(&self, language: Language) -> String {
        let is_in_a_word = |c: char| c.is_ascii_alphabetic() || c == '-';
        let translated = |part: &str| match part.starts_with(char::is_uppercase) {
            true => {
                let name = part.trim_end_matches(|c| !is_in_a_word(c));
                say!(language, "placeholder", name) + &part[name.len()..]
            }
            false => part.into(),
        };
        self.arguments.split_inclusive(|c| !is_in_a_word(c)).map(translated).collect()
    }
}

pub fn usage(language: Language, name: &str) -> String {
    let arguments = topic(name).map(|topic| topic.arguments(language)).unwrap_or_default();
    format!("{name} {arguments}").trim_end().to_owned()
}

/// A page that is about no command.
pub fn lesson(language: Language, name: &str) -> Option<String> {
    Some(match name {
        "rules" => say!(language, "help-rules"),
        "symbols" => say!(language, "help-symbols"),
        "cells" => say!(language, "help-cells"),
        "3bv" => say!(language, "help-3bv"),
        "patterns" => say!(language, "help-patterns"),
        _ => return patterns::page(language, Pattern::named(name)?),
    })
}

pub fn lessons() -> impl Iterator<Item = &'static str> {
    ["rules", "symbols", "cells", "3bv", "patterns"]
        .into_iter()
        .chain(Pattern::ALL.iter().map(|it| it.name()))
}

pub fn page(language: Language, name: Option<&str>, width: usize) -> String {
    let command =
        |name| topic(name).map(|it| format!("{}\n{}", usage(language, name), (it.text)(language)));
    let page = name.and_then(|name| lesson(language, name).or_else(|| command(name)));
    columns(&page.unwrap_or_else(|| say!(language, "help")), width)
}
