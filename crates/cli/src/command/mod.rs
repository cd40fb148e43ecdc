//! From a line to actions.

mod batch;
mod cells;
mod grammar;
mod lexer;
mod new;
mod parser;
mod request;

pub use batch::Batch;
pub use grammar::Command;
pub use lexer::MAX_LINE_BYTES;
pub use new::NewArgs;
pub use parser::Parser;
pub use request::{Audience, Request};
