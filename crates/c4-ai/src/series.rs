//! A series of games between two players.

use std::fmt;

use c4_core::{Color, Column, Game, MoveError, Rules, Status};

use crate::random::Random;
use crate::{Limits, Player};

/// A series of games between two players, with alternating colours and varied openings.
///
/// Each random opening is played twice, once from each side, so luck favours neither player.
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
    opening_moves: usize,
    limits: Limits,
}

impl Series {
    /// A series of 100 games under `rules`, with seed 0 and no limits.
    pub fn new(rules: Rules) -> Self {
        let opening_moves = rules.connect() - 1;
        Self { rules, games: 100, seed: 0, opening_moves, limits: Limits::none() }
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
    /// An opening is cut short before anyone could threaten to win.
    pub fn opening_moves(self, moves: usize) -> Self {
        Self { opening_moves: moves.min(2 * self.rules.connect() - 4), ..self }
    }

    /// Sets the limits of each move. Their [`Stop`](crate::Stop) ends the whole series early.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Plays the series, `first` starting as red, and counts the results for `first`.
    ///
    /// Pass `&mut player` to keep a player.
    ///
    /// # Errors
    ///
    /// [`SeriesError`] if a player chooses an illegal move, or none.
    pub fn play(&self, first: impl Player, second: impl Player) -> Result<Tally, SeriesError> {
        self.play_with(first, second, |_, _| {})
    }

    /// Like [`play`](Self::play), and calls `on_game` with each finished game and the tally so far.
    ///
    /// # Errors
    ///
    /// [`SeriesError`] if a player chooses an illegal move, or none.
    pub fn play_with(
        &self,
        mut first: impl Player,
        mut second: impl Player,
        mut on_game: impl FnMut(&Game, Tally),
    ) -> Result<Tally, SeriesError> {
        let mut random = Random::new(self.seed);
        let mut opening = Game::new(self.rules);
        let mut tally = Tally::default();
        for index in 0..self.games {
            let first_color = if index % 2 == 0 { Color::Red } else { Color::Yellow };
            if first_color == Color::Red {
                opening = self.opening(&mut random);
            }
            let mut game = opening.clone();
            while let Some(color) = game.position().to_move() {
                let player: &mut dyn Player =
                    if color == first_color { &mut first } else { &mut second };
                let choice = player.choose(game.position(), &self.limits);
                if self.limits.is_stopped() {
                    return Ok(tally);
                }
                let number = index + 1;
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

    fn opening(&self, random: &mut Random) -> Game {
        let mut game = Game::new(self.rules);
        for _ in 0..self.opening_moves {
            let columns: Vec<Column> = game.position().legal_moves().collect();
            if random.pick(&columns).is_none_or(|column| game.play(column).is_err()) {
                break;
            }
        }
        game
    }
}

/// The results of a [`Series`], for its first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Tally {
    fn record(&mut self, status: Status, color: Color) {
        match status {
            Status::Won(winner) if winner == color => self.wins += 1,
            Status::Won(_) => self.losses += 1,
            _ => self.draws += 1,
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
}

impl fmt::Display for Tally {
    /// Writes `12 won, 3 drawn, 5 lost (67.5%)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        write!(f, "{wins} won, {draws} drawn, {losses} lost ({:.1}%)", 100.0 * self.score())
    }
}

/// A player broke the rules during a [`Series`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    /// It chose a column that cannot be played.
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
    /// It said that the game was over when it was not.
    #[error("{color} chose no move in game {game}")]
    #[non_exhaustive]
    NoMove {
        /// The game's number, from 1.
        game: usize,
        /// The player's colour in that game.
        color: Color,
    },
}
