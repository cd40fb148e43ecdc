//! The full screen. It turns a terminal's events into input for the controller, and draws its
//! scenes. Its Rust API is no promise.
//!
//! [`Screen`] knows no terminal, so tests and benchmarks drive it directly. [`run`] connects it to
//! the real one.
#![allow(missing_debug_implementations)]

mod draw;
mod events;
mod palette;
mod screen;
mod scroll;
mod terminal;
mod worker;

pub use crossterm::event;
pub use palette::{ColourDepth, nearest_of_256};
pub use ratatui_core::buffer::Buffer;
pub use ratatui_core::layout::Rect;
pub use screen::Screen;
pub use terminal::event_loop::run;
pub use terminal::modes::{is_available, restore};
pub use worker::{Inline, Worker};
