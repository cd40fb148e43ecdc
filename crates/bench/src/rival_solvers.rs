//! ms_toollib's odds, the baseline player that is built on them, and Tatham's generator.

use std::process::Command;

use minesweeper_core::{Cell, Position, Settings, Size};
use minesweeper_solver::Strategy;

use crate::peers::{COVERED, rows_of};

/// How ms_toollib marks the covered cells that it has decided.
const MINE: i32 = 11;
const SAFE: i32 = 12;

pub type Board = Vec<Vec<i32>>;

pub fn board(position: Position<'_>) -> Board {
    rows_of(position.size(), |cell| position.number(cell).map_or(COVERED, i32::from))
}

pub struct Risks {
    pub frontier: Vec<(Cell, f64)>,
    pub inner: f64,
}

fn count(marked: &Board, mines: u64) -> Risks {
    let (frontier, inner, ..) =
        ms_toollib::cal_probability_enum(marked, mines as f64).expect("a real position");
    let cell =
        |((row, col), risk): ((usize, usize), f64)| (Cell::new(row as u32, col as u32), risk);
    Risks { frontier: frontier.into_iter().map(cell).collect(), inner }
}

pub fn odds(board: &mut Board, mines: u64) -> Risks {
    ms_toollib::mark_board(board, false).expect("a real position");
    count(board, mines)
}

/// Takes the lowest risk, and among equals the cell with the fewest covered neighbours.
#[derive(Default)]
pub struct LowestRisk {
    /// Kept between moves, with its marks.
    board: Board,
    /// Numbers that may still touch an unmarked cell.
    numbers: Vec<Cell>,
}

impl LowestRisk {
    /// Marks what single numbers decide, which is far cheaper than asking ms_toollib every time.
    fn mark_singles(&mut self, size: Size) {
        let board = &mut self.board;
        loop {
            let before = self.numbers.len();
            self.numbers.retain(|&cell| {
                let (mut need, mut covered) = (board[cell.row as usize][cell.col as usize], 0);
                size.neighbours(cell).for_each(|near| {
                    let value = board[near.row as usize][near.col as usize];
                    need -= i32::from(value == MINE);
                    covered += i32::from(value == COVERED);
                });
                let is_decided = need == 0 || need == covered;
                if is_decided && covered > 0 {
                    size.neighbours(cell).for_each(|near| {
                        let value = &mut board[near.row as usize][near.col as usize];
                        if *value == COVERED {
                            *value = if need == 0 { SAFE } else { MINE };
                        }
                    });
                }
                !is_decided
            });
            if self.numbers.len() == before {
                return;
            }
        }
    }

    fn holding(&self, position: Position<'_>, wanted: i32) -> impl Iterator<Item = Cell> {
        position
            .size()
            .window()
            .cells()
            .filter(move |it| self.board[it.row as usize][it.col as usize] == wanted)
    }
}

impl Strategy for LowestRisk {
    fn choose(&mut self, position: Position<'_>) -> Vec<Cell> {
        if self.board.is_empty() {
            self.board = rows_of(position.size(), |_| COVERED);
        }
        for (row, line) in (0..).zip(&mut self.board) {
            for (col, value) in (0..).zip(line).filter(|(_, it)| matches!(**it, COVERED | SAFE)) {
                if let Some(number) = position.number(Cell::new(row, col)) {
                    *value = number.into();
                    self.numbers.push(Cell::new(row, col));
                }
            }
        }
        self.mark_singles(position.size());
        let mut safe: Vec<Cell> = self.holding(position, SAFE).collect();
        if safe.is_empty() {
            ms_toollib::mark_board(&mut self.board, false).expect("a real position");
            safe.extend(self.holding(position, SAFE));
        }
        if !safe.is_empty() {
            return safe;
        }

        let Risks { frontier: mut risks, inner } = count(&self.board, position.mines());
        let is_inner =
            |&cell: &Cell| position.size().neighbours(cell).all(|it| position.number(it).is_none());
        risks.extend(self.holding(position, COVERED).filter(is_inner).map(|cell| (cell, inner)));
        let lowest = risks.iter().map(|&(_, risk)| risk).fold(1.0, f64::min);
        let best =
            risks.into_iter().filter(|&(_, risk)| risk < lowest + 1e-9).map(|(cell, _)| cell);
        if lowest < 1e-9 {
            return best.collect();
        }
        let is_covered = |near: &Cell| self.board[near.row as usize][near.col as usize] == COVERED;
        Vec::from_iter(
            best.min_by_key(|&cell| position.size().neighbours(cell).filter(is_covered).count()),
        )
    }
}

/// Runs `sgt-mines --generate`. Returns whether the program is installed.
pub fn generate_with_tatham(settings: Settings, boards: u64) -> bool {
    let board =
        format!("{}x{}n{}#1", settings.size().cols(), settings.size().rows(), settings.mines());
    let run =
        |program| Command::new(program).args(["--generate", &boards.to_string(), &board]).output();
    let Ok(ran) = run("sgt-mines").or_else(|_| run("/usr/games/sgt-mines")) else { return false };
    assert_eq!(String::from_utf8_lossy(&ran.stdout).lines().count() as u64, boards);
    true
}
