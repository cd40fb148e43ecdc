//! How many mines some numbers force into a set of cells.

/// A bit for each cell that an argument may speak of.
pub(super) type Cells = u128;

/// Choices that are gone back on, among numbers that overlap.
const MOST_STEPS: u32 = 300;

/// So many of these cells are mines.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub cells: Cells,
    pub mines: i64,
}

pub(super) fn count(cells: Cells) -> i64 {
    cells.count_ones().into()
}

impl Need {
    /// The mines that do not fit outside `within`.
    pub fn forced_into(self, within: Cells) -> i64 {
        self.mines - count(self.cells & !within)
    }

    /// The same, said of the safe cells.
    pub fn inverted(self) -> Self {
        Self { mines: count(self.cells) - self.mines, ..self }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Packing {
    pub mines: i64,
    /// A bit for each number. Each has the cells that the earlier ones have left.
    pub chosen: u128,
}

/// The numbers that force the most mines into `within`, as far as a short search finds them.
pub(super) fn best(needs: &[Need], within: Cells) -> Packing {
    let mut useful: Vec<usize> =
        (0..needs.len()).filter(|&nth| needs[nth].forced_into(within) > 0).collect();
    let mut all = Packing::default();
    // Numbers that share no cell are chosen apart, so that their choices do not multiply.
    while let Some(&first) = useful.first() {
        let (mut area, mut before) = (needs[first].cells & within, 0);
        while std::mem::replace(&mut before, area) != area {
            for cells in useful.iter().map(|&nth| needs[nth].cells & within) {
                area |= if cells & area == 0 { 0 } else { cells };
            }
        }
        let part: Vec<usize> = useful.extract_if(.., |nth| needs[*nth].cells & area != 0).collect();
        let found = search(needs, &part, area, &mut { MOST_STEPS });
        all = Packing { mines: all.mines + found.mines, chosen: all.chosen | found.chosen };
    }
    all
}

fn search(needs: &[Need], choices: &[usize], free: Cells, steps: &mut u32) -> Packing {
    let [first, others @ ..] = choices else { return Packing::default() };
    let forced = needs[*first].forced_into(free);
    if forced <= 0 {
        return search(needs, others, free, steps);
    }
    let rest = search(needs, others, free & !needs[*first].cells, steps);
    let with = Packing { mines: rest.mines + forced, chosen: rest.chosen | 1 << first };
    let Some(fewer) = steps.checked_sub(1) else { return with };
    *steps = fewer;
    let worth = |it: &Packing| (it.mines, it.chosen.count_zeros());
    std::cmp::max_by_key(search(needs, others, free, steps), with, worth)
}
