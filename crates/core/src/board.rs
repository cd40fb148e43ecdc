//! What one move does to a board, and how it is taken back.

use crate::fill::Cover;
use crate::trail::{Mark, Trail};
use crate::{BoardError, Cell, Idle, Layout, Move, Size, Window};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub layout: Option<Layout>,
    cover: Cover,
    trail: Trail,
    /// Safe cells only.
    pub open_count: u64,
    pub flag_count: u64,
    /// The mines that were opened; a chord can hit several.
    pub hits: Vec<Cell>,
}

/// A state of the open cells that the board can go back to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Checkpoint {
    mark: Mark,
    open_count: u64,
}

impl Board {
    pub fn new(size: Size) -> Result<Self, BoardError> {
        Ok(Self {
            layout: None,
            cover: Cover::new(size)?,
            trail: Trail::default(),
            open_count: 0,
            flag_count: 0,
            hits: Vec::new(),
        })
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.cover.open.contains(cell)
    }

    #[inline]
    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.flag_count > 0 && self.cover.is_flagged(cell)
    }

    pub fn open(&self) -> &crate::plane::Plane {
        &self.cover.open
    }

    pub fn open_in(&self, window: Window) -> u64 {
        self.cover.open.count_in(window)
    }

    /// The number on an open cell.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        let layout = self.layout.as_ref()?;
        self.is_open(cell).then(|| layout.planes.mines.count_around(cell))
    }

    #[inline(always)]
    pub fn make(&mut self, next: Move) -> Result<(), Idle> {
        match next {
            Move::Reveal(cell) | Move::Flag(cell) if self.is_open(cell) => {
                return Err(Idle::AlreadyOpen(cell));
            }
            Move::Reveal(cell) | Move::Flag(cell) if self.is_flagged(cell) => {
                return Err(Idle::AlreadyFlagged(cell));
            }
            Move::Unflag(cell) if !self.is_flagged(cell) => return Err(Idle::NotFlagged(cell)),
            Move::Reveal(cell) => self.reveal(cell),
            Move::Flag(cell) => self.flag_count += u64::from(self.cover.flag(cell)),
            Move::Unflag(cell) => self.flag_count -= u64::from(self.cover.unflag(cell)),
            Move::Chord(cell) => self.chord(cell)?,
        }
        Ok(())
    }

    #[inline(always)]
    fn reveal(&mut self, cell: Cell) {
        let planes = &self.layout.as_ref().expect("the game lays mines before a reveal").planes;
        if planes.zeros.contains(cell) {
            self.open_count += self.cover.fill(&planes.zeros, cell, &mut self.trail);
        } else if planes.mines.contains(cell) {
            self.hits.push(cell);
        } else {
            self.cover.open_number(cell, &mut self.trail);
            self.open_count += 1;
        }
    }

    #[inline(never)]
    fn chord(&mut self, cell: Cell) -> Result<(), Idle> {
        let number = self.number(cell).ok_or(Idle::NotOpen(cell))?;
        let size = self.cover.open.size();
        let flags = size.neighbours(cell).filter(|&near| self.is_flagged(near)).count() as u8;
        if flags != number {
            return Err(Idle::FlagsDiffer { cell, number, flags });
        }
        let revealed = size.neighbours(cell).filter(|&near| self.make(Move::Reveal(near)).is_ok());
        match revealed.count() {
            0 => Err(Idle::NothingAround(cell)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { mark: self.trail.mark(), open_count: self.open_count }
    }

    /// Goes back to `checkpoint`, given the moves that were made since.
    pub fn take_back(&mut self, checkpoint: Checkpoint, moves: &[Move]) {
        self.cover.roll_back(checkpoint.mark, &mut self.trail);
        self.open_count = checkpoint.open_count;
        self.hits.clear();
        for made in moves.iter().rev() {
            match *made {
                Move::Flag(cell) => self.flag_count -= u64::from(self.cover.unflag(cell)),
                Move::Unflag(cell) => self.flag_count += u64::from(self.cover.flag(cell)),
                Move::Reveal(_) | Move::Chord(_) => {}
            }
        }
    }

    pub fn opened_since(&self, checkpoint: Checkpoint, window: Window) -> Vec<Cell> {
        self.trail.opened_since(checkpoint.mark, &self.cover.open, window)
    }
}
