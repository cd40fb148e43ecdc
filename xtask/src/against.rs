//! The regression gate. It counts instructions under valgrind, since a count does not change
//! with what else a shared runner is doing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, command};

const TOLERANCE_PERCENT: f64 = 5.0;
const WORKLOAD: &str = "crates/bench/examples/workload.rs";

type Counts = BTreeMap<String, u64>;

pub fn run(revision: &str) -> Result<()> {
    let builds = shell::root().join("target/against-builds");
    let before = count_all(&check_out(revision)?, &builds.join("before"))?;
    let after = count_all(&shell::root(), &builds.join("after"))?;
    ensure!(!after.is_empty(), "the working tree has no workloads in {WORKLOAD}");
    print!("{}", table(&before, &after));
    let slower = regressions(&before, &after);
    ensure!(
        slower.is_empty(),
        "over {TOLERANCE_PERCENT}% more instructions: {}",
        slower.join(", ")
    );
    Ok(())
}

/// Through an index of its own, so that neither the working tree nor the repository changes.
fn check_out(revision: &str) -> Result<PathBuf> {
    let folder = shell::fresh_folder("against")?;
    let (index, tree) = (folder.join("index"), folder.join("tree"));
    shell::run(
        command("git read-tree --end-of-options").arg(revision).env("GIT_INDEX_FILE", &index),
    )?;
    let prefix = format!("--prefix={}/", tree.display());
    shell::run(command("git checkout-index --all").arg(prefix).env("GIT_INDEX_FILE", &index))?;
    Ok(tree)
}

fn count_all(tree: &Path, target: &Path) -> Result<Counts> {
    if !tree.join(WORKLOAD).exists() {
        return Ok(Counts::new());
    }
    let mut build =
        command("cargo build --release --locked -p minesweeper-bench --example workload");
    shell::run_aside(build.arg("--target-dir").arg(target).current_dir(tree))?;
    let program = target.join("release/examples/workload");
    let names = shell::read(&mut Command::new(&program))?;
    names.lines().map(|name| Ok((name.to_owned(), count(&program, name)?))).collect()
}

fn count(program: &Path, name: &str) -> Result<u64> {
    let profile = program.with_extension("callgrind");
    let mut valgrind =
        command("valgrind --quiet --tool=callgrind --toggle-collect=workload::measured*");
    valgrind.arg(format!("--callgrind-out-file={}", profile.display()));
    shell::run_aside(valgrind.arg(program).arg(name))?;
    let profile = fs::read_to_string(profile)?;
    let total = profile.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok());
    total.filter(|&total| total > 0).with_context(|| format!("nothing was counted for {name}"))
}

fn change(before: u64, after: u64) -> f64 {
    (after as f64 / before as f64 - 1.0) * 100.0
}

fn regressions<'a>(before: &Counts, after: &'a Counts) -> Vec<&'a str> {
    let is_slower = |name: &str, now| {
        before.get(name).is_some_and(|&then| change(then, now) > TOLERANCE_PERCENT)
    };
    after.iter().filter(|&(name, &now)| is_slower(name, now)).map(|(name, _)| &**name).collect()
}

fn table(before: &Counts, after: &Counts) -> String {
    let mut text = String::from("| instructions | before | after | change |\n|---|--:|--:|--:|\n");
    for name in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let (then, now) = (before.get(name), after.get(name));
        let verdict = match (then, now) {
            (Some(&then), Some(&now)) => format!("{:+.1}%", change(then, now)),
            (None, _) => "new".into(),
            (_, None) => "gone".into(),
        };
        let [then, now] = [then, now].map(|count| count.map(u64::to_string).unwrap_or_default());
        text += &format!("| {name} | {then} | {now} | {verdict} |\n");
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_shared_workload_that_grew_is_a_regression() {
        let counts = |pairs: [(&str, u64); 3]| pairs.map(|(name, n)| (name.to_owned(), n)).into();
        let before = counts([("gone", 1), ("same", 100), ("slower", 100)]);
        let after = counts([("added", 900), ("same", 104), ("slower", 106)]);
        assert_eq!(regressions(&before, &after), ["slower"]);
        assert!(
            table(&before, &after).contains("| added |  | 900 | new |\n| gone | 1 |  | gone |")
        );
    }
}
