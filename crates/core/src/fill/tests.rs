use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Layout, Settings};

/// The plain twin of the fill.
fn fill_by_queue(layout: &Layout, flags: &BTreeSet<Cell>, open: &mut BTreeSet<Cell>, start: Cell) {
    open.insert(start);
    let mut queue = VecDeque::from([start]);
    while let Some(zero) = queue.pop_front() {
        for cell in layout.size().neighbours(zero) {
            if !flags.contains(&cell) && open.insert(cell) && layout.number(cell) == Some(0) {
                queue.push_back(cell);
            }
        }
    }
}

/// Every set of instructions that this processor can run, down to none at all.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let between: [Option<Level>; 0] = [];
    [Level::fallback(), Level::baseline(), best]
        .into_iter()
        .chain(between.into_iter().flatten())
        .collect()
}

#[test]
fn every_instruction_set_opens_what_a_queue_opens() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for seed in 0..200 {
        let [rows, cols] = if seed < 60 { [260; 2] } else { [17, 33] };
        let size = Size::new(rng.random_range(1..rows), rng.random_range(1..cols)).unwrap();
        let mines = size.cells() * [0, 1, 5, 9, 11][seed as usize % 5] / 100;
        let mut any_cell =
            || Cell::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()));
        let layout = Layout::random(Settings::new(size, mines).unwrap(), seed, any_cell()).unwrap();
        let flag_count = size.cells() * [0, 1, 30, 70][seed as usize % 4] / 100;
        let flags: BTreeSet<Cell> = (0..flag_count).map(|_| any_cell()).collect();

        let mut expected = BTreeSet::new();
        let mut starts = vec![];
        for start in (0..30).map(|_| any_cell()) {
            let is_covered = !flags.contains(&start) && !expected.contains(&start);
            if is_covered && layout.number(start) == Some(0) {
                fill_by_queue(&layout, &flags, &mut expected, start);
                starts.push(start);
            }
        }

        for level in levels() {
            if let Some(mut small) = crate::small::SmallCover::new(size) {
                small.set_layout(&layout);
                assert!(flags.iter().all(|&flag| small.blocked.insert(flag)));
                let opened: u64 = starts
                    .iter()
                    .map(|&start| dispatch!(level, simd => small.fill_with(simd, start)))
                    .sum();
                assert!(
                    size.window()
                        .cells()
                        .filter(|&it| small.open.contains(it))
                        .eq(expected.iter().copied()),
                    "seed {seed}, {level:?}"
                );
                assert_eq!(opened, expected.len() as u64, "seed {seed}, {level:?}");
            }
            let mut cover = Cover::new(size).unwrap();
            assert!(flags.iter().all(|&flag| cover.flag(flag)));
            let (zeros, mut trail, mut opened) = (&layout.planes.zeros, Trail::default(), 0);
            for &start in &starts {
                opened += dispatch!(level, simd => cover.fill_with(simd, zeros, start, &mut trail));
            }
            assert!(cover.open.cells().eq(expected.iter().copied()), "seed {seed}, {level:?}");
            assert_eq!(opened, expected.len() as u64, "seed {seed}, {level:?}");
        }
    }
}
