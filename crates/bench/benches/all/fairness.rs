//! Drawing a layout, beside the odds that it is drawn from.

use std::cell::LazyCell;

use criterion::Criterion;
use minesweeper_bench::{positions, scenes};
use minesweeper_core::{Cell, Level};
use minesweeper_solver::{Budget, Given, draw_layout, odds};

use crate::group;

pub fn all(criterion: &mut Criterion) {
    for (name, settings, count) in
        [("expert", Level::Expert.settings(), 30), ("100x100", scenes::square(100, 180), 3)]
    {
        let (positions, budget) =
            (LazyCell::new(|| positions::seeded(settings, count)), Budget::default());
        let mut group = group(
            criterion,
            &format!("drawing a layout: {count} positions of {name}"),
            count as u64,
        );
        group.bench_function("ours", |bencher| {
            let positions = &*positions;
            bencher.iter(|| {
                assert!(positions.iter().all(|it| matches!(
                    draw_layout(it.position(), Given::Nothing, 1, budget),
                    Ok(Some(_))
                )))
            });
        });
        group.bench_function("odds alone", |bencher| {
            bencher.iter(|| {
                assert!(
                    positions.iter().all(|it| odds(it.position(), Cell::new(0, 0), budget).is_ok())
                )
            });
        });
    }
}
