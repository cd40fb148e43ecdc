//! The behaviour of the app, on the in-memory host.

mod agreement;
mod backup;
mod clock;
mod coaching;
mod daily;
mod harness;
mod learning;
mod records;
mod shelf;
mod tutorial;
