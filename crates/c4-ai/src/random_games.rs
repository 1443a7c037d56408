//! Seeded random games of a given length, as positions to learn from or to test on.

use c4_core::{Column, Game, Position, Rules};

use crate::random::Random;

/// So many games in a row may come to a dead end before the length counts as out of reach.
const ATTEMPTS: usize = 10_000;

/// Random games of one length that are not yet over. A seed gives the same ones on every platform.
///
/// Each move is drawn evenly from those that do not end the game, so short games repeat. The
/// iterator goes on for ever, unless random play hardly ever gets that far.
///
/// ```
/// use c4_ai::RandomGames;
/// use c4_core::Rules;
///
/// for game in RandomGames::new(Rules::STANDARD, 20).seed(7).quiet(true).take(5) {
///     assert_eq!(game.position().ply(), 20);
///     assert!(!game.status().is_over());
/// }
/// assert_eq!(RandomGames::new(Rules::STANDARD, 42).next(), None);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RandomGames {
    rules: Rules,
    plies: usize,
    quiet: bool,
    random: Random,
}

impl RandomGames {
    /// Games of `plies` moves under `rules`, with seed 0.
    pub fn new(rules: Rules, plies: usize) -> Self {
        Self { rules, plies, quiet: false, random: Random::new(0) }
    }

    /// Sets the seed from which the games follow.
    pub fn seed(self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self }
    }

    /// Sets whether moves that let the opponent win at once are left out too. Without that, most
    /// late positions are won in one move.
    pub fn quiet(self, quiet: bool) -> Self {
        Self { quiet, ..self }
    }

    fn attempt(&mut self) -> Option<Game> {
        let mut game = Game::new(self.rules);
        for _ in 0..self.plies {
            let column = self.draw(game.position())?;
            game.play(column).ok()?;
        }
        Some(game)
    }

    fn draw(&mut self, position: &Position) -> Option<Column> {
        let mut untried = position.legal_columns();
        loop {
            let last = untried.len().checked_sub(1)?;
            let column = untried.get(self.random.up_to(last as u32) as usize)?;
            if position.after(column).is_ok_and(|next| self.allows(&next)) {
                return Some(column);
            }
            untried.remove(column);
        }
    }

    fn allows(&self, position: &Position) -> bool {
        let is_quiet = |mover| position.winning_columns(mover).is_empty();
        position.to_move().is_some_and(|mover| !self.quiet || is_quiet(mover))
    }
}

impl Iterator for RandomGames {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        if self.plies >= self.rules.cells() {
            return None;
        }
        (0..ATTEMPTS).find_map(|_| self.attempt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_quiet_games_never_leave_a_win() {
        let leaves_a_win = |game: Game| {
            game.positions().any(|position| {
                let mover = position.to_move().unwrap();
                position.legal_columns().iter().any(|column| position.would_win(column, mover))
            })
        };
        let games = RandomGames::new(Rules::STANDARD, 41);
        assert!(games.clone().take(20).any(leaves_a_win));
        assert_eq!(
            games.quiet(true).take(20).filter(|game| !leaves_a_win(game.clone())).count(),
            20
        );
    }

    #[test]
    fn the_seed_decides_the_games() {
        let first = |seed| RandomGames::new(Rules::STANDARD, 12).seed(seed).next().unwrap();
        assert_eq!(first(1), first(1));
        assert_ne!(first(1), first(2));
    }

    #[test]
    fn a_length_that_play_does_not_reach_gives_nothing() {
        assert_eq!(RandomGames::new(Rules::new(7, 6, 3).unwrap(), 41).quiet(true).next(), None);
    }
}
