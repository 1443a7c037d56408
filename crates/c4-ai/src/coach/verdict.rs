//! What a move is worth, in plain words.

use std::fmt;

use c4_core::Position;

use crate::Outcome;
use crate::search::unit;
use crate::survey::Finding;

/// The worth, in the search's units, that gives an estimate of 50.
const HALF_WAY: i32 = 25;

/// What a move leads to, for the player who makes it.
///
/// [`Display`](fmt::Display) writes `wins in 5`, `draws`, `loses in 3` or
/// `looks better (estimate +23)`.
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
    Estimate(Estimate),
}

impl Verdict {
    pub(crate) fn of(finding: Finding, position: &Position) -> Self {
        let moves = finding.bounds.exact().and_then(|score| score.moves_to_win(position));
        match finding.bounds.outcome() {
            Some(Outcome::Win) => Self::Win { moves },
            Some(Outcome::Draw) => Self::Draw,
            Some(Outcome::Loss) => Self::Loss { moves },
            None => {
                let half_way = HALF_WAY * unit(position.rules());
                let worth = finding.worth();
                Self::Estimate(Estimate((100 * worth / (worth.abs() + half_way)) as i8))
            }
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

    /// The search's opinion, if the outcome is not proved.
    #[must_use]
    pub const fn estimate(self) -> Option<Estimate> {
        match self {
            Self::Estimate(estimate) => Some(estimate),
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

    /// At most four characters, for a narrow column: `W5`, `D`, `L3`, or `~+23` for an estimate.
    #[must_use]
    pub fn label(self) -> String {
        let initial = self.initial();
        match (self.moves(), self.estimate()) {
            (Some(moves), _) => format!("{initial}{moves}"),
            (_, Some(estimate)) => format!("{initial}{:+}", estimate.value()),
            (None, None) => initial.to_string(),
        }
    }

    /// From −100 for a proved loss to 100 for a proved win, with the estimates between.
    pub(super) fn points(self) -> i32 {
        match self {
            Self::Win { .. } => 100,
            Self::Draw => 0,
            Self::Loss { .. } => -100,
            Self::Estimate(estimate) => estimate.value(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.moves(), self.estimate()) {
            (Some(moves), _) => f.pad(&format!("{} in {moves}", self.word())),
            (_, Some(estimate)) => estimate.fmt(f),
            (None, None) => f.pad(self.word()),
        }
    }
}

/// The opinion of a search that did not reach the end of the game. It may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(pub(super) i8);

impl Estimate {
    /// From this value on, a side has the better game.
    pub(super) const BETTER: i32 = 20;
    /// From this value on, a side is expected to win.
    pub(super) const WINNING: i32 = 50;

    /// From −99, all but lost, through 0, even, to 99. It is a ranking, not a probability.
    #[must_use]
    pub const fn value(self) -> i32 {
        self.0 as i32
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let look = match self.value() {
            value if value >= Self::WINNING => "strong",
            value if value >= Self::BETTER => "better",
            value if value > -Self::BETTER => "even",
            value if value > -Self::WINNING => "worse",
            _ => "bad",
        };
        f.pad(&format!("looks {look} (estimate {:+})", self.value()))
    }
}
