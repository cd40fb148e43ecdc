//! Where a sentence is shown, for the few that name a command or a key.

#[derive(Clone, Copy, PartialEq)]
pub enum Front {
    Prompt,
    Screen,
}
