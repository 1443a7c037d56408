//! What a player can learn from a review: its faults, the most instructive of them, and accuracy.

use std::cmp::Reverse;

use c4_core::Color;

use super::wording::list;
use super::{Explanation, MoveReview, Rating, Review, Slip};

/// As many as a person takes away from one game.
const KEY_MOMENTS: usize = 5;

impl Review {
    /// The slips, mistakes and blunders, in the order in which they were played.
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = &MoveReview> + Clone {
        self.moves().iter().filter(|judged| judged.is_fault())
    }

    /// The first fault after move number `after`, going round to the start. If `color` is given,
    /// only its faults count.
    #[must_use]
    pub fn next_fault(&self, after: usize, color: Option<Color>) -> Option<&MoveReview> {
        let faults = self.faults().filter(|fault| color.is_none_or(|color| fault.color() == color));
        faults.min_by_key(|fault| fault.number() <= after)
    }

    /// The numbers of up to five faults, the most instructive first: what a person could have seen
    /// comes before what only a solver could.
    #[must_use]
    pub fn key_moments(&self) -> Vec<usize> {
        let mut faults: Vec<&MoveReview> = self.faults().collect();
        faults.sort_by_key(|fault| obscurity(fault));
        faults.into_iter().take(KEY_MOMENTS).map(MoveReview::number).collect()
    }

    /// The number of the most instructive fault of `color`, even where the opponent's fill the
    /// [`key_moments`](Self::key_moments).
    #[must_use]
    pub fn first_key_moment(&self, color: Color) -> Option<usize> {
        let faults = self.faults().filter(|fault| fault.color() == color);
        faults.min_by_key(|fault| obscurity(fault)).map(MoveReview::number)
    }

    /// The percentage of its choices that `color` made without a fault. Only positions in which
    /// some move would have been a fault count, and if there was none there is no accuracy.
    #[must_use]
    pub fn accuracy(&self, color: Color) -> Option<u32> {
        let choices = self
            .moves()
            .iter()
            .filter(|judged| judged.color() == color && judged.choice_mattered());
        let sound = choices.clone().filter(|judged| !judged.is_fault()).count();
        (100 * sound).checked_div(choices.count()).map(|percent| percent as u32)
    }

    /// `9 best, 3 good, 2 slips, 1 mistake, 0 blunders; accuracy 70%`.
    #[must_use]
    pub fn describe_totals(&self, color: Color) -> String {
        let totals = self.totals(color);
        let counts = Rating::ALL.map(|rating| rating.counted(totals.rated(rating))).join(", ");
        match self.accuracy(color) {
            Some(percent) => format!("{counts}; accuracy {percent}%"),
            None => counts,
        }
    }

    /// `Most to learn from: moves 7, 6 and 1.`, unless nobody made a fault.
    #[must_use]
    pub fn describe_key_moments(&self) -> Option<String> {
        let numbers = self.key_moments();
        let moves = if numbers.len() == 1 { "move" } else { "moves" };
        (!numbers.is_empty())
            .then(|| format!("Most to learn from: {moves} {}.", list(&numbers, "and")))
    }
}

/// Orders faults from the plainest to the most obscure. Of equally plain ones the costlier comes
/// first.
fn obscurity(fault: &MoveReview) -> impl Ord + use<> {
    let sight = match fault.slip().map(Slip::is_combination) {
        Some(false) => 0,
        Some(true) => 1,
        None => 2,
    };
    let difficulty = fault.explanation().map(Explanation::difficulty);
    (sight, !fault.is_proven() && fault.slip().is_none(), difficulty, Reverse(fault.grade()))
}
