use std::fmt;

/// The name that players give to a kind of proof. A number's *need* is what it shows less its
/// known mines, and patterns go by needs. They sort from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// The need is 0, or equals the number's undecided neighbours.
    OneNumber,
    /// Two equal needs, and the cells of one all touch the other.
    OneOne,
    /// One need exceeds the other by as many cells as it has to itself.
    OneTwo,
    /// Three needs in a line along a wall of covered cells.
    OneTwoOne,
    /// Four needs in such a line.
    OneTwoTwoOne,
    /// Any other proof from three or more numbers.
    Chain,
    /// The proof needs the total of mines.
    Count,
}

impl Pattern {
    /// Every pattern, the easiest first.
    pub const ALL: &[Self] = &[
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Chain,
        Self::Count,
    ];

    /// Such as `1-2-1`. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    /// The pattern with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
    }
}

/// Its [name](Self::name).
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
