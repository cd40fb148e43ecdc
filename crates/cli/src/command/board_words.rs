//! The words that describe a board without an option: `hard`, `16 30 99`, `30x16x99`, `no-guess`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use minesweeper_app::NewGame;
use minesweeper_core::Level;

const OFFERED: [&str; 4] = ["beginner", "intermediate", "expert", "no-guess"];

#[derive(Clone, Debug, PartialEq)]
pub enum BoardWord {
    Level(Level),
    NoGuess,
    /// Only after `minesweeper screen`.
    File(String),
    Number(u64),
    Size {
        cols: u64,
        rows: u64,
        mines: Option<u64>,
    },
}

impl BoardWord {
    fn read(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let numbers =
            || word.split(['x', '×', '/']).map(|it| it.parse().ok()).collect::<Option<Vec<u64>>>();
        Some(match &*word {
            "beginner" | "easy" | "初级" | "简单" | "容易" => Self::Level(Level::Beginner),
            "intermediate" | "medium" | "中级" | "中等" | "普通" => {
                Self::Level(Level::Intermediate)
            }
            "expert" | "hard" | "高级" | "困难" | "专家" => Self::Level(Level::Expert),
            "no-guess" | "noguess" | "无猜" => Self::NoGuess,
            _ => match numbers()?[..] {
                [number] => Self::Number(number),
                [cols, rows] => Self::Size { cols, rows, mines: None },
                [cols, rows, mines] => Self::Size { cols, rows, mines: Some(mines) },
                _ => return None,
            },
        })
    }
}

/// It offers the names for completion, but takes more.
#[derive(Clone)]
pub struct BoardWordParser;

impl TypedValueParser for BoardWordParser {
    type Value = BoardWord;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<BoardWord, clap::Error> {
        word.to_str().and_then(BoardWord::read).ok_or_else(|| {
            let refused = PossibleValuesParser::new(OFFERED).parse_ref(command, argument, word);
            refused.expect_err("every name that is offered can be read")
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(OFFERED.into_iter().map(PossibleValue::new)))
    }
}

/// Any other word is the name of a file.
pub fn word_or_file(word: &str) -> Result<BoardWord, String> {
    let file = || std::path::Path::new(word).exists().then(|| BoardWord::File(word.into()));
    BoardWord::read(word).or_else(file).ok_or("it is no level, size or file".into())
}

/// Adds the words to the options. `None` if they say a thing twice, or by halves.
pub fn add(words: &[BoardWord], mut choices: NewGame) -> Option<NewGame> {
    let mut numbers = Vec::new();
    for word in words {
        match *word {
            BoardWord::File(_) if words.len() == 1 && choices.is_bare() => {}
            BoardWord::Level(level) if choices.level.is_none() => choices.level = Some(level),
            BoardWord::NoGuess => choices.no_guess = true,
            BoardWord::Number(number) => numbers.push(number),
            BoardWord::Size { cols, rows, mines } if numbers.is_empty() => {
                numbers.extend([rows, cols].into_iter().chain(mines));
            }
            BoardWord::File(_) | BoardWord::Level(_) | BoardWord::Size { .. } => return None,
        }
    }
    let [rows, cols, ref mines @ ..] = numbers[..] else {
        return numbers.is_empty().then_some(choices);
    };
    if choices.rows.replace(rows).or(choices.cols.replace(cols)).is_some() {
        return None;
    }
    match *mines {
        [mines] if choices.mines.is_none() && choices.density.is_none() => {
            choices.mines = Some(mines)
        }
        [] => {
            let sides = |level: &Level| {
                [level.settings().size().rows(), level.settings().size().cols()].map(u64::from)
            };
            choices.level =
                choices.level.or(Level::ALL.iter().copied().find(|it| sides(it) == [rows, cols]));
        }
        _ => return None,
    }
    Some(choices)
}
