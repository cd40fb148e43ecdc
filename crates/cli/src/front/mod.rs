//! The process: its arguments, the prompt and scripts.

mod completion;
mod options;
mod progress;
mod repl;
mod runner;
mod script;
mod signals;
mod start;

pub use runner::{Flow, Runner};
pub use start::main;
