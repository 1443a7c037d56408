//! What a move is worth, in plain words.

use std::fmt;

use c4_core::Position;

use crate::survey::Finding;
use crate::{Chances, Outcome};

/// What a move leads to, for the player who makes it.
///
/// [`Display`](fmt::Display) writes `wins in 5`, `draws`, `loses in 3` or
/// `wins 64%, draws 21% (estimate)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It is proved to win.
    Win {
        /// The mover's own moves to the end of the game, this one included, if that is proved too.
        moves: Option<usize>,
    },
    /// It is proved to draw.
    Draw,
    /// It is proved to lose.
    Loss {
        /// The opponent's own moves to the end of the game, if that is proved too.
        moves: Option<usize>,
    },
    /// The outcome could not be proved within the limits.
    Estimate(Chances),
}

impl Verdict {
    pub(crate) fn of(finding: Finding, position: &Position) -> Self {
        let moves = finding.bounds.exact().and_then(|score| score.moves_to_win(position));
        match (finding.chances(), finding.bounds.lower().outcome()) {
            (Some(chances), _) => Self::Estimate(chances),
            (None, Outcome::Win) => Self::Win { moves },
            (None, Outcome::Draw) => Self::Draw,
            (None, Outcome::Loss) => Self::Loss { moves },
        }
    }

    /// Who wins, unless this is an estimate.
    #[must_use]
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Win { .. } => Some(Outcome::Win),
            Self::Draw => Some(Outcome::Draw),
            Self::Loss { .. } => Some(Outcome::Loss),
            Self::Estimate(_) => None,
        }
    }

    /// Whether the outcome is proved.
    #[must_use]
    pub const fn is_proven(self) -> bool {
        self.outcome().is_some()
    }

    /// The winner's own moves to the end of the game, if they are proved.
    #[must_use]
    pub const fn moves(self) -> Option<usize> {
        match self {
            Self::Win { moves } | Self::Loss { moves } => moves,
            Self::Draw | Self::Estimate(_) => None,
        }
    }

    /// The mover's chances, if the outcome is not proved.
    #[must_use]
    pub const fn chances(self) -> Option<Chances> {
        match self {
            Self::Estimate(chances) => Some(chances),
            Self::Win { .. } | Self::Draw | Self::Loss { .. } => None,
        }
    }

    /// `"wins"`, `"draws"`, `"loses"` or `"estimate"`.
    #[must_use]
    pub const fn word(self) -> &'static str {
        match self {
            Self::Win { .. } => "wins",
            Self::Draw => "draws",
            Self::Loss { .. } => "loses",
            Self::Estimate(_) => "estimate",
        }
    }

    /// `W`, `D`, `L`, or `~` for an estimate.
    #[must_use]
    pub const fn initial(self) -> char {
        match self {
            Self::Win { .. } => 'W',
            Self::Draw => 'D',
            Self::Loss { .. } => 'L',
            Self::Estimate(_) => '~',
        }
    }

    /// At most four characters, for a narrow column: `W5`, `D`, `L3`, or for an estimate the
    /// [share of the points](Chances::points) to expect: `~74%`.
    #[must_use]
    pub fn label(self) -> String {
        let initial = self.initial();
        match (self.moves(), self.chances()) {
            (Some(moves), _) => format!("{initial}{moves}"),
            (_, Some(chances)) => format!("{initial}{}%", chances.points()),
            (None, None) => initial.to_string(),
        }
    }

    /// The chance of a win less that of a loss, in percent: from −100 to 100.
    #[must_use]
    pub fn edge(self) -> i32 {
        match self {
            Self::Win { .. } => 100,
            Self::Draw => 0,
            Self::Loss { .. } => -100,
            Self::Estimate(chances) => chances.edge(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.moves(), self.chances()) {
            (Some(moves), _) => f.pad(&format!("{} in {moves}", self.word())),
            (_, Some(chances)) => f.pad(&format!("{chances} (estimate)")),
            (None, None) => f.pad(self.word()),
        }
    }
}
