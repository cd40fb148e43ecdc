//! The two rules that decide most cells: one number, and two that overlap.

use crate::deduce::grid::{
    ABOVE, At, BELOW, DIRECTIONS, Grid, Known, Spot, TO_THE_LEFT, TO_THE_RIGHT, bits,
};

/// A clue that can no longer be met.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Broken(pub At);

/// The unknown neighbours of a clue as bits of an 8 × 8 frame that has the clue at (3, 3), so that
/// two clues can be compared by shifting one.
const FRAMES: [u64; 256] = {
    let mut frames = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (around, direction) = (index / 8, index % 8);
        let [down, right] = DIRECTIONS[direction];
        frames[around] |= (around as u64 >> direction & 1) << ((3 + down) * 8 + 3 + right);
        index += 1;
    }
    frames
};

/// The bit of a frame at which its clue stands.
const FRAME_CENTRE: u32 = 3 * 8 + 3;

/// Two clues of which one needs so many more mines that it must fill all the cells it has to
/// itself, and the shared cells then satisfy the other.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub needier: At,
    pub other: At,
    /// The clue that the frames are centred on.
    centre: At,
    mines: u64,
    safe: u64,
}

impl Grid {
    /// Applies the rule of one number until it decides nothing more.
    pub fn apply_singles(&mut self) -> Result<(), Broken> {
        while let Some(clue) = self.for_singles.pop() {
            let spot = self.spots[clue];
            if spot.need < 0 || spot.need > spot.room() {
                return Err(Broken(clue));
            } else if spot.need == 0 || spot.need == spot.room() {
                let known = if spot.need == 0 { Known::Safe } else { Known::Mine };
                self.unknown_around(clue).for_each(|at| self.decide(at, known));
            } else if !spot.is_queued {
                self.spots[clue].is_queued = true;
                self.for_pairs.push(clue);
            }
        }
        Ok(())
    }

    /// Applies one overlap. Returns whether there was one.
    pub fn apply_a_pair(&mut self) -> bool {
        while let Some(&clue) = self.for_pairs.last() {
            let found = self.overlaps(clue).next();
            if let Some(Overlap { centre, mines, safe, .. }) = found {
                self.framed(centre, mines).for_each(|at| self.decide(at, Known::Mine));
                self.framed(centre, safe).for_each(|at| self.decide(at, Known::Safe));
                return true;
            }
            self.spots[clue].is_queued = false;
            self.for_pairs.pop();
        }
        false
    }

    /// Applies both rules until they decide nothing more.
    pub fn apply_rules(&mut self) -> Result<(), Broken> {
        self.apply_singles()?;
        while self.apply_a_pair() {
            self.apply_singles()?;
        }
        Ok(())
    }

    /// The overlaps with `clue` that decide something.
    pub fn overlaps(&self, clue: At) -> impl Iterator<Item = Overlap> {
        let ours = FRAMES[usize::from(self.spots[clue].around)];
        let beside = ours | ours << 1 | ours >> 1;
        self.framed_places(clue, beside | beside << 8 | beside >> 8).filter_map(
            move |(place, at)| {
                let spot = self.spots[at];
                if !spot.is_clue() {
                    return None;
                }
                // Moves the other clue's frame from the centre to its place in ours.
                let shift = (place as u32).wrapping_sub(FRAME_CENTRE) % u64::BITS;
                let theirs = FRAMES[usize::from(spot.around)].rotate_left(shift);
                let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
                let more = i32::from(self.spots[clue].need - spot.need);
                let overlap = |needier, other, mines, safe| Overlap {
                    needier,
                    other,
                    centre: clue,
                    mines,
                    safe,
                };
                match () {
                    () if ours == theirs => None,
                    () if more == only_ours.count_ones() as i32 => {
                        Some(overlap(clue, at, only_ours, only_theirs))
                    }
                    () if -more == only_theirs.count_ones() as i32 => {
                        Some(overlap(at, clue, only_theirs, only_ours))
                    }
                    () => None,
                }
            },
        )
    }

    /// The clues, in reading order, of a 1-2-1 or a 1-2-2-1 in which `clue` is the first 2.
    pub fn wall_through(&self, clue: At) -> Option<Vec<At>> {
        let Spot { around: wall, .. } = self.spots[clue];
        let step = match wall {
            ABOVE | BELOW => 1,
            TO_THE_LEFT | TO_THE_RIGHT => self.stride,
            _ => return None,
        };
        let needs = |at: At, need| self.spots[at].is_clue() && self.spots[at].need == need;
        let is_two = |at: At| needs(at, 2) && self.spots[at].around == wall;
        let twos = if is_two(clue + step) { 2 } else { 1 };
        let (first, last) = (clue - step, clue + twos * step);
        (is_two(clue) && needs(first, 1) && needs(last, 1))
            .then(|| (first..=last).step_by(step).collect())
    }

    #[inline]
    fn framed_places(&self, centre: At, frame: u64) -> impl Iterator<Item = (usize, At)> + use<> {
        let stride = self.stride;
        bits(frame)
            .map(move |place| (place, centre + place / 8 * stride + place % 8 - 3 * stride - 3))
    }

    fn framed(&self, centre: At, frame: u64) -> impl Iterator<Item = At> + use<> {
        self.framed_places(centre, frame).map(|(_, at)| at)
    }
}
