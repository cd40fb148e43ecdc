//! `shortest` against greedy ZiNi, on so many seeded expert boards or on the files that are named.

use std::time::Instant;

use minesweeper_core::{Cell, Layout, Level};
use minesweeper_formats::{Content, read};
use minesweeper_solver::{Budget, shortest, zini};

fn layouts(argument: &str) -> Vec<Layout> {
    if let Ok(count) = argument.parse() {
        let seeded =
            |seed| Layout::random(Level::Expert.settings(), seed, Cell::new(3, 3)).expect("memory");
        return (0..count).map(seeded).collect();
    }
    match read(&std::fs::read(argument).expect("a file"), None).expect("a board").into_content() {
        Content::Game(game) => Vec::from_iter(game.layout().cloned()),
        _ => panic!("{argument} has no layout"),
    }
}

fn main() {
    let boards: Vec<Layout> = std::env::args().skip(1).flat_map(|it| layouts(&it)).collect();
    let mean = |clicks: &dyn Fn(&Layout) -> u64| {
        boards.iter().map(clicks).sum::<u64>() as f64 / boards.len() as f64
    };
    let (greedy, began) = (mean(&|it| zini(it).expect("a small board")), Instant::now());
    let found = mean(&|it| shortest(it, Budget::default()).expect("a small board").len() as u64);
    let (saved, each) = (100.0 * (1.0 - found / greedy), began.elapsed() / boards.len() as u32);
    println!(
        "{} boards: ZiNi {greedy:.2}, shortest {found:.2}, {saved:.2}% fewer, {each:.2?} a board",
        boards.len()
    );
}
