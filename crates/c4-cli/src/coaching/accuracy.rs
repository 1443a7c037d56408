//! How well one side played, over all its games.

use std::fmt;

use c4_ai::coach::{self, Rating, Review};
use c4_core::Color;
use c4_play::words::counted;
use serde::Serialize;

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Accuracy {
    /// As in a review, for all the games together.
    percent: Option<u32>,
    #[serde(skip)]
    sum: coach::Accuracy,
    moves: usize,
    /// The moves in whose position some move would have been a fault.
    choices: usize,
    faults: usize,
    slips: usize,
    mistakes: usize,
    blunders: usize,
}

impl Accuracy {
    pub(crate) fn add(&mut self, review: &Review, color: Color) {
        for judged in review.moves().iter().filter(|judged| judged.color() == color) {
            self.moves += 1;
            self.choices += usize::from(judged.choice_mattered());
            self.faults += usize::from(judged.is_fault());
            self.sum = self.sum + judged.accuracy();
        }
        self.percent = self.sum.percent();
        let totals = review.totals(color);
        self.slips += totals.slips();
        self.mistakes += totals.rated(Rating::Mistake);
        self.blunders += totals.rated(Rating::Blunder);
    }
}

impl fmt::Display for Accuracy {
    /// Writes `accuracy 70% in 200 choices; 2 slips, 1 mistake, 0 blunders`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(percent) = self.percent else { return f.write_str("no choice mattered") };
        let choices = counted(self.choices, "choice");
        let slips = counted(self.slips, "slip");
        let mistakes = counted(self.mistakes, "mistake");
        let blunders = counted(self.blunders, "blunder");
        write!(f, "accuracy {percent}% in {choices}; {slips}, {mistakes}, {blunders}")
    }
}
