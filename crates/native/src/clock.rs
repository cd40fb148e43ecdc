//! Clocks that tell the time since they were made.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(100);

/// No running process is kept from a tick for this long.
const LONGEST_GAP: Duration = Duration::from_millis(700);

/// The time for which the process has been awake.
///
/// A thread reads it at every tick, so a long gap between two readings means that the process was
/// suspended. That covers Ctrl-Z, SIGSTOP and a closed laptop alike, and needs no signal handler.
struct AwakeTime {
    total: Duration,
    read_at: Instant,
}

impl AwakeTime {
    fn read(&mut self, now: Instant) -> Duration {
        let gap = now - std::mem::replace(&mut self.read_at, now);
        self.total += if gap > LONGEST_GAP { TICK } else { gap };
        self.total
    }
}

pub type Now = Box<dyn Fn() -> Duration + Send + Sync>;

pub fn wall_time() -> Now {
    let start = Instant::now();
    Box::new(move || start.elapsed())
}

pub fn awake_time() -> Now {
    let time = Arc::new(Mutex::new(AwakeTime { total: Duration::ZERO, read_at: Instant::now() }));
    let read = |time: &Mutex<AwakeTime>| {
        time.lock().unwrap_or_else(PoisonError::into_inner).read(Instant::now())
    };
    let watched = Arc::downgrade(&time);
    let ticker = std::thread::Builder::new().spawn(move || {
        while watched.upgrade().map(|time| read(&time)).is_some() {
            std::thread::sleep(TICK);
        }
    });
    match ticker {
        Ok(_) => Box::new(move || read(&time)),
        Err(_) => wall_time(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspension_counts_as_one_tick() {
        let start = Instant::now();
        let mut time = AwakeTime { total: Duration::ZERO, read_at: start };
        let readings =
            [100, 250, 5250, 5300].map(|at| time.read(start + Duration::from_millis(at)));
        assert_eq!(readings.map(|it| it.as_millis()), [100, 250, 350, 400]);
    }
}
