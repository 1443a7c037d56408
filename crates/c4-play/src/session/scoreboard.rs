//! The score of a series.

use c4_core::{Color, Status};
use c4_online::RoomTally;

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

    /// The results that a room had before the game that stands at `status`.
    pub(super) fn before(tally: RoomTally, status: Status) -> Self {
        let Self { wins: [red, yellow], draws, first_player } = Self::default().with(status);
        let wins = [tally.red.saturating_sub(red), tally.yellow.saturating_sub(yellow)];
        Self { wins, draws: tally.draws.saturating_sub(draws), first_player }
    }

    pub(super) const fn with(mut self, status: Status) -> Self {
        match status {
            Status::Won(color) => self.wins[color.index()] = self.wins(color).saturating_add(1),
            Status::Draw => self.draws = self.draws.saturating_add(1),
            Status::Playing(_) => {}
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
