//! The kinds of reason.

use std::fmt;

/// The idea on which an [`Explanation`](super::Explanation) rests.
///
/// A *threat* is an empty cell that would complete a line. [`Display`](fmt::Display) writes
/// `stacked threats`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motif {
    /// A line can be completed now.
    WinInOne,
    /// The opponent's threat can be played now, and must be blocked.
    Block,
    /// A disc just under the opponent's threat makes it playable.
    UnderThreat,
    /// An unbroken line lacks one disc, and both its ends can be played.
    OpenThree,
    /// Any other two threats that can both be played.
    DoubleThreat,
    /// One threat lies just above another, so that blocking the lower opens the upper.
    StackedThreats,
    /// Threat after threat, each with one answer, until there is none.
    ForcingRun,
    /// A disc just under one's own threat lets the opponent block it.
    SpoiledThreat,
    /// The loser runs out of moves that are not under a threat, other than as the next two say.
    NoSafeMove,
    /// The loser runs out of safe moves against a threat on an odd row, and odd rows are the
    /// winner's.
    OddThreat,
    /// The same, on an even row.
    EvenThreat,
    /// One side answers every move in the same column, and that is proved to win or to hold.
    FollowUp,
    /// A rule of thumb: a cell of the centre column, where the most lines cross.
    Centre,
    /// A rule of thumb: a cell that lines which are begun need.
    KeyCell,
    /// A rule of thumb: a disc just under either kind of cell gives that to the opponent.
    UnderKeyCell,
    /// A rule of thumb: the move adds to a line on which best play gets the threat that wins.
    ComingThreat,
    /// In a lost position, the move after which the most answers would let the win go.
    Trap,
    /// No short reason was found. There is only the line of play.
    Deep,
}

impl Motif {
    /// The name for programs, such as `stacked_threats`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::WinInOne => "win_in_one",
            Self::Block => "block",
            Self::UnderThreat => "under_threat",
            Self::OpenThree => "open_three",
            Self::DoubleThreat => "double_threat",
            Self::StackedThreats => "stacked_threats",
            Self::ForcingRun => "forcing_run",
            Self::SpoiledThreat => "spoiled_threat",
            Self::NoSafeMove => "no_safe_move",
            Self::OddThreat => "odd_threat",
            Self::EvenThreat => "even_threat",
            Self::FollowUp => "follow_up",
            Self::Centre => "centre",
            Self::KeyCell => "key_cell",
            Self::UnderKeyCell => "under_key_cell",
            Self::ComingThreat => "coming_threat",
            Self::Trap => "trap",
            Self::Deep => "deep",
        }
    }

    /// Whether there is something to see on the board: every motif but [`Deep`](Self::Deep).
    #[must_use]
    pub const fn is_concrete(self) -> bool {
        !matches!(self, Self::Deep)
    }

    /// Whether the pattern by itself decides the game, and is no rule of thumb.
    #[must_use]
    pub const fn is_decisive(self) -> bool {
        use Motif::{Centre, ComingThreat, Deep, KeyCell, Trap, UnderKeyCell};
        !matches!(self, Centre | KeyCell | UnderKeyCell | ComingThreat | Trap | Deep)
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().replace('_', " "))
    }
}
