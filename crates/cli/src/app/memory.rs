//! Refuses work that would not fit in memory. Asking the allocator is not enough: a system may
//! grant memory that it does not have, and kill the process that then uses it.

use minesweeper_core::Size;
use sysinfo::System;

use crate::refusal::Refusal;

/// Needs below this are not worth asking the system about.
const TRIFLE: u64 = 64 << 20;

pub fn check_board(size: Size) -> Result<(), Refusal> {
    // Four planes of bits, and a little for the fill and for undo.
    check(size.cells() * 55 / 100)
}

pub fn check(needed: u64) -> Result<(), Refusal> {
    match (needed > TRIFLE).then(available).flatten() {
        Some(available) if available < needed => Err(Refusal::LowMemory { needed, available }),
        _ => Ok(()),
    }
}

fn available() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let machine = (system.total_memory() > 0).then(|| system.available_memory())?;
    let container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    Some(machine.min(container.unwrap_or(u64::MAX)) + system.free_swap())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_any_machine_has_is_refused() {
        assert!(matches!(check(1 << 60), Err(Refusal::LowMemory { .. })));
        assert!(check(TRIFLE + 1).is_ok());
    }
}
