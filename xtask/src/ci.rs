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
    for step in steps {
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
