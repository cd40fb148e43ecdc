//! The real terminal.

pub mod event_loop;
pub mod modes;
mod suspension;
