//! Refuses work that would not fit in memory.

use minesweeper_core::{BoardError, Size};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::Refusal;

/// Needs below this are not worth asking the system about.
const SMALL_NEED: u64 = 32 << 20;

/// The solver looks at no more cells than this at once.
const MOST_SOLVED_CELLS: u64 = 1 << 24;

pub fn check_board(size: Size) -> Result<(), Refusal> {
    // Four planes of bits, and a little for the fill and for undo.
    check(size.cells() * 55 / 100)
}

/// For the solver's grid and its counts.
pub fn check_solving(size: Size) -> Result<(), Refusal> {
    check(solved_cells(size) * 24)
}

/// For that, and a move for nearly every cell in the history and the journal.
pub fn check_autoplay(size: Size) -> Result<(), Refusal> {
    check(solved_cells(size) * 56)
}

pub fn check_moves(count: u64) -> Result<(), Refusal> {
    check(count * 80)
}

fn solved_cells(size: Size) -> u64 {
    if size.cells() <= MOST_SOLVED_CELLS { size.cells() } else { MOST_SOLVED_CELLS / 16 }
}

pub fn check(needed: u64) -> Result<(), Refusal> {
    if needed <= SMALL_NEED {
        return Ok(());
    }
    // A system may grant memory that it does not have, and kill the process that then uses it.
    if let Some(available) = available().filter(|&available| available < needed) {
        return Err(Refusal::LowMemory { needed, available });
    }
    // A limit on the process shows only in asking. The memory is never touched.
    let mut trial: Vec<u8> = Vec::new();
    let granted = trial.try_reserve_exact(usize::try_from(needed).unwrap_or(usize::MAX));
    std::hint::black_box(&trial);
    granted.map_err(|_| BoardError::OutOfMemory.into())
}

/// What is free, of memory and of swap.
#[derive(Clone, Copy)]
struct Free {
    memory: u64,
    swap: u64,
}

impl Free {
    fn within(self, container: Option<Self>) -> u64 {
        let container = container.unwrap_or(self);
        self.memory.min(container.memory) + self.swap.min(container.swap)
    }
}

fn available() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let machine = Free { memory: system.available_memory(), swap: system.free_swap() };
    (system.total_memory() > 0).then(|| machine.within(free_in_container(&mut system)))
}

/// By the control group of this process, which need not be the root one.
fn free_in_container(system: &mut System) -> Option<Free> {
    let this = sysinfo::get_current_pid().ok()?;
    let only_this = ProcessesToUpdate::Some(&[this]);
    let _ = system.refresh_processes_specifics(only_this, false, ProcessRefreshKind::nothing());
    let limits = system.process(this)?.cgroup_limits()?;
    Some(Free { memory: limits.total_memory.saturating_sub(limits.rss), swap: limits.free_swap })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_any_machine_has_is_refused() {
        assert!(matches!(check(1 << 60), Err(Refusal::LowMemory { .. })));
        assert!(check(SMALL_NEED + 1).is_ok());
    }

    #[test]
    fn a_container_gets_only_its_own_swap() {
        let machine = Free { memory: 900, swap: 500 };
        assert_eq!(machine.within(Some(Free { memory: 100, swap: 0 })), 100);
        assert_eq!(machine.within(None), 1400);
    }
}
