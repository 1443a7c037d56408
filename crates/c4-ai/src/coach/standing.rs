//! Who is winning at one moment of a game.

use std::fmt;

use c4_core::{Color, Status};

use super::Verdict;
use crate::Chances;
use crate::survey::Survey;
use crate::tactics::mover;

/// Who is winning in one position: a point of a review's graph.
///
/// [`Display`](fmt::Display) writes `Red can win in 5` or `Red wins 64%, draw 21% (estimate)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    /// The side whose view `verdict` is.
    color: Color,
    verdict: Verdict,
    over: bool,
}

impl Standing {
    pub(super) fn of(survey: &Survey) -> Self {
        let position = survey.position();
        Self {
            color: mover(position),
            verdict: Verdict::of(survey.overall(), position),
            over: false,
        }
    }

    pub(super) fn at_the_end(status: Status) -> Self {
        let (color, verdict) = match status.winner() {
            Some(winner) => (winner, Verdict::Win { moves: Some(0) }),
            None => (Color::Red, Verdict::Draw),
        };
        Self { color, verdict, over: true }
    }

    /// The standing once `color` has made a move with this `verdict`.
    pub(super) fn after(color: Color, verdict: Verdict) -> Self {
        let verdict = match verdict {
            Verdict::Win { moves } => Verdict::Win { moves: moves.map(|moves| moves - 1) },
            other => other,
        };
        Self { color, verdict, over: verdict.moves() == Some(0) }
    }

    /// From 1, red has won, to −1, yellow has won.
    ///
    /// A proved win lies beyond ±0.6, the further the nearer it is. A proved draw is 0, and an
    /// estimate is half of red's chance to win less yellow's.
    #[must_use]
    pub fn advantage(self) -> f32 {
        let nearness = self.verdict.moves().map_or(0.0, |moves| 6.0 / (6.0 + moves as f32));
        let advantage = match self.verdict {
            Verdict::Win { .. } => 0.6 + 0.4 * nearness,
            Verdict::Loss { .. } => -0.6 - 0.4 * nearness,
            verdict => verdict.edge() as f32 / 200.0,
        };
        // Subtracting, unlike negating, leaves no negative zero.
        if self.color == Color::Red { advantage } else { 0.0 - advantage }
    }

    /// The chances of `color`, unless the outcome is proved.
    #[must_use]
    pub fn chances(self, color: Color) -> Option<Chances> {
        self.verdict.chances().map(|chances| if color == self.color { chances } else { -chances })
    }

    /// The side that has won or is proved to be winning.
    #[must_use]
    pub const fn winner(self) -> Option<Color> {
        match self.verdict {
            Verdict::Win { .. } => Some(self.color),
            Verdict::Loss { .. } => Some(self.color.opponent()),
            Verdict::Draw | Verdict::Estimate(_) => None,
        }
    }

    /// How many more moves of its own the [`winner`](Self::winner) needs, if that is proved.
    #[must_use]
    pub const fn moves_to_win(self) -> Option<usize> {
        self.verdict.moves()
    }

    /// Whether the outcome is proved, and not an estimate.
    #[must_use]
    pub const fn is_proven(self) -> bool {
        self.verdict.is_proven()
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(chances) = self.chances(Color::Red) {
            return write!(f, "{} (estimate)", chances.describe(Color::Red));
        }
        match (self.winner(), self.verdict.moves()) {
            (Some(winner), _) if self.over => write!(f, "{winner} has won"),
            (Some(winner), Some(moves)) => write!(f, "{winner} can win in {moves}"),
            (Some(winner), None) => write!(f, "{winner} can win"),
            _ if self.over => f.write_str("The game is drawn"),
            _ => f.write_str("Best play draws"),
        }
    }
}
