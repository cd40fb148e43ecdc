//! One test binary, since each would link the whole program again.

mod catalogue;
mod corpus;
mod fairness;
mod files;
mod harness;
#[cfg(unix)]
mod interruptions;
mod json;
mod keeping;
mod process;
mod renders;
mod solving;
#[cfg(unix)]
mod terminal;
mod transcripts;
