//! How well a side played, with each choice weighed by how much it mattered.

use std::iter::Sum;
use std::ops::Add;

use super::{Rating, Verdict};

/// What the hardest choice earns, and a slip or a mistake costs. A blunder costs twice as much.
const WHOLE: u32 = 100;

/// What some moves have earned and cost. Add up those of several games for their accuracy together.
///
/// A best move earns the share of the sensible moves that were worse, so a forced block or a choice
/// between equals earns nothing. A slip or a mistake costs as much as the hardest choice earns, and
/// a blunder twice that. A good move costs the share by which it changes the length of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Accuracy {
    earned: u32,
    cost: u32,
}

impl Accuracy {
    /// That of a best move, than which `worse` of the `sensible` moves were worse.
    pub(super) fn of_best_move(worse: usize, sensible: usize) -> Self {
        Self { earned: WHOLE * worse as u32 / sensible.max(1) as u32, cost: 0 }
    }

    /// That of any other move.
    pub(super) fn of_other_move(rating: Rating, played: Verdict, best: Verdict) -> Self {
        let cost = match (rating, played.moves().zip(best.moves())) {
            (Rating::Blunder, _) => 2 * WHOLE,
            (Rating::Slip | Rating::Mistake, _) => WHOLE,
            (_, Some((played, best))) => {
                WHOLE * played.abs_diff(best) as u32 / played.max(best) as u32
            }
            (_, None) => best.edge().abs_diff(played.edge()).min(WHOLE),
        };
        Self { earned: 0, cost }
    }

    /// What was earned, as a percentage of that and the cost, unless no choice mattered.
    #[must_use]
    pub fn percent(self) -> Option<u32> {
        let (earned, cost) = (u64::from(self.earned), u64::from(self.cost));
        (100 * earned).checked_div(earned + cost).map(|percent| percent as u32)
    }
}

impl Add for Accuracy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (earned, cost) = (self.earned, self.cost);
        Self { earned: earned.saturating_add(other.earned), cost: cost.saturating_add(other.cost) }
    }
}

impl Sum for Accuracy {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}
