//! Playing games by itself.

pub(crate) mod autoplay;
pub(crate) mod by_parts;
pub(crate) mod referee;
pub(crate) mod simulate;
