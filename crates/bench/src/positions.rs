//! Positions for the odds to be timed on.

use std::path::Path;

use minesweeper_core::{Cell, Diagram, Game, Move, Settings, Size, Square, State};
use minesweeper_formats::Content;
use minesweeper_solver::{Autoplay, Budget, Reach};

/// Those in `MINESWEEPER_CORPUS` with the size of `settings` or, without it, `count` seeded ones.
pub fn hard(settings: Settings, count: usize) -> Vec<Diagram> {
    match std::env::var_os("MINESWEEPER_CORPUS") {
        Some(corpus) => read_all(&Path::new(&corpus).join("positions"), settings.size()),
        None => seeded(settings, count),
    }
}

fn read_all(folder: &Path, size: Size) -> Vec<Diagram> {
    let paths = std::fs::read_dir(folder).expect("the corpus").map(|it| it.expect("a file").path());
    let read = |path| minesweeper_formats::read(&std::fs::read(path).ok()?, None).ok();
    let diagrams =
        paths.filter(|it| it.extension() == Some("mine".as_ref())).map(|path| {
            match read(path).map(|loaded| loaded.into_content()) {
                Some(Content::Position(diagram)) => diagram,
                _ => panic!("not a position"),
            }
        });
    diagrams.filter(|diagram| diagram.position().size() == size).collect()
}

/// Games that one number at a time has cleared a fifth to two thirds of, and no more.
pub fn seeded(settings: Settings, count: usize) -> Vec<Diagram> {
    let (size, start) = (settings.size(), crate::scenes::middle(settings.size()));
    let stalled = (0..).map(|seed| stall(Game::new(settings, seed).expect("memory"), start));
    let is_midway =
        |game: &Game| (size.cells() / 5..size.cells() * 2 / 3).contains(&game.position().open());
    let diagram = |game: Game| {
        let square = |cell| game.position().number(cell).map_or(Square::Covered, Square::Open);
        Diagram::new(size, settings.mines(), size.window().cells().map(square).collect())
            .expect("a position")
    };
    stalled
        .filter(|game| game.state() == State::Playing && is_midway(game))
        .take(count)
        .map(diagram)
        .collect()
}

fn stall(mut game: Game, start: Cell) -> Game {
    game.play(&[Move::Reveal(start)]).expect("a first move");
    let mut auto = Autoplay::new(game.position(), start, Reach::OneNumber, Budget::default());
    while let moves @ [_, ..] = &auto.next_moves(game.position()).expect("a real game")[..] {
        game.play(moves).expect("certain moves");
    }
    game
}
