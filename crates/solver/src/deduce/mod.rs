//! What is known of a position, and the rules that decide more.

pub(crate) mod grid;
pub(crate) mod rules;
