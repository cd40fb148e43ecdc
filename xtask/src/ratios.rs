//! Runs criterion and turns its results into tables of ratios.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::chart::{self, Bar};
use crate::shell;

const OURS: &str = "ours";
const CHART_TABLE: &str = "fill 4096";
const CHART_BASELINE: &str = "scanline";

#[derive(clap::Args)]
pub struct Options {
    /// Also run the engines of others
    #[arg(long)]
    peers: bool,
    /// Also run 16,384 and 32,768 cells a side, which takes half an hour
    #[arg(long)]
    large: bool,
    /// Run only the benchmarks that match this regular expression, and draw no chart
    filter: Option<String>,
}

/// One benchmark's median.
struct Timing {
    table: String,
    row: String,
    contender: String,
    nanoseconds: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let report = shell::fresh_folder("bench-report")?;
    let mut bench = shell::command("cargo bench --package minesweeper-bench --bench all");
    bench.env("CRITERION_HOME", &report);
    bench.env("MINESWEEPER_BENCH", if options.large { "large" } else { "usual" });
    bench.args(options.peers.then_some("--features=peers")).arg("--").args(&options.filter);
    shell::run_aside(&mut bench)?;

    let timings = read_timings(&report)?;
    print!("{}", markdown(&timings));
    if options.filter.is_none() {
        fs::write(shell::root().join("docs/speed.svg"), chart::svg(&bars(&timings)))?;
    }
    Ok(())
}

/// In the order in which they ran.
fn read_timings(report: &Path) -> Result<Vec<Timing>> {
    let json = |path: &Path| anyhow::Ok(serde_json::from_slice::<Value>(&fs::read(path)?)?);
    let mut found = Vec::new();
    for group in fs::read_dir(report)? {
        for benchmark in fs::read_dir(group?.path())? {
            let folder = benchmark?.path().join("new");
            let Ok(metadata) = folder.join("estimates.json").metadata() else { continue };
            let name = json(&folder.join("benchmark.json"))?;
            let group = name["group_id"].as_str().and_then(|id| id.split_once(": "));
            let (table, row) = group.context("a group is not named `TABLE: ROW`")?;
            let median = &json(&folder.join("estimates.json"))?["median"]["point_estimate"];
            let timing = Timing {
                table: table.into(),
                row: row.into(),
                contender: name["function_id"].as_str().context("no contender")?.into(),
                nanoseconds: median.as_f64().context("no median")?,
            };
            found.push((metadata.modified()?, timing));
        }
    }
    found.sort_by_key(|&(written, _)| written);
    Ok(found.into_iter().map(|(_, timing)| timing).collect())
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.map(String::as_str).filter(|&name| seen.insert(name)).collect()
}

fn rival<'a>(timings: &'a [Timing], ours: &Timing, name: &str) -> Option<&'a Timing> {
    timings.iter().find(|it| it.table == ours.table && it.row == ours.row && it.contender == name)
}

fn markdown(timings: &[Timing]) -> String {
    let mut text = String::new();
    for table in distinct(timings.iter().map(|timing| &timing.table)) {
        let in_table = || timings.iter().filter(|timing| timing.table == table);
        let rivals = distinct(in_table().map(|timing| &timing.contender).filter(|&it| it != OURS));
        let heads: String = rivals.iter().map(|name| format!(" against {name} |")).collect();
        text += &format!("| {table} | {OURS} |{heads}\n|---|{}\n", "--:|".repeat(rivals.len() + 1));
        for ours in in_table().filter(|timing| timing.contender == OURS) {
            text += &format!("| {} | {} |", ours.row, time(ours.nanoseconds));
            for name in &rivals {
                text += &rival(timings, ours, name).map_or(" |".into(), |theirs| {
                    format!(" {} |", ratio(theirs.nanoseconds / ours.nanoseconds))
                });
            }
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

fn bars(timings: &[Timing]) -> Vec<Bar> {
    let ours = timings.iter().filter(|it| it.table == CHART_TABLE && it.contender == OURS);
    let bar = |ours: &Timing| {
        let value = rival(timings, ours, CHART_BASELINE)?.nanoseconds / ours.nanoseconds;
        Some(Bar { name: ours.row.clone(), value, label: ratio(value) })
    };
    ours.filter_map(bar).collect()
}

fn ratio(value: f64) -> String {
    let decimals = usize::from(value < 10.0) + usize::from(value < 1.0);
    format!("{value:.decimals$}×")
}

fn time(nanoseconds: f64) -> String {
    let units = [("s", 1e9), ("ms", 1e6), ("µs", 1e3)];
    let (unit, scale) = units.into_iter().find(|&(_, it)| nanoseconds >= it).unwrap_or(("ns", 1.0));
    let value = nanoseconds / scale;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_leaves_gaps_where_a_rival_did_not_run() {
        let timings = [("a", OURS, 2e6), ("a", "queue", 9e6), ("b", OURS, 15.0)].map(
            |(row, contender, nanoseconds)| Timing {
                table: "fill".into(),
                row: row.into(),
                contender: contender.into(),
                nanoseconds,
            },
        );
        let expected = "| fill | ours | against queue |\n|---|--:|--:|\n\
            | a | 2.00 ms | 4.5× |\n| b | 15.0 ns | |\n\n";
        assert_eq!(markdown(&timings), expected);
    }
}
