//! From answers to text or JSON.

mod answering;
mod grids;
mod json;
mod json_coach;
mod json_review;
mod json_teaching;
mod palette;
mod prompt;
mod script;

pub use answering::{DEFAULT_AREA, Detail, Output, Presentation};
pub use json::Json;
pub use palette::Palette;
pub use prompt::Prompt;
pub use script::Script;
