//! One table of a match: two contestants, who play a pair of games at a time.

use anyhow::Result;
use c4_ai::Limits;
use c4_ai::coach::Coach;
use c4_core::{Color, Game};

use super::referee::{self, Contestant, Played};

/// An opening, and the first player's colour in each game from it.
pub(super) struct Pair {
    /// From which the levels' random choices follow.
    pub(super) seed: u64,
    pub(super) opening: Game,
    /// Both, unless it is the last of an odd number of games.
    pub(super) colors: &'static [Color],
}

pub(super) struct Table {
    pub(super) contestants: [Contestant; 2],
    /// To judge the games.
    pub(super) coach: Option<Coach>,
}

impl Table {
    pub(super) fn play(&mut self, pair: &Pair) -> Result<Vec<Played>> {
        for (contestant, side) in self.contestants.iter_mut().zip(0..) {
            contestant.reseed(pair.seed.wrapping_add(side))?;
        }
        pair.colors.iter().map(|&color| self.play_game(pair.opening.clone(), color)).collect()
    }

    fn play_game(&mut self, opening: Game, color: Color) -> Result<Played> {
        let mut played = referee::play(&mut self.contestants, opening, color)?;
        if let Some(coach) = &mut self.coach {
            played.review = Some(coach.review(&played.after_opening(), &Limits::none())?);
        }
        Ok(played)
    }
}
