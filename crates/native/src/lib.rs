//! The host of a computer. It holds no rule of the game or the records. Its Rust API is no promise.
#![allow(missing_debug_implementations)]

mod clock;
mod computer;
mod disk;
mod locks;
mod memory;
mod shared_app;

pub use computer::Computer;
pub use disk::Disk;
pub use shared_app::SharedApp;
