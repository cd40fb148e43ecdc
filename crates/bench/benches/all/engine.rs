//! The rest of the core: laying mines, 3BV, undo and drawing.

use std::cell::LazyCell;
use std::fmt::Write;
use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use minesweeper_bench::scenes::{self, ONE_PERCENT, middle, square};
use minesweeper_bench::training;
use minesweeper_core::{Game, Layout, Move, Square, TextArea};

use crate::{Scale, group};

pub fn all(criterion: &mut Criterion, scale: Scale) {
    let side = if scale == Scale::Small { 256 } else { 4096 };
    for per_mille in [1, 10, 200, 500, 990] {
        let settings = square(side, per_mille);
        let name = format!("lay {side}: {}% mines", per_mille as f64 / 10.0);
        group(criterion, &name, settings.size().cells()).bench_function("ours", |bencher| {
            bencher.iter(|| Layout::random(settings, black_box(1), middle(settings.size())));
        });
    }
    bbbv(criterion, side);
    undo(criterion, side);
    train(criterion);
    for side in [64, if scale == Scale::Large { 32_768 } else { side }] {
        constant_costs(criterion, side);
    }
}

fn bbbv(criterion: &mut Criterion, side: u32) {
    let scenes = scenes::expert_openings(200);
    let mut expert = group(criterion, "3BV: 200 expert boards", 200 * 480);
    let ours = || scenes.iter().map(|scene| black_box(scene.layout()).bbbv());
    expert.bench_function("ours", |bencher| bencher.iter(|| ours().sum::<u64>()));
    #[cfg(feature = "peers")]
    expert.bench_function("ms_toollib", |bencher| {
        let numbers = |scene: &scenes::Scene| minesweeper_bench::peers::numbers(scene.layout());
        let boards: Vec<_> = scenes.iter().map(numbers).collect();
        let theirs = || boards.iter().map(|board| ms_toollib::cal_bbbv(black_box(board)) as u64);
        assert!(theirs().eq(ours()));
        bencher.iter(|| theirs().sum::<u64>());
    });
    expert.finish();

    let settings = square(side, 150);
    let layout = LazyCell::new(|| Layout::random(settings, 1, middle(settings.size())).unwrap());
    group(criterion, &format!("3BV: {side} with 15% mines"), settings.size().cells())
        .bench_function("ours", |bencher| bencher.iter(|| layout.bbbv()));
}

fn train(criterion: &mut Criterion) {
    const STEPS: u64 = 10_000;
    let mut group = group(criterion, &format!("training loop: {STEPS} steps on expert"), STEPS);
    group.bench_function("ours", |bencher| {
        bencher.iter(|| training::train(&mut training::ours(), STEPS))
    });
    #[cfg(feature = "peers")]
    group.bench_function("ms_toollib", |bencher| {
        bencher.iter(|| training::train(&mut training::Toollib::default(), STEPS))
    });
}

fn undo(criterion: &mut Criterion, side: u32) {
    let filled = LazyCell::new(|| {
        let mut scene = ONE_PERCENT.scene(side);
        scene.game.play(&[Move::Reveal(scene.reveals[0])]).unwrap();
        scene.game
    });
    let name = format!("other: undo a fill on {side}");
    group(criterion, &name, u64::from(side).pow(2)).bench_function("ours", |bencher| {
        let undo = |game: &mut Game| assert!(game.undo().is_some());
        bencher.iter_batched_ref(|| filled.clone(), undo, BatchSize::PerIteration);
    });
}

/// Work that must cost the same on any board.
fn constant_costs(criterion: &mut Criterion, side: u32) {
    let settings = square(side, 150);
    let start = middle(settings.size());
    let mut game = LazyCell::new(|| {
        let mut game = Game::new(settings, 1).unwrap();
        game.lay(start).unwrap();
        game
    });
    let name = format!("other: small reveal, flag and two undos on {side}");
    group(criterion, &name, 1).bench_function("ours", |bencher| {
        let mine = game.layout().unwrap().mine_cells().next().unwrap();
        bencher.iter(|| {
            game.play(&[Move::Reveal(start)]).unwrap();
            game.play(&[Move::Flag(mine)]).unwrap();
            assert!(game.undo().is_some() && game.undo().is_some());
        });
    });

    let window = settings.size().window_fitting(start, TextArea { lines: 20, columns: 80 });
    let name = format!("other: draw a window on {side}");
    group(criterion, &name, window.size().cells()).bench_function("ours", |bencher| {
        game.play(&[Move::Reveal(start)]).unwrap();
        let symbol = |cell| game.position().get(cell).map_or(' ', Square::symbol);
        bencher.iter(|| {
            let mut text = String::new();
            window.draw(&mut text, |text, cell| write!(text, " {}", symbol(cell))).map(|()| text)
        });
    });
}
