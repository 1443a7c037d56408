//! A series of games between two players.

mod elo;
mod openings;
mod tally;
#[cfg(test)]
mod tests;

use c4_core::{Color, Game, MoveError, Rules};

pub use elo::Elo;
pub use openings::{OpeningError, Openings};
pub use tally::Tally;

use crate::{Limits, Player};

/// A series of games between two players, with alternating colours and varied openings.
///
/// Each opening is played twice, once from each side, so luck favours neither player.
///
/// # Examples
///
/// ```
/// use c4_ai::{Level, Series};
/// use c4_core::Rules;
///
/// let series = Series::new(Rules::STANDARD).games(20).seed(7);
/// let tally = series.play(Level::Easy.player(1), Level::Beginner.player(2))?;
/// assert!(tally.wins() > tally.losses());
/// # Ok::<(), c4_ai::SeriesError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Series {
    rules: Rules,
    games: usize,
    seed: u64,
    openings: Openings,
    /// The first player's, and the second's.
    limits: [Limits; 2],
}

impl Series {
    /// A series of 100 games under `rules`, with seed 0 and no limits.
    pub fn new(rules: Rules) -> Self {
        let openings = Openings::short(rules.connect() - 1);
        Self { rules, games: 100, seed: 0, openings, limits: Default::default() }
    }

    /// Sets the number of games.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Sets the seed from which the openings follow.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many random moves open each game: by default one fewer than the winning length.
    ///
    /// An opening is cut short before anyone could threaten to win. For longer ones, see
    /// [`openings`](Self::openings).
    pub fn opening_moves(self, moves: usize) -> Self {
        let longest = 2 * self.rules.connect() - 4;
        self.openings(Openings::short(moves.min(longest)))
    }

    /// Sets where the games start, in place of [`opening_moves`](Self::opening_moves).
    pub fn openings(self, openings: Openings) -> Self {
        Self { openings, ..self }
    }

    /// Sets the limits of each move. Their [`Stop`](crate::Stop) ends the whole series early.
    pub fn limits(self, limits: Limits) -> Self {
        self.limits_each(limits.clone(), limits)
    }

    /// Like [`limits`](Self::limits), with other limits for the second player than for the first.
    pub fn limits_each(self, first: Limits, second: Limits) -> Self {
        Self { limits: [first, second], ..self }
    }

    /// Plays the series, `first` starting as red, and counts the results for `first`.
    ///
    /// Pass `&mut player` to keep a player.
    ///
    /// # Errors
    ///
    /// [`SeriesError`] if a player chooses an illegal move or none, or if there is no opening.
    pub fn play(&self, first: impl Player, second: impl Player) -> Result<Tally, SeriesError> {
        self.play_with(first, second, |_, _| {})
    }

    /// Like [`play`](Self::play), and calls `on_game` with each finished game and the tally so far.
    ///
    /// # Errors
    ///
    /// [`SeriesError`] if a player chooses an illegal move or none, or if there is no opening.
    pub fn play_with(
        &self,
        mut first: impl Player,
        mut second: impl Player,
        mut on_game: impl FnMut(&Game, Tally),
    ) -> Result<Tally, SeriesError> {
        let mut tally = Tally::default();
        for (start, number) in self.schedule().zip(1..) {
            let (mut game, first_color) = match start {
                Err(_) if self.is_stopped() => break,
                start => start?,
            };
            while let Some(color) = game.position().to_move() {
                let choice = if color == first_color {
                    first.choose(game.position(), &self.limits[0])
                } else {
                    second.choose(game.position(), &self.limits[1])
                };
                if self.is_stopped() {
                    return Ok(tally);
                }
                let choice = choice.map_err(|_| SeriesError::NoMove { game: number, color })?;
                game.play(choice.column()).map_err(|source| SeriesError::IllegalMove {
                    game: number,
                    color,
                    source,
                })?;
            }
            tally.record(game.position().status(), first_color);
            on_game(&game, tally);
        }
        Ok(tally)
    }

    /// Each game's opening and the first player's colour in it, for a referee of your own.
    ///
    /// An opening is made when it is asked for, and an error is the last item.
    ///
    /// ```
    /// use c4_ai::Series;
    /// use c4_core::{Color, Rules};
    ///
    /// let series = Series::new(Rules::STANDARD).games(2);
    /// let games = series.schedule().collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(games[0].0, games[1].0);
    /// assert_eq!((games[0].1, games[1].1), (Color::Red, Color::Yellow));
    /// # Ok::<(), c4_ai::OpeningError>(())
    /// ```
    pub fn schedule(&self) -> impl Iterator<Item = Result<(Game, Color), OpeningError>> {
        let from_both_sides = |opening: Result<Game, OpeningError>| match opening {
            Ok(game) => vec![Ok((game.clone(), Color::Red)), Ok((game, Color::Yellow))],
            Err(error) => vec![Err(error)],
        };
        let openings = self.openings.draw(self.rules, self.seed, &self.limits[0]);
        openings.flat_map(from_both_sides).take(self.games)
    }

    fn is_stopped(&self) -> bool {
        self.limits.iter().any(Limits::is_stopped)
    }
}

/// Why a [`Series`] could not be played to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    /// A player chose a column that cannot be played.
    #[error("{color} chose an illegal move in game {game}")]
    #[non_exhaustive]
    IllegalMove {
        /// The game's number, from 1.
        game: usize,
        /// The player's colour in that game.
        color: Color,
        /// Why the move is illegal.
        source: MoveError,
    },
    /// A player said that the game was over when it was not.
    #[error("{color} chose no move in game {game}")]
    #[non_exhaustive]
    NoMove {
        /// The game's number, from 1.
        game: usize,
        /// The player's colour in that game.
        color: Color,
    },
    /// There was no opening for a game.
    #[error(transparent)]
    Opening(#[from] OpeningError),
}
