//! The data folder. Nothing here stops play: what goes wrong becomes a warning for the player.

pub mod archive;
pub mod autosave;
mod best_times;
pub mod files;
pub mod last_board;
pub mod preferences_file;
pub mod progress;
pub mod records;
mod records_log;
mod resuming;
pub mod shelf;
