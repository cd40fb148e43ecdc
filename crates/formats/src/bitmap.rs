//! A layout as bits in reading order, the most significant first, and Tatham's way to mask them.

use std::fmt::Write;

use minesweeper_core::{Cell, Layout, Size};
use sha1_smol::Sha1;

use crate::Cause;
use crate::ReadError;
use crate::text::Line;

pub(crate) struct Bitmap {
    size: Size,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Half {
    Front,
    Back,
}

impl Bitmap {
    pub fn length(size: Size) -> usize {
        size.cells().div_ceil(8) as usize
    }

    pub fn from_bytes(size: Size, bytes: &[u8]) -> Self {
        let mut bitmap = Self { size, bytes: bytes.to_vec() };
        bitmap.clear_padding();
        bitmap
    }

    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut bytes = vec![0; Self::length(size)];
        for mine in layout.mine_cells() {
            let index = u64::from(mine.row) * u64::from(size.cols()) + u64::from(mine.col);
            bytes[(index / 8) as usize] |= 0x80 >> (index % 8);
        }
        Self { size, bytes }
    }

    /// From `hex`, which is the end of `line`.
    pub fn from_hex(size: Size, hex: &str, line: &Line<'_>) -> Result<Self, ReadError> {
        if let Some((at, other)) = hex.char_indices().find(|(_, c)| !c.is_ascii_hexdigit()) {
            return Err(line.fault_at(line.text.len() - hex.len() + at, Cause::NotHex(other)));
        }
        let needed = size.cells().div_ceil(4);
        if hex.len() as u64 != needed {
            return Err(line.fault(Cause::HexLength { needed, found: hex.len() as u64 }));
        }
        let digit =
            |byte: Option<&u8>| byte.and_then(|&it| char::from(it).to_digit(16)).unwrap_or(0);
        let bytes =
            hex.as_bytes().chunks(2).map(|two| (digit(two.first()) << 4 | digit(two.get(1))) as u8);
        Ok(Self::from_bytes(size, &bytes.collect::<Vec<u8>>()))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn to_hex(&self) -> String {
        let mut hex = String::with_capacity(2 * self.bytes.len());
        for byte in &self.bytes {
            write!(hex, "{byte:02x}").expect("a string takes any text");
        }
        hex.truncate(self.size.cells().div_ceil(4) as usize);
        hex
    }

    pub fn to_layout(&self) -> Result<Layout, ReadError> {
        let cols = u64::from(self.size.cols());
        let mines =
            (0u64..).zip(&self.bytes).filter(|&(_, &byte)| byte != 0).flat_map(|(nth, &byte)| {
                (0..8).filter(move |bit| byte & 0x80 >> bit != 0).map(move |bit| nth * 8 + bit)
            });
        Ok(Layout::new(
            self.size,
            mines.map(|at| Cell::new((at / cols) as u32, (at % cols) as u32)),
        )?)
    }

    pub fn masked(self) -> Self {
        self.scramble(Half::Front).scramble(Half::Back)
    }

    pub fn unmasked(self) -> Self {
        self.scramble(Half::Back).scramble(Half::Front)
    }

    /// Flips one half by a stream of SHA-1 digests of the other half and a counter.
    fn scramble(mut self, half: Half) -> Self {
        let middle = self.bytes.len() / 2;
        let (target, key) = match (half, self.bytes.split_at_mut(middle)) {
            (Half::Front, (front, back)) => (front, back),
            (Half::Back, (front, back)) => (back, front),
        };
        let keyed = Sha1::from(key);
        for (counter, block) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
            let mut hash = keyed.clone();
            hash.update(counter.to_string().as_bytes());
            block.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, flip)| *byte ^= flip);
        }
        self.clear_padding();
        self
    }

    fn clear_padding(&mut self) {
        if let Some(last) = self.bytes.last_mut() {
            *last &= 0xFF << (self.size.cells().wrapping_neg() % 8);
        }
    }
}
