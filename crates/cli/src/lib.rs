//! The inside of the `minesweeper` binary. Its Rust API is no promise.
//!
//! Data flows one way: a line becomes [`command::Command`]s, [`app::App`] runs each and gives a
//! [`reply::Reply`] or a [`refusal::Refusal`], and [`output`] turns that into text or JSON.
#![allow(missing_debug_implementations)]

pub mod app;
pub mod command;
pub mod front;
pub mod output;
pub mod refusal;
pub mod reply;
pub mod store;
mod words;
