//! From a line to commands, with clap's errors turned into our own.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{FromArgMatches, Subcommand};

use super::cells;
use super::grammar::Command;
use super::lexer::{self, MAX_LINE_BYTES, Words};
use crate::fault::Syntax;

pub struct Parser {
    grammar: clap::Command,
}

impl Default for Parser {
    fn default() -> Self {
        // Not `multicall`, which would take `show.txt` for `show`.
        let grammar = clap::Command::new("").no_binary_name(true);
        let grammar = grammar.disable_help_flag(true).disable_help_subcommand(true);
        Self { grammar: Command::augment_subcommands(grammar) }
    }
}

impl Parser {
    /// All the commands of a line, or none.
    pub fn parse(&mut self, line: &[u8]) -> Result<Vec<Command>, Syntax> {
        if line.len() > MAX_LINE_BYTES {
            return Err(Syntax::LineTooLong { most_bytes: MAX_LINE_BYTES });
        }
        let line = str::from_utf8(line).map_err(|_| Syntax::NotUtf8)?;
        let commands = lexer::split(line.trim_start_matches('\u{feff}'))?;
        commands.into_iter().map(|words| self.command(words)).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.grammar.get_subcommands().map(clap::Command::get_name)
    }

    /// The command that a word or an alias names, in any letter case.
    pub fn find(&self, word: &str) -> Option<&clap::Command> {
        let word = if cells::starts_a_cell(word) { "reveal" } else { word };
        self.grammar.find_subcommand(word.to_lowercase())
    }

    pub fn takes_a_file(&self, word: &str) -> bool {
        self.find(word).is_some_and(|it| it.get_positionals().any(|it| it.get_id() == "file"))
    }

    fn name_of(&self, word: &str) -> Result<String, Syntax> {
        self.find(word).map(|found| found.get_name().to_owned()).ok_or_else(|| {
            Syntax::UnknownCommand { word: word.to_owned(), closest: closest(word, self.names()) }
        })
    }

    fn command(&mut self, mut words: Words) -> Result<Command, Syntax> {
        let asks_for_help = |word: &String| word == "--help" || word == "-h";
        if asks_for_help(&words[0]) {
            return Ok(Command::Help { topic: None });
        }
        let name = self.name_of(&words[0])?;
        if words.iter().any(asks_for_help) {
            return Ok(Command::Help { topic: Some(name) });
        }
        let arguments = usize::from(!cells::starts_a_cell(&words[0]));
        words.splice(..arguments, [name.clone()]);
        for option in words.iter_mut().filter(|word| word.starts_with("--")) {
            let name_ends = option.find('=').unwrap_or(option.len());
            option[..name_ends].make_ascii_lowercase();
        }

        let matches = self.grammar.try_get_matches_from_mut(words);
        let command = matches.and_then(|mut matches| Command::from_arg_matches_mut(&mut matches));
        match command.map_err(|error| translate(&error, &name, self.takes_a_file(&name)))? {
            Command::Help { topic: Some(word) } => {
                Ok(Command::Help { topic: Some(self.name_of(&word)?) })
            }
            command if command.has_its_cells() => Ok(command),
            Command::Batch(_) => Err(Syntax::BadValue {
                command: name,
                argument: "--start".into(),
                value: String::new(),
            }),
            Command::Show(_) | Command::Odds(_) | Command::Look(_) => {
                Err(Syntax::Cells { command: name, takes_several: false })
            }
            _ => Err(Syntax::Cells { command: name, takes_several: true }),
        }
    }
}

impl Command {
    fn has_its_cells(&self) -> bool {
        match self {
            Self::Reveal(cells) | Self::Flag(cells) | Self::Unflag(cells) | Self::Chord(cells) => {
                cells.is_complete()
            }
            Self::Show(cell) | Self::Odds(cell) => matches!(cell.count(), Some(0 | 1)),
            Self::Look(cell) => cell.count() == Some(1),
            Self::Batch(batch) => batch.series().has_whole_start(),
            _ => true,
        }
    }
}

fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let word: String = word.chars().take(32).flat_map(char::to_lowercase).collect();
    let scored = names.map(|name| match word.len() > 1 && name.starts_with(&word) {
        true => (1, name),
        false => (strsim::damerau_levenshtein(&word, name), name),
    });
    let (distance, name) = scored.min_by_key(|&(distance, _)| distance)?;
    (distance <= name.len().div_ceil(4).min(2) + usize::from(word.len() > 4)).then(|| name.into())
}

fn translate(error: &clap::Error, command: &str, takes_a_file: bool) -> Syntax {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::Strings(several)) => several.first().cloned(),
        other => other.map(ContextValue::to_string),
    };
    let option_name = |usage: String| usage.split(' ').next().unwrap_or_default().to_owned();
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let command = command.to_owned();
    match error.kind() {
        ErrorKind::UnknownArgument if takes_a_file && !argument.starts_with('-') => {
            Syntax::SecondFile { command }
        }
        ErrorKind::UnknownArgument => Syntax::Unexpected {
            command,
            word: argument,
            closest: context(ContextKind::SuggestedArg),
        },
        ErrorKind::ArgumentConflict => Syntax::Conflict {
            option: option_name(argument),
            other: option_name(context(ContextKind::PriorArg).unwrap_or_default()),
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => Syntax::BadValue {
            command,
            argument: option_name(argument),
            value: context(ContextKind::InvalidValue).unwrap_or_default(),
        },
        _ => Syntax::Usage { command },
    }
}
