//! Time in play.

use std::time::Duration;

/// Adds up the stretches for which it ran. Each `now` is the time since any fixed moment.
#[derive(Default)]
pub struct Stopwatch {
    before: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(time: Duration) -> Self {
        Self { before: time, running_since: None }
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.before.saturating_add(
            self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since)),
        )
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.read(now));
    }
}
