//! The line that says what a log is.

use std::io::ErrorKind;
use std::path::Path;

use crate::host::context::Context;
use crate::{FileCause, FileError};

/// The number after the signature, wherever an editor has left that.
pub fn version_in(text: &str, signature: &str) -> Option<u64> {
    text.split_once(signature)?.1.split_whitespace().next()?.parse().ok()
}

/// The whole text of a log, which is empty if there is none yet. One of a later version is refused.
pub fn read_log(
    context: &Context,
    path: &Path,
    signature: &str,
    version: u64,
) -> Result<String, FileError> {
    let bytes = match context.store().read(path) {
        Err(error) if error.is(ErrorKind::NotFound) => Vec::new(),
        read => read?,
    };
    let text = String::from_utf8_lossy(&bytes).into_owned();
    match version_in(&text, signature).filter(|&it| it > version) {
        Some(newer) => Err(FileError { path: path.into(), cause: FileCause::Newer(newer) }),
        None => Ok(text),
    }
}
