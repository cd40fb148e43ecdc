//! Compiling for other machines than this one.

use std::env::{join_paths, split_paths, var_os};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, command};

pub const WASM: &str = "wasm32-unknown-unknown";

/// A command of cargo for that target, or `None` if its standard library is not installed.
///
/// `MINESWEEPER_CROSS_RUST` may name the `bin` folder of a second Rust that has it.
pub fn cargo_for(target: &str, words: &str) -> Result<Option<Command>> {
    let second = var_os("MINESWEEPER_CROSS_RUST").map(PathBuf::from);
    let tool = |name: &str, words: &str| -> Result<Command> {
        let Some(folder) = &second else { return Ok(command(&format!("{name} {words}"))) };
        let path = var_os("PATH").unwrap_or_default();
        let mut tool = Command::new(folder.join(name));
        tool.args(words.split(' ')).current_dir(shell::root());
        tool.env("PATH", join_paths([folder.clone()].into_iter().chain(split_paths(&path)))?);
        Ok(tool)
    };
    let libraries =
        shell::read(&mut tool("rustc", &format!("--print target-libdir --target {target}"))?)?;
    if !Path::new(libraries.trim()).exists() {
        return Ok(None);
    }
    let mut cargo = tool("cargo", words)?;
    // Apart, so that two compilers do not keep replacing each other's build scripts.
    cargo.env("CARGO_TARGET_DIR", build_folder()).env("CARGO_BUILD_TARGET", target);
    Ok(Some(cargo))
}

/// The same, after asking rustup for the target if it is missing.
pub fn cargo_adding(target: &str, words: &str) -> Result<Command> {
    let add = format!("rustup target add {target}");
    if cargo_for(target, words)?.is_none() {
        // If it fails, the message below says what is missing.
        let _ = command(&add).status();
    }
    cargo_for(target, words)?
        .with_context(|| format!("Rust's target {target} is missing: run `{add}`"))
}

pub fn build_folder() -> PathBuf {
    shell::root().join("target/cross")
}
