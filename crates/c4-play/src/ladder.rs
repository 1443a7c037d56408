//! Where the player stands among the levels: their rating, and when to offer another opponent.

use std::fmt;

use c4_ai::{Level, Outcome};
use c4_core::Rules;

use crate::played::Played;
use crate::rating::Glicko;
use crate::seat::Seat;

/// How many like results in a row earn an offer.
const RUN: usize = 3;

/// The player's results on one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// There is none where results do not count.
    pub(crate) rating: Option<Glicko>,
    /// The last result against a level, and how many in a row were like it.
    last: Option<(Level, Outcome)>,
    length: usize,
}

impl Ladder {
    /// That of a player who has yet to play there.
    pub(crate) fn new(rating: Glicko) -> Self {
        Self { rating: Some(rating), ..Self::default() }
    }

    /// The same after one more game. One that is not for the record leaves it as it is.
    #[must_use]
    pub(crate) fn with(mut self, game: &Played) -> Self {
        if let Some(opponent) = game.rated_against() {
            self.rating = self.rating.map(|rating| rating.after(opponent, game.outcome()));
        }
        if let (Seat::Computer(level), true) = (game.opponent, game.counts) {
            let last = Some((level, game.outcome()));
            (self.last, self.length) = (last, if last == self.last { self.length + 1 } else { 1 });
        }
        self
    }

    /// The level to offer for a game under `rules`, if the run of results is long enough and there is one.
    pub(crate) fn offer(self, rules: Rules) -> Option<LevelOffer> {
        let (level, outcome) = self.last.filter(|_| self.length >= RUN)?;
        let next = match outcome {
            Outcome::Win => level.stronger(),
            Outcome::Loss => level.weaker(),
            Outcome::Draw => None,
        };
        Some(LevelOffer { level: next?, from: level, games: self.length, rules })
    }
}

/// The next level up or down. [`Display`](fmt::Display) writes the offer as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelOffer {
    /// The level that is offered.
    pub level: Level,
    from: Level,
    games: usize,
    rules: Rules,
}

impl LevelOffer {
    /// Whether the level is a stronger one.
    pub fn is_step_up(self) -> bool {
        self.level > self.from
    }
}

impl fmt::Display for LevelOffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (from, level, games) =
            (self.from.title(self.rules), self.level.title(self.rules), self.games);
        if self.is_step_up() {
            write!(f, "That is {games} wins in a row against {from}. Ready for {level}?")
        } else {
            write!(f, "{from} has won {games} in a row. {level} would make a closer game.")
        }
    }
}

#[cfg(test)]
mod tests {
    use c4_core::Color;

    use super::*;
    use crate::saved::SavedGame;
    use crate::seat::Seats;

    /// The level offered after games that were won, lost, drawn, unfinished or not counted.
    fn offer(games: &[(Level, &str)]) -> Option<Level> {
        let game = |level, result| {
            let moves = match result {
                'd' => "547125662261271266215743771576315353334444",
                'u' => "44",
                _ => "1212121",
            };
            let color = if result == 'l' { Color::Yellow } else { Color::Red };
            let seats = Seats::human_as(color, Seat::Computer(level));
            SavedGame {
                counts: result != 'n',
                ..SavedGame::from_game(moves.parse().unwrap(), seats)
            }
        };
        let games = games
            .iter()
            .flat_map(|&(level, results)| results.chars().map(move |result| game(level, result)));
        Some(
            games
                .filter_map(|game| Played::of(&game, Default::default()))
                .fold(Ladder::default(), |ladder, game| ladder.with(&game))
                .offer(Rules::STANDARD)?
                .level,
        )
    }

    #[test]
    fn three_like_results_against_one_level_earn_an_offer() {
        for (games, offered) in [
            (&[(Level::Easy, "ww")][..], None),
            (&[(Level::Easy, "lwww")], Some(Level::Medium)),
            (&[(Level::Easy, "wlll")], Some(Level::Novice)),
            (&[(Level::Easy, "wuwnw")], Some(Level::Medium)),
            (&[(Level::Easy, "wwdw")], None),
            (&[(Level::Easy, "ddd")], None),
            (&[(Level::Easy, "ww"), (Level::Hard, "w")], None),
            (&[(Level::Perfect, "www")], None),
            (&[(Level::Starter, "lll")], None),
        ] {
            assert_eq!(offer(games), offered, "{games:?}");
        }
    }
}
