//! The memory that this process may still use.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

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

pub fn available() -> Option<u64> {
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
    fn the_system_says_what_is_free() {
        assert!(available().is_some_and(|bytes| (1..1 << 60).contains(&bytes)));
    }

    #[test]
    fn a_container_gets_only_its_own_swap() {
        let machine = Free { memory: 900, swap: 500 };
        assert_eq!(machine.within(Some(Free { memory: 100, swap: 0 })), 100);
        assert_eq!(machine.within(None), 1400);
    }
}
