//! How far long work has come.

use std::time::Duration;

use minesweeper_app::Activity;

use super::values::clock;
use crate::{Language, say};

pub fn line(language: Language, activity: &Activity, elapsed: Duration) -> String {
    const BAR: usize = 20;
    let (done, total) = (activity.done(), activity.total());
    if done == 0 || done > total {
        return say!(language, "working-for", time = clock(elapsed));
    }
    let time = clock(elapsed.mul_f64((total - done) as f64 / done as f64));
    let bar = "=".repeat((BAR as u64 * done / total) as usize);
    format!("[{bar:BAR$}] {}", say!(language, "working-count", done, total, time))
}
