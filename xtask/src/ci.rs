use anyhow::Result;

use crate::shell::{command, run as run_command};

pub fn run() -> Result<()> {
    let steps = [
        "cargo fmt --all --check",
        // This is the compiler's type check too, of every target and feature.
        "cargo clippy --workspace --all-targets --all-features --locked -- --deny warnings",
        "cargo test --workspace",
        "cargo doc --workspace --no-deps",
        "cargo test --package minesweeper-bench --bench all --features peers",
    ];
    let corpus = std::env::var_os("MINESWEEPER_CORPUS")
        .map(|_| "cargo test --workspace --test cli -- --ignored corpus");
    for step in steps.into_iter().chain(corpus) {
        eprintln!("==> {step}");
        let settings = [
            ("RUSTDOCFLAGS", "--deny warnings"),
            ("INSTA_UPDATE", "no"),
            ("MINESWEEPER_BENCH", "small"),
        ];
        run_command(command(step).envs(settings))?;
    }
    Ok(())
}
