//! What is kept: games, records and preferences. Trouble here is a warning, and never stops play.

pub mod archive;
pub mod autosave;
pub mod backup;
pub mod best_times;
pub mod daily_log;
pub mod last_board;
pub mod practice_log;
pub mod preferences;
pub mod preferences_file;
pub mod records;
mod records_log;
pub mod results;
mod resuming;
pub mod shelf;
mod signature;
pub mod tally;
