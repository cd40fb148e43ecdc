//! Refuses work that would not fit in memory.

use minesweeper_core::{BoardError, Size};

use super::context::Context;
use crate::Refusal;

/// Needs below this are not worth asking the system about.
const SMALL_NEED: u64 = 32 << 20;

/// The solver looks at no more cells than this at once.
const MOST_SOLVED_CELLS: u64 = 1 << 24;

fn solved_cells(size: Size) -> u64 {
    if size.cells() <= MOST_SOLVED_CELLS { size.cells() } else { MOST_SOLVED_CELLS / 16 }
}

impl Context {
    pub fn check_size(&self, size: Size) -> Result<(), Refusal> {
        if size.cells() > self.host.most_cells() {
            return Err(Refusal::BoardTooLarge { most_cells: self.host.most_cells() });
        }
        Ok(())
    }

    pub fn check_room_for_board(&self, size: Size) -> Result<(), Refusal> {
        self.check_size(size)?;
        // Four planes of bits, and a little for the fill and for undo.
        self.check_room(size.cells() * 55 / 100)
    }

    /// For the solver's grid and its counts.
    pub fn check_room_for_solving(&self, size: Size) -> Result<(), Refusal> {
        self.check_room(solved_cells(size) * 24)
    }

    /// For that, and a move for nearly every cell in the history and the journal.
    pub fn check_room_for_autoplay(&self, size: Size) -> Result<(), Refusal> {
        self.check_room(solved_cells(size) * 56)
    }

    pub fn check_room_for_moves(&self, count: u64) -> Result<(), Refusal> {
        self.check_room(count * 80)
    }

    fn check_room(&self, needed: u64) -> Result<(), Refusal> {
        if needed <= SMALL_NEED {
            return Ok(());
        }
        // A system may grant memory that it does not have, and kill the process that then uses it.
        if let Some(available) = self.host.free_memory().filter(|&available| available < needed) {
            return Err(Refusal::LowMemory { needed, available });
        }
        // A limit on the process shows only in asking. The memory is never touched.
        let mut trial: Vec<u8> = Vec::new();
        let granted = trial.try_reserve_exact(usize::try_from(needed).unwrap_or(usize::MAX));
        std::hint::black_box(&trial);
        granted.map_err(|_| BoardError::OutOfMemory.into())
    }
}
