//! The inside of the `minesweeper` binary. Its Rust API is no promise.
//!
//! Data flows one way: a line becomes [`command::Command`]s, each of those an action for the app,
//! and [`output`] turns the answer into text or JSON.
#![allow(missing_debug_implementations)]

pub mod command;
pub mod fault;
pub mod front;
pub mod output;
