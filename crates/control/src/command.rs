//! What a key or a button asks for.

use minesweeper_view::viewport::Offset;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Go(Offset),
    Open,
    /// Enter, on a page.
    Confirm,
    Flag,
    FlagMode,
    NextNumber,
    /// The picker.
    NewGame,
    /// A new board of the same kind.
    Again,
    /// The same board, covered again.
    Retry,
    Previous,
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
    Home,
    End,
    Digit(u8),
    Erase,
    Prompt,
    Quit,
    /// Ctrl-C, which leaves from anywhere.
    Interrupt,
}
