//! The boards that are timed.

use std::fmt;

use minesweeper_core::{Cell, Game, Layout, Level, Move, Settings, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A game, and the reveals to time on it.
pub struct Scene {
    pub game: Game,
    pub reveals: Vec<Cell>,
}

impl Scene {
    pub fn layout(&self) -> &Layout {
        self.game.layout().expect("scenes are laid")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Random {
        per_mille: u64,
    },
    /// 1% each of mines, flags and open numbers.
    Strewn,
    HorizontalSnake,
    VerticalSnake,
    DiagonalSnake,
    Spiral,
}

pub const ONE_PERCENT: Field = Field::Random { per_mille: 10 };

pub const FIELDS: [Field; 10] = [
    Field::Random { per_mille: 0 },
    Field::Random { per_mille: 1 },
    ONE_PERCENT,
    Field::Random { per_mille: 50 },
    Field::Random { per_mille: 90 },
    Field::Strewn,
    Field::HorizontalSnake,
    Field::VerticalSnake,
    Field::Spiral,
    Field::DiagonalSnake,
];

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Random { per_mille } => write!(f, "{}% mines", per_mille as f64 / 10.0),
            Self::Strewn => f.write_str("1% with flags"),
            Self::HorizontalSnake => f.write_str("horizontal snake"),
            Self::VerticalSnake => f.write_str("vertical snake"),
            Self::DiagonalSnake => f.write_str("diagonal snake"),
            Self::Spiral => f.write_str("spiral"),
        }
    }
}

pub fn square(side: u32, per_mille: u64) -> Settings {
    let size = Size::new(side.into(), side.into()).expect("a valid side");
    Settings::new(size, size.cells() * per_mille / 1000).expect("a valid density")
}

pub fn middle(size: Size) -> Cell {
    Cell::new(size.rows() / 2, size.cols() / 2)
}

impl Field {
    pub fn scene(self, side: u32) -> Scene {
        let last = side - 2;
        match self {
            Self::Random { per_mille } => in_the_large_opening(random_game(side, per_mille)),
            Self::Strewn => in_the_large_opening(strew(random_game(side, 10))),
            Self::HorizontalSnake => corridor(side, snake(last, 4, |at| [(at, 1), (at, last)])),
            Self::VerticalSnake => corridor(side, snake(last, 4, |at| [(1, at), (last, at)])),
            Self::DiagonalSnake => {
                let ends = |at: u32| {
                    let (low, high) = (at.saturating_sub(last - 1).max(1), at.min(last));
                    [(low, high), (high, low)]
                };
                corridor(side, snake(2 * last - 1, 6, ends))
            }
            Self::Spiral => corridor(side, spiral(last)),
        }
    }
}

fn random_game(side: u32, per_mille: u64) -> Game {
    let mut game = Game::new(square(side, per_mille), 1).expect("memory");
    game.lay(middle(game.settings().size())).expect("memory");
    game
}

fn strew(mut game: Game) -> Game {
    let (size, layout) = (game.settings().size(), game.layout().expect("laid").clone());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut cells = std::iter::repeat_with(|| {
        Cell::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()))
    });
    let count = size.cells() as usize / 100;
    let numbers = cells.by_ref().filter(|&cell| layout.number(cell) > Some(0));
    let mut moves: Vec<Move> = numbers.take(count).map(Move::Reveal).collect();
    moves.extend(cells.take(count).map(Move::Flag));
    game.play(&moves).expect("safe moves");
    game
}

/// Starts at the zero nearest the middle that opens at least a quarter of the board.
fn in_the_large_opening(mut game: Game) -> Scene {
    let (size, layout) = (game.settings().size(), game.layout().expect("laid").clone());
    let candidates =
        size.window().cells().skip(size.cells() as usize / 2 + size.cols() as usize / 2);
    let start = candidates.filter(|&cell| layout.number(cell) == Some(0)).find(|&cell| {
        let Ok(outcome) = game.play(&[Move::Reveal(cell)]) else { return false };
        game.undo();
        outcome.opened() > size.cells() / 4
    });
    Scene { game, reveals: vec![start.expect("an opening that spans the board")] }
}

/// The corners of a path that runs along lines `pitch` apart, there and back in turn.
fn snake(last: u32, pitch: usize, ends: impl Fn(u32) -> [(u32, u32); 2]) -> Vec<Cell> {
    let lines = (1..=last).step_by(pitch).enumerate().flat_map(|(nth, at)| {
        let mut ends = ends(at);
        ends.rotate_left(nth % 2);
        ends
    });
    lines.map(|(row, col)| Cell::new(row, col)).collect()
}

fn spiral(last: u32) -> Vec<Cell> {
    let rings = (1..).step_by(4).zip((1..=last).rev().step_by(4));
    let corners = rings
        .take_while(|&(near, far)| near + 4 <= far)
        .flat_map(|(near, far)| [(near, far), (far, far), (far, near), (near + 4, near)]);
    [(1, 1)].into_iter().chain(corners).map(|(row, col)| Cell::new(row, col)).collect()
}

/// A path of zeros through the corners, with mines on every cell that does not touch it.
fn corridor(side: u32, corners: Vec<Cell>) -> Scene {
    let size = square(side, 0).size();
    let index = |cell: Cell| (cell.row * side + cell.col) as usize;
    let towards = |from: u32, to: u32| from + u32::from(from < to) - u32::from(from > to);
    let mut safe = vec![false; size.cells() as usize];
    let mut at = corners[0];
    for &corner in &corners {
        while at != corner {
            size.neighbours(at).for_each(|near| safe[index(near)] = true);
            at = Cell::new(towards(at.row, corner.row), towards(at.col, corner.col));
        }
    }
    let layout = Layout::new(size, size.window().cells().filter(|&cell| !safe[index(cell)]));
    let game = layout.and_then(Game::from_layout).expect("memory");
    Scene { game, reveals: vec![corners[0]] }
}

/// Expert boards with their first reveal. There are many, so no branch predictor can learn them.
pub fn expert_openings(count: u64) -> Vec<Scene> {
    let scene = |seed| {
        let (mut game, start) = (Game::new(Level::Expert.settings(), seed).ok()?, Cell::new(8, 15));
        game.lay(start).ok()?;
        Some(Scene { game, reveals: vec![start] })
    };
    (0..count).map(|seed| scene(seed).expect("memory")).collect()
}

/// The same boards with every reveal that clears them, in reading order.
pub fn expert_games(count: u64) -> Vec<Scene> {
    let mut scenes = expert_openings(count);
    for scene in &mut scenes {
        let (mut game, layout) = (scene.game.clone(), scene.layout().clone());
        let safe = layout.size().window().cells().filter(|&cell| !layout.is_mine(cell));
        let opens = |&cell: &Cell| game.play(&[Move::Reveal(cell)]).is_ok_and(|it| it.opened() > 0);
        scene.reveals = scene.reveals.drain(..).chain(safe).filter(opens).collect();
    }
    scenes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corridor_is_one_narrow_opening_across_the_board() {
        for field in &FIELDS[6..] {
            let scene = field.scene(130);
            let (layout, size) = (scene.layout(), scene.layout().size());
            let zeros = size.window().cells().filter(|&cell| layout.number(cell) == Some(0));
            assert_eq!(layout.bbbv(), 1, "{field}");
            assert!(
                (size.cells() / 7..size.cells() / 3).contains(&(zeros.count() as u64)),
                "{field}"
            );
        }
    }
}
