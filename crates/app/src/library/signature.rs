//! The line that says what a log is.

/// The number after the signature, wherever an editor has left that.
pub fn version_in(text: &str, signature: &str) -> Option<u64> {
    text.split_once(signature)?.1.split_whitespace().next()?.parse().ok()
}
