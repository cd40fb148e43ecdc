//! A training loop: many small games in one game's memory, each seen as bytes.

use minesweeper_core::{Cell, Game, Level, Move, Square, State};

/// Stands in for a model: the first covered cell.
fn choose(board: &[u8]) -> Option<u32> {
    board.iter().position(|&code| code == Square::Covered.code()).map(|index| index as u32)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (settings, games) = (Level::Beginner.settings(), 100_000);
    let (mut game, cols) = (Game::new(settings, 0)?, settings.size().cols());
    let (mut board, mut changed) = (vec![0; settings.size().cells() as usize], Vec::new());
    let mut reward = 0;
    for seed in 0..games {
        game.reset(seed);
        while !game.state().is_over() {
            game.position().copy_into(&mut board)?;
            let index = choose(&board).ok_or("no covered cell")?;
            game.play(&[Move::Reveal(Cell::new(index / cols, index % cols))])?;
            game.last_changed(&mut changed);
            reward += if game.state() == State::Lost { 0 } else { changed.len() };
        }
    }
    println!("{:.1} cells a game", reward as f64 / games as f64);
    Ok(())
}
