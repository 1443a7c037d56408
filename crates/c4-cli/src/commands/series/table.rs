//! One table of a match: two contestants, who play a pair of games at a time.

use anyhow::Result;
use c4_ai::Limits;
use c4_ai::coach::Coach;
use c4_core::{Color, Game, Rules};
use c4_online::LONGEST_NAME;
use c4_play::Name;

use super::clock::Time;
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
    /// At the start of each game.
    pub(super) time: Time,
    /// To judge the games.
    pub(super) coach: Option<Coach>,
}

impl Table {
    /// Greets the engines, and numbers two that have one name.
    pub(super) fn introduce(&mut self, rules: Rules, knows_rules: bool) -> Result<()> {
        let mut engines: Vec<_> =
            self.contestants.iter_mut().filter_map(Contestant::engine).collect();
        engines.iter_mut().try_for_each(|engine| engine.introduce(rules, knows_rules))?;
        if let [first, second] = &mut engines[..]
            && let Some(name) = first.name.clone().filter(|_| first.name == second.name)
        {
            let stem: String = name.as_str().chars().take(LONGEST_NAME - " (1)".len()).collect();
            [first.name, second.name] =
                [1, 2].map(|number| Name::new(&format!("{stem} ({number})")));
        }
        Ok(())
    }

    pub(super) fn play(&mut self, pair: &Pair) -> Result<Vec<Played>> {
        for (contestant, side) in self.contestants.iter_mut().zip(0..) {
            contestant.reseed(pair.seed.wrapping_add(side))?;
        }
        pair.colors.iter().map(|&color| self.play_game(pair.opening.clone(), color)).collect()
    }

    fn play_game(&mut self, opening: Game, color: Color) -> Result<Played> {
        let mut played = referee::play(&mut self.contestants, opening, color, self.time);
        if let Some(coach) = &mut self.coach {
            played.review = Some(coach.review(&played.after_opening(), &Limits::none())?);
        }
        Ok(played)
    }
}
