//! Which key gives which command.

use minesweeper_view::viewport::Offset;
use minesweeper_view::{Language, say};

use crate::scene::Button;
use crate::{Command, Key, KeyPress, Modifier};

/// How far Shift moves.
const STRIDE: i32 = 5;

/// The first key of a command is the one that is shown.
const KEYS: &[(Command, &[Key])] = {
    use Key::*;
    &[
        (Command::Go(Offset::UP), &[Char('k'), Up]),
        (Command::Go(Offset::DOWN), &[Char('j'), Down]),
        (Command::Go(Offset::LEFT), &[Char('h'), Left]),
        (Command::Go(Offset::RIGHT), &[Char('l'), Right]),
        (Command::Open, &[Char(' ')]),
        (Command::Confirm, &[Enter]),
        (Command::NextNumber, &[Tab]),
        (Command::Back, &[Esc]),
        (Command::Erase, &[Backspace]),
        (Command::Keys, &[Char('?'), Char('？'), F(1)]),
        (Command::NewGame, &[Char('n'), F(2)]),
        (Command::Flag, &[Char('f'), Char('F')]),
        (Command::FlagMode, &[Char('m')]),
        (Command::Undo, &[Char('u')]),
        (Command::Redo, &[Char('U')]),
        (Command::Hint, &[Char('t')]),
        (Command::Why, &[Char('w')]),
        (Command::Practice, &[Char('g')]),
        (Command::Odds, &[Char('o')]),
        (Command::Auto, &[Char('a')]),
        (Command::Pause, &[Char('p')]),
        (Command::Records, &[Char('s')]),
        (Command::Review, &[Char('r')]),
        (Command::Overview, &[Char('v')]),
        (Command::Theme, &[Char('c')]),
        (Command::Prompt, &[Char(':'), Char('：')]),
        (Command::Quit, &[Char('q')]),
    ]
};

impl Command {
    pub fn of(KeyPress { key, modifier }: KeyPress) -> Option<Self> {
        let bound = |key| KEYS.iter().find(|(_, keys)| keys.contains(&key)).map(|it| it.0);
        let far =
            |command| if let Self::Go(by) = command { Self::Go(by.times(STRIDE)) } else { command };
        match (key, modifier) {
            (Key::Char('c'), Modifier::Ctrl) => Some(Self::Interrupt),
            (Key::Char('r'), Modifier::Ctrl) => Some(Self::Redo),
            (_, Modifier::Ctrl) => None,
            (Key::Char(digit @ '0'..='9'), _) => Some(Self::Digit(digit as u8 - b'0')),
            (Key::Char(letter @ ('H' | 'J' | 'K' | 'L')), _) => {
                bound(Key::Char(letter.to_ascii_lowercase())).map(far)
            }
            (_, Modifier::Shift) => bound(key).map(far),
            (_, Modifier::None) => bound(key),
        }
    }

    pub(crate) fn key_name(self, language: Language) -> String {
        match KEYS.iter().find(|it| it.0 == self).map(|it| it.1[0]) {
            Some(Key::Char(' ')) => say!(language, "key-name", key = "Space"),
            Some(Key::Char(typed)) => typed.into(),
            Some(key) => say!(language, "key-name", key = format!("{key:?}")),
            None => String::new(),
        }
    }

    pub(crate) fn button(self, language: Language, label: String) -> Button {
        Button { command: Some(self), keys: vec![self.key_name(language)], label }
    }
}
