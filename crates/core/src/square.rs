/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Square {
    /// Covered, without a flag.
    Covered,
    /// Covered, with a flag.
    Flag,
    /// Open, with the number of mines around it.
    Open(u8),
    /// After the end: a mine without a flag.
    Mine,
    /// After a loss: a mine that was opened.
    Hit,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Square {
    /// Its byte in [`Position::copy_into`](crate::Position::copy_into): 0 to 8 for an open cell, 9
    /// covered, 10 a flag, 11 a mine, 12 a mine that was hit and 13 a wrong flag.
    pub const fn code(self) -> u8 {
        match self {
            Self::Open(number) => number,
            Self::Covered => 9,
            Self::Flag => 10,
            Self::Mine => 11,
            Self::Hit => 12,
            Self::WrongFlag => 13,
        }
    }

    /// Its character in the plain render: `*`, `F`, a blank or a digit, `M`, `X` or `!`.
    pub const fn symbol(self) -> char {
        match self {
            Self::Covered => '*',
            Self::Flag => 'F',
            Self::Open(0) => ' ',
            Self::Open(number) => (b'0' + number % 10) as char,
            Self::Mine => 'M',
            Self::Hit => 'X',
            Self::WrongFlag => '!',
        }
    }
}
