//! One test binary, since each would link the whole program again.

mod corpus;
mod files;
mod harness;
mod json;
mod keeping;
mod process;
mod renders;
mod solving;
#[cfg(unix)]
mod terminal;
mod transcripts;
