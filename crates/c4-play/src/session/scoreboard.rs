//! The score of a series.

use c4_core::Color;
use c4_online::{GameEnd, RoomTally};

/// Wins and draws over a series. The wins follow the players when they swap colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    wins: [u32; 2],
    draws: u32,
    first_player: Color,
}

impl Scoreboard {
    /// The wins of whoever now plays `color`.
    pub const fn wins(self, color: Color) -> u32 {
        self.wins[color.index()]
    }

    /// The drawn games.
    pub const fn draws(self) -> u32 {
        self.draws
    }

    /// The finished games.
    pub const fn games(self) -> u32 {
        self.wins[0].saturating_add(self.wins[1]).saturating_add(self.draws)
    }

    /// The colour now played by whoever was red in the first game.
    pub const fn first_player(self) -> Color {
        self.first_player
    }

    /// The results that a room had before the game that has this `result`.
    pub(super) fn before(self, tally: RoomTally, result: Option<GameEnd>) -> Self {
        let Self { wins: [red, yellow], draws, .. } = Self::default().with(result);
        let wins = [tally.red.saturating_sub(red), tally.yellow.saturating_sub(yellow)];
        Self { wins, draws: tally.draws.saturating_sub(draws), ..self }
    }

    pub(super) fn with(mut self, result: Option<GameEnd>) -> Self {
        match result.map(|end| end.winner) {
            Some(Some(color)) => self.wins[color.index()] = self.wins(color).saturating_add(1),
            Some(None) => self.draws = self.draws.saturating_add(1),
            None => {}
        }
        self
    }

    pub(super) const fn swapped(self) -> Self {
        let [red, yellow] = self.wins;
        Self { wins: [yellow, red], first_player: self.first_player.opponent(), ..self }
    }
}

impl Default for Scoreboard {
    fn default() -> Self {
        Self { wins: [0; 2], draws: 0, first_player: Color::Red }
    }
}
