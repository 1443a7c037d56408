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
}

impl Tally {
    /// The tally with these counts.
    #[must_use]
    pub const fn new(wins: usize, draws: usize, losses: usize) -> Self {
        Self { wins, draws, losses }
    }

    /// Counts a game that ended with `status`, in which the player had `color`. One that has not
    /// ended does not count.
    pub fn record(&mut self, status: Status, color: Color) {
        match status {
            Status::Won(winner) if winner == color => self.wins += 1,
            Status::Won(_) => self.losses += 1,
            Status::Draw => self.draws += 1,
            Status::Playing(_) => {}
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
        Elo::estimate(self.score(), self.draws, self.games())
    }
}

impl fmt::Display for Tally {
    /// Writes `12 won, 3 drawn, 5 lost (67.5%)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        write!(f, "{wins} won, {draws} drawn, {losses} lost ({:.1}%)", 100.0 * self.score())
    }
}
