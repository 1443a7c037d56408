//! What a player can learn from a review: its faults, the most instructive of them, and accuracy.

use std::cmp::Reverse;
use std::collections::HashSet;

use c4_core::Color;

use super::wording::list;
use super::{Accuracy, Answers, Diagram, Explanation, Motif, MoveReview, Rating, Review};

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
        self.ranked_faults().take(KEY_MOMENTS).map(MoveReview::number).collect()
    }

    /// The number of the most instructive fault of `color`, even where the opponent's fill the
    /// [`key_moments`](Self::key_moments).
    #[must_use]
    pub fn first_key_moment(&self, color: Color) -> Option<usize> {
        self.ranked_faults().find(|fault| fault.color() == color).map(MoveReview::number)
    }

    /// The faults by the sight that they take. Among equals, a lesson that the same player has
    /// already had comes last, and the deciding move, the simpler and the costlier come first.
    fn ranked_faults(&self) -> impl Iterator<Item = &MoveReview> {
        let mut faults: Vec<&MoveReview> = self.faults().collect();
        faults.sort_by_key(|fault| {
            let difficulty = fault.explanation().map(Explanation::difficulty);
            (
                Sight::of(fault),
                self.role(fault.number()).is_none(),
                difficulty,
                Reverse(fault.grade()),
            )
        });
        let mut lessons = HashSet::new();
        let mut ranked = Vec::new();
        for fault in faults {
            let lines = fault.diagram(Answers::Shown).map(Diagram::lines);
            let is_repeat = !lessons.insert((fault.color(), Sight::of(fault), lines));
            ranked.push((is_repeat, fault));
        }
        ranked.sort_by_key(|&(is_repeat, fault)| (Sight::of(fault), is_repeat));
        ranked.into_iter().map(|(_, fault)| fault)
    }

    /// The percentage for `color`'s moves, unless no choice mattered. [`Accuracy`] has the method.
    #[must_use]
    pub fn accuracy(&self, color: Color) -> Option<u32> {
        let own = self.moves().iter().filter(|judged| judged.color() == color);
        own.map(MoveReview::accuracy).sum::<Accuracy>().percent()
    }

    /// The moment at which a person could have turned the game. That is the [deciding
    /// move](Self::deciding_move), unless it took a solver to see what was wrong with that and its
    /// player made slips later: then it is the slip that shortened their defence the most.
    #[must_use]
    pub fn turning_point(&self) -> Option<&MoveReview> {
        let (deciding, later) = self.moves()[self.deciding_move()?..].split_first()?;
        let is_lost = self.game().status().winner() == Some(deciding.color().opponent());
        let is_hidden = is_lost && Sight::of(deciding) >= Sight::RuleOfThumb;
        let slips =
            later.iter().rev().filter(|it| it.color() == deciding.color() && it.slip().is_some());
        let shortening = |slip: &&MoveReview| {
            slip.best_verdict()
                .moves()
                .zip(slip.verdict().moves())
                .map(|(best, own)| best.abs_diff(own))
        };
        slips.max_by_key(shortening).filter(|_| is_hidden).or(Some(deciding))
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

/// What it would have taken to avoid a fault, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Sight {
    OneMove,
    Combination,
    Plan,
    RuleOfThumb,
    Solver,
    /// Not even the solver is sure.
    Guess,
}

impl Sight {
    fn of(fault: &MoveReview) -> Self {
        let motif = fault.explanation().map_or(Motif::Deep, Explanation::motif);
        match fault.slip() {
            Some(slip) if slip.is_combination() => Self::Combination,
            Some(_) => Self::OneMove,
            None if motif.is_decisive() => Self::Plan,
            None if motif.is_concrete() => Self::RuleOfThumb,
            None if fault.is_proven() => Self::Solver,
            None => Self::Guess,
        }
    }
}
