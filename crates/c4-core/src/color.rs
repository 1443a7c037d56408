use core::fmt;

/// One of the two sides. Red moves first.
///
/// It displays as `Red` or `Yellow`; [`name`](Self::name) is the word in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Color {
    /// The side that moves first, written `x`.
    Red,
    /// The side that moves second, written `o`.
    Yellow,
}

impl Color {
    /// Both sides, in the order they move.
    pub const ALL: [Self; 2] = [Self::Red, Self::Yellow];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// 0 for red and 1 for yellow, to index an array of two.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `"red"` or `"yellow"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        }
    }

    /// Whose turn it is once `ply` discs have been played.
    pub(crate) const fn at_ply(ply: usize) -> Self {
        Self::ALL[ply % 2]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        })
    }
}
