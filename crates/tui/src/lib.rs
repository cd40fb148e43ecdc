//! The full screen. It turns events into actions and draws frames, and holds no rule of the game.
//! Its Rust API is no promise.
//!
//! [`Screen`] knows no terminal, so tests and benchmarks drive it directly. [`run`] connects it to
//! the real one.
#![allow(missing_debug_implementations)]

mod bars;
mod board;
mod canvas;
mod command;
mod dialog;
mod event_loop;
mod layout;
mod maps;
mod message;
mod mouse;
mod pages;
mod picker;
mod playback;
mod playing;
mod screen;
mod suspension;
mod terminal;
mod topics;
mod worker;

pub use crossterm::event;
pub use event_loop::run;
pub use ratatui_core::buffer::Buffer;
pub use ratatui_core::layout::Rect;
pub use screen::{Exit, Opening, Screen, Setup};
pub use terminal::{is_available, restore};
pub use worker::{Inline, Worker};
