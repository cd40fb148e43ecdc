//! The process: its arguments, the prompt and scripts.

mod arguments;
mod completion;
mod editor;
mod file_names;
mod options;
mod progress;
mod repl;
mod runner;
mod script;
mod signals;
mod start;
mod typed_ahead;

pub use arguments::described;
pub use runner::{Flow, Runner};
pub use start::main;
