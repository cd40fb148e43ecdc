//! Prints the cells that the benchmark's fill opens, and its median time in milliseconds.

use std::time::Instant;

fn main() {
    let (mut fill, mut opened) = (minesweeper_web::Fill::default(), 0);
    let mut times = [(); 101].map(|()| {
        let began = Instant::now();
        opened = fill.run();
        began.elapsed()
    });
    times.sort();
    println!("{opened} {}", times[50].as_secs_f64() * 1000.0);
}
