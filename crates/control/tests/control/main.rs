//! What a screen does, on the in-memory host.

mod fixture;
mod keys;
mod mouse;
