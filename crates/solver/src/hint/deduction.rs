use minesweeper_core::Cell;

/// A number, with what is known around it at one point of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub(super) cell: Cell,
    pub(super) number: u8,
    pub(super) mines: Vec<Cell>,
    pub(super) safe: Vec<Cell>,
    pub(super) undecided: Vec<Cell>,
}

impl Clue {
    /// Where it is.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What it shows.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// Its neighbours that are known, or in a chain supposed, to be mines.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// Its covered neighbours that are known, or in a chain supposed, to be safe.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// Its undecided neighbours that `other` does not touch.
    pub(super) fn without(&self, other: &Self) -> Vec<Cell> {
        self.undecided.iter().copied().filter(|it| !other.undecided.contains(it)).collect()
    }

    /// Its covered neighbours about which nothing is known yet.
    pub fn undecided(&self) -> &[Cell] {
        &self.undecided
    }

    /// How many more mines it needs; negative where it has too many.
    pub fn need(&self) -> i8 {
        self.number as i8 - self.mines.len() as i8
    }
}

/// One step of a proof.
///
/// Where [`why`](crate::why) proves a mine, a deduction that would suppose a mine in the hinted cell
/// supposes that the cell is safe instead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deduction {
    /// The number needs all its undecided neighbours, so they are mines.
    Crowded(Clue),
    /// The number has all its mines, so its undecided neighbours are safe.
    Satisfied(Clue),
    /// The cells that only `needier` touches are mines, and those that only `other` touches safe.
    #[non_exhaustive]
    Overlap {
        /// It needs a mine more than `other` for each cell that it has to itself.
        needier: Clue,
        /// All its mines are in the shared cells.
        other: Clue,
    },
    /// Numbers in a line that need 1, 2, 1 or 1, 2, 2, 1, along a wall of covered cells. Each 1
    /// forces a mine in the far cell of the 2 beside it, and the rest of their cells are safe.
    Wall(Vec<Clue>),
    /// A mine in the hinted cell would force one number after another, until one cannot be met.
    #[non_exhaustive]
    Chain {
        /// Each has all its mines or needs all its undecided neighbours, which decides them.
        links: Vec<Clue>,
        /// It is left with too many mines or too little room.
        broken: Clue,
    },
    /// No way to meet all these numbers has a mine in the hinted cell.
    Cases(Vec<Clue>),
    /// These numbers share no cell, and between them need every mine that is left.
    #[non_exhaustive]
    Count {
        /// The total less the known mines.
        left: u64,
        /// None of them touches the hinted cell.
        clues: Vec<Clue>,
    },
    /// With a mine in the hinted cell, the covered cells could not hold just the mines left.
    #[non_exhaustive]
    Total {
        /// The total less the known mines.
        left: u64,
        /// The fewest that they would hold.
        fewest: u64,
        /// The most that they would hold.
        most: u64,
        /// The numbers that still touch undecided cells.
        clues: Vec<Clue>,
    },
}

impl Deduction {
    /// The numbers that it uses.
    pub fn clues(&self) -> Vec<&Clue> {
        match self {
            Self::Crowded(clue) | Self::Satisfied(clue) => vec![clue],
            Self::Overlap { needier, other } => vec![needier, other],
            Self::Chain { links, broken } => links.iter().chain([broken]).collect(),
            Self::Wall(clues)
            | Self::Cases(clues)
            | Self::Count { clues, .. }
            | Self::Total { clues, .. } => clues.iter().collect(),
        }
    }
}
