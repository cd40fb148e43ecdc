//! The coach beside reading and playing the same games, and `shortest` beside greedy ZiNi.

use criterion::Criterion;
use minesweeper_app::MemoryHost;
use minesweeper_bench::players::{FOLDER, Player, coached};
use minesweeper_core::{Cell, Layout, Level};
use minesweeper_formats::{Content, read};
use minesweeper_solver::{Budget, shortest, zini};

use crate::{Scale, group};

pub fn all(criterion: &mut Criterion, scale: Scale) {
    let games = if scale == Scale::Small { 10 } else { 1000 };
    // Playing them takes a while, so it waits until a benchmark is not filtered out.
    let host = std::cell::LazyCell::new(|| {
        let host = MemoryHost::default();
        Player::Flawless.add_games(&host, games, 1);
        host
    });
    let mut coach = group(criterion, &format!("coach: {games} expert games"), games as u64);
    coach.bench_function("ours", |bencher| {
        let host = &*host;
        bencher.iter(|| assert_eq!(coached(host).games, games));
    });
    coach.bench_function("reading and playing them", |bencher| {
        let store = &host.store;
        bencher.iter(|| {
            for entry in store.list(FOLDER.as_ref()) {
                let content = read(&store.read(&entry.path).unwrap(), None).unwrap().into_content();
                assert!(matches!(content, Content::Save(save) if save.restore().is_ok()));
            }
        });
    });
    drop(coach);

    let layout = Layout::random(Level::Expert.settings(), 1, Cell::new(3, 3)).unwrap();
    let mut clicks = group(criterion, "shortest: an expert board", 1);
    clicks.bench_function("ours", |bencher| bencher.iter(|| shortest(&layout, Budget::default())));
    clicks.bench_function("greedy ZiNi", |bencher| bencher.iter(|| zini(&layout)));
}
