//! One test binary, since each would link the whole program again.

mod harness;
mod json;
mod process;
mod renders;
#[cfg(unix)]
mod terminal;
mod transcripts;
