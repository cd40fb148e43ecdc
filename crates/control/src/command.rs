//! What a key or a button asks for.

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
