//! A strategy of your own in the harness that `simulate` uses: always take the lowest risk.

use minesweeper_core::{Cell, Level, Position};
use minesweeper_solver::{Budget, Simulation, SolveError, odds};

fn lowest_risk(position: Position<'_>) -> Vec<Cell> {
    let odds = odds(position, Cell::new(0, 0), Budget::default());
    odds.ok().and_then(|odds| odds.safest()).into_iter().collect()
}

fn main() -> Result<(), SolveError> {
    let score = Simulation::new(Level::Intermediate.settings(), 1).run(1000, || lowest_risk)?;
    println!("won {} of {}", score.wins(), score.games());
    Ok(())
}
