//! The process: its arguments, the prompt and scripts.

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

pub use runner::{Flow, Runner};
pub use start::main;
