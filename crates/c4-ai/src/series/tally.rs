//! Counting results.

use std::fmt;

use c4_core::{Color, Status};

use super::Elo;

/// The results of a [`Series`](crate::Series), for its first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
    /// How many pairs of games gave 0, ½, 1, 1½ and 2 points.
    pairs: [usize; 5],
    /// The half points of a game whose pair is still to come.
    unpaired: Option<usize>,
}

impl Tally {
    /// The tally with these counts, of games that have nothing to do with each other.
    #[must_use]
    pub const fn new(wins: usize, draws: usize, losses: usize) -> Self {
        Self { wins, draws, losses, pairs: [0; 5], unpaired: None }
    }

    /// Counts a game that ended with `status`, in which the player had `color`. One that has not
    /// ended does not count.
    ///
    /// Each two games in a row are taken for a pair, as [`Series::schedule`](crate::Series::schedule)
    /// gives them: one opening, from both sides.
    pub fn record(&mut self, status: Status, color: Color) {
        let (count, half_points) = match status {
            Status::Won(winner) if winner == color => (&mut self.wins, 2),
            Status::Won(_) => (&mut self.losses, 0),
            Status::Draw => (&mut self.draws, 1),
            Status::Playing(_) => return,
        };
        *count += 1;
        match self.unpaired.take() {
            Some(earlier) => self.pairs[earlier + half_points] += 1,
            None => self.unpaired = Some(half_points),
        }
    }

    /// The games won.
    #[must_use]
    pub const fn wins(self) -> usize {
        self.wins
    }

    /// The games drawn.
    #[must_use]
    pub const fn draws(self) -> usize {
        self.draws
    }

    /// The games lost.
    #[must_use]
    pub const fn losses(self) -> usize {
        self.losses
    }

    /// The games played.
    #[must_use]
    pub const fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, with a draw as half a win; 0.5 before any game.
    #[must_use]
    pub fn score(self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (self.wins as f64 + self.draws as f64 / 2.0) / games as f64,
        }
    }

    /// How much stronger the player is than its opponent, and how sure that is.
    #[must_use]
    pub fn elo(self) -> Elo {
        let variance = if self.pairs == [0; 5] {
            variance(&[self.losses, self.draws, self.wins])
        } else {
            // A pair's share is the mean of two games.
            2.0 * variance(&self.pairs)
        };
        Elo::estimate(self.score(), variance, self.games())
    }
}

/// The variance of a share of the points, given how often it had each of its values from 0 to 1.
fn variance(counts: &[usize]) -> f64 {
    let (steps, total) = ((counts.len() - 1) as f64, counts.iter().sum::<usize>() as f64);
    let shares =
        counts.iter().zip(0..).map(|(&n, step)| (n as f64 / total, f64::from(step) / steps));
    let mean: f64 = shares.clone().map(|(weight, share)| weight * share).sum();
    shares.map(|(weight, share)| weight * (share - mean).powi(2)).sum()
}

impl fmt::Display for Tally {
    /// Writes `12 won, 3 drawn, 5 lost (67.5%)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, .. } = self;
        write!(f, "{wins} won, {draws} drawn, {losses} lost ({:.1}%)", 100.0 * self.score())
    }
}
