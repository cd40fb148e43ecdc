//! The visible board as a byte for each cell.

use crate::plane::{SIDE, ones};
use crate::{Cell, Game, Layout, Square};

/// For each byte, a word whose bytes are its bits.
const SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        spread[index / 8] |= ((index / 8) as u64 >> (index % 8) & 1) << (index % 8 * 8);
        index += 1;
    }
    spread
};

/// Adds three bits in each column, and gives the ones and the twos.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> [u64; 2] {
    [a ^ b ^ c, a & b | c & (a ^ b)]
}

/// The mines among each cell and its two neighbours in a row.
#[inline(always)]
fn in_threes(layout: &Layout, row: u32, nth: u32) -> [u64; 2] {
    let word = |nth| layout.planes.mines.word(row, nth);
    let here = word(nth);
    add(here << 1 | word(nth.wrapping_sub(1)) >> 63, here, here >> 1 | word(nth + 1) << 63)
}

/// Works out the four binary digits of 64 codes at once. `bytes` has one for each cell.
pub(crate) fn write(game: &Game, bytes: &mut [u8]) {
    let (size, board) = (game.settings().size(), &game.board);
    let (cols, ended) = (size.cols() as usize, game.layout().filter(|_| game.state().is_over()));
    for nth in 0..size.cols().div_ceil(SIDE) {
        let threes = |row| game.layout().map_or([0; 2], |layout| in_threes(layout, row, nth));
        let (mut above, mut level) = ([0; 2], threes(0));
        for row in 0..size.rows() {
            let below = threes(row + 1);
            let ([one, carry], [two, four]) =
                (add(above[0], level[0], below[0]), add(above[1], level[1], below[1]));
            let number = [one, two ^ carry, four ^ two & carry, four & two & carry];
            (above, level) = (level, below);

            let (open, flags) = (board.open_word(row, nth), board.flag_word(row, nth));
            // 9 is a covered cell, 10 a flag and 11 a mine.
            let mines = ended.map_or(0, |layout| layout.planes.mines.word(row, nth));
            let hidden = [!flags, flags | mines, 0, u64::MAX];
            let digits: [u64; 4] =
                std::array::from_fn(|digit| open & number[digit] | !open & hidden[digit]);
            let line = &mut bytes[row as usize * cols..][(nth * SIDE) as usize..cols];
            for (shift, eight) in (0..SIDE).step_by(8).zip(line.chunks_mut(8)) {
                let codes = (0..4).fold(0, |codes, digit| {
                    codes | SPREAD[(digits[digit] >> shift & 255) as usize] << digit
                });
                match eight.first_chunk_mut() {
                    Some(whole) => *whole = codes.to_le_bytes(),
                    None => eight
                        .iter_mut()
                        .zip(codes.to_le_bytes())
                        .for_each(|(byte, code)| *byte = code),
                }
            }
            for col in ones(if game.hits().is_empty() { 0 } else { flags & !mines }) {
                line[col as usize] = Square::WrongFlag.code();
            }
        }
    }
    for &Cell { row, col } in game.hits() {
        bytes[row as usize * cols + col as usize] = Square::Hit.code();
    }
}
