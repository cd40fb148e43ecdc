//! Fixed workloads whose instructions `cargo xtask bench --against` counts.
//!
//! With no argument it lists their names, and with a name it runs that one. Only what happens
//! inside `measured` is counted. Old revisions are driven the same way, so keep to this.

use std::hint::black_box;

use minesweeper_bench::contender::Contender;
use minesweeper_bench::frames::Sitting;
use minesweeper_bench::positions;
use minesweeper_bench::scenes::{self, FIELDS, ONE_PERCENT, Scene};
use minesweeper_core::{Cell, Diagram, Game, Layout, Level, Settings};
use minesweeper_solver::{Budget, odds};

const SIDE: u32 = 1024;

#[inline(never)]
fn measured<T>(work: impl FnOnce() -> T) {
    black_box(work());
}

fn play(scenes: &[Scene]) {
    let mut games: Vec<Game> = scenes.iter().map(Game::prepare).collect();
    measured(|| games.iter_mut().zip(scenes).for_each(|(game, it)| Contender::play(game, it)));
}

fn lay() {
    let settings = scenes::square(SIDE, 150);
    measured(|| Layout::random(settings, 1, scenes::middle(settings.size())));
}

fn bbbv() {
    let scenes = scenes::expert_openings(100);
    measured(|| scenes.iter().map(|scene| scene.layout().bbbv()).sum::<u64>());
}

fn undo() {
    let scene = ONE_PERCENT.scene(SIDE);
    let mut game = Game::prepare(&scene);
    Contender::play(&mut game, &scene);
    measured(|| game.undo().is_some());
}

fn count_odds() {
    let positions = positions::seeded(Level::Expert.settings(), 30);
    let is_exact = |it: &Diagram| {
        odds(it.position(), Cell::new(0, 0), Budget::default()).is_ok_and(|it| it.is_exact())
    };
    measured(|| assert!(positions.iter().all(is_exact)));
}

fn frames(settings: Settings) {
    let mut sitting = Sitting::new(settings);
    measured(|| sitting.press(Sitting::KEYS).area);
}

fn main() {
    let chosen = std::env::args().nth(1);
    let offer = |name: &str, work: &dyn Fn()| match &chosen {
        None => println!("{name}"),
        Some(chosen) if chosen == name => work(),
        Some(_) => {}
    };
    for field in FIELDS {
        offer(&format!("fill: {field}"), &|| play(&[field.scene(SIDE)]));
    }
    offer("expert games", &|| play(&scenes::expert_games(100)));
    offer("lay mines", &lay);
    offer("3BV", &bbbv);
    offer("undo a fill", &undo);
    offer("exact odds", &count_odds);
    offer("frames: expert", &|| frames(Level::Expert.settings()));
    offer("frames: 4096²", &|| frames(scenes::square(4096, 10)));
}
