//! The screen without a terminal: events go in, and frames are read.

mod frames;
mod harness;
mod keys;
mod mouse;
