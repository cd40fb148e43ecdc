//! What each key asks for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use minesweeper_view::viewport::Offset;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Go(Offset),
    /// Space.
    Open,
    /// Enter.
    Confirm,
    Flag,
    FlagMode,
    NextNumber,
    NewGame,
    Undo,
    Redo,
    Hint,
    Why,
    Practice,
    Odds,
    Auto,
    Pause,
    Records,
    Review,
    Overview,
    Theme,
    Keys,
    /// Esc.
    Back,
    Digit(u8),
    Erase,
    Prompt,
    Quit,
    /// Ctrl-C, which leaves from anywhere.
    Interrupt,
}

/// How far Shift moves.
const STRIDE: i32 = 5;

impl Command {
    pub fn of(key: KeyEvent) -> Option<Self> {
        if key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT)
        {
            return match key.code {
                KeyCode::Char('c') => Some(Self::Interrupt),
                // An Enter that was typed before the screen opened arrives as a line feed.
                KeyCode::Char('j') => Some(Self::Confirm),
                KeyCode::Char('h') => Some(Self::Erase),
                KeyCode::Char('r') => Some(Self::Redo),
                _ => None,
            };
        }
        let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT)
            || matches!(key.code, KeyCode::Char('H' | 'J' | 'K' | 'L'));
        let go = |offset: Offset| Self::Go(offset.times(if is_shifted { STRIDE } else { 1 }));
        Some(match key.code {
            KeyCode::Up | KeyCode::Char('k' | 'K') => go(Offset::UP),
            KeyCode::Down | KeyCode::Char('j' | 'J') => go(Offset::DOWN),
            KeyCode::Left | KeyCode::Char('h' | 'H') => go(Offset::LEFT),
            KeyCode::Right | KeyCode::Char('l' | 'L') => go(Offset::RIGHT),
            KeyCode::Char(' ') => Self::Open,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Tab => Self::NextNumber,
            KeyCode::Esc => Self::Back,
            KeyCode::Backspace | KeyCode::Delete => Self::Erase,
            KeyCode::F(1) | KeyCode::Char('?' | '？') => Self::Keys,
            KeyCode::F(2) | KeyCode::Char('n') => Self::NewGame,
            KeyCode::Char('f' | 'F') => Self::Flag,
            KeyCode::Char('m') => Self::FlagMode,
            KeyCode::Char('u') => Self::Undo,
            KeyCode::Char('U') => Self::Redo,
            KeyCode::Char('t') => Self::Hint,
            KeyCode::Char('w') => Self::Why,
            KeyCode::Char('g') => Self::Practice,
            KeyCode::Char('o') => Self::Odds,
            KeyCode::Char('a') => Self::Auto,
            KeyCode::Char('p') => Self::Pause,
            KeyCode::Char('s') => Self::Records,
            KeyCode::Char('r') => Self::Review,
            KeyCode::Char('v') => Self::Overview,
            KeyCode::Char('c') => Self::Theme,
            KeyCode::Char(':' | '：') => Self::Prompt,
            KeyCode::Char('q') => Self::Quit,
            KeyCode::Char(digit @ '0'..='9') => Self::Digit(digit as u8 - b'0'),
            _ => return None,
        })
    }
}
