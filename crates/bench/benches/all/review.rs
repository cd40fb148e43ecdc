//! A review beside the odds of its positions alone.

use std::sync::Arc;

use criterion::Criterion;
use minesweeper_app::{Action, App, MemoryHost, ReviewRequest};
use minesweeper_core::{Cell, Game, Level, Move, State};
use minesweeper_solver::{Budget, hint, odds};

use crate::group;

/// The first expert game that following the hints wins, with a step for each reveal.
fn won_game() -> Game {
    let play = |seed| {
        let (mut game, mut next) =
            (Game::new(Level::Expert.settings(), seed).unwrap(), Cell::new(3, 3));
        loop {
            game.play(&[Move::Reveal(next)]).unwrap();
            if game.state().is_over() {
                return game;
            }
            next = hint(game.position(), next, Budget::default()).unwrap().cell();
        }
    };
    (0..).map(play).find(|game| game.state() == State::Won).unwrap()
}

pub fn all(criterion: &mut Criterion) {
    let mut game = won_game();
    let mut group = group(criterion, "review: an expert game", game.steps().len() as u64);
    let mut app = App::with_game(Arc::new(MemoryHost::without_home()), game.clone());
    group.bench_function("ours", |bencher| {
        bencher.iter(|| assert!(app.run(Action::Review(ReviewRequest::default())).is_ok()))
    });
    let mut positions = Vec::new();
    while game.undo().is_some() {
        positions.push(game.clone());
    }
    group.bench_function("odds alone", |bencher| {
        bencher.iter(|| {
            assert!(
                positions
                    .iter()
                    .all(|it| odds(it.position(), Cell::new(0, 0), Budget::default()).is_ok())
            )
        });
    });
}
