//! The trait that every computer player implements.

use c4_core::{Column, Position};

use crate::{GameOver, Limits};

/// Something that chooses moves: one of the [`Level`](crate::Level)s, or a player of your own.
///
/// # Examples
///
/// ```
/// use c4_ai::{Choice, GameOver, Limits, Player};
/// use c4_core::{Position, Rules};
///
/// struct Leftmost;
///
/// impl Player for Leftmost {
///     fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, GameOver> {
///         position.legal_columns().iter().next().map(Choice::new).ok_or(GameOver)
///     }
/// }
///
/// let choice = Leftmost.choose(&Position::new(Rules::STANDARD), &Limits::none())?;
/// assert_eq!(choice.column().number(), 1);
/// # Ok::<(), GameOver>(())
/// ```
pub trait Player {
    /// Chooses a legal move for the side to move.
    ///
    /// A player that reaches one of the `limits`, or is stopped, still answers, with the best
    /// move it has found so far.
    ///
    /// # Errors
    ///
    /// [`GameOver`] if the game has ended.
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver>;
}

impl<P: Player + ?Sized> Player for &mut P {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        (**self).choose(position, limits)
    }
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
        (**self).choose(position, limits)
    }
}

/// The move that a [`Player`] chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    column: Column,
    proven: bool,
}

impl Choice {
    /// A move that the player believes in, without proof.
    #[must_use]
    pub const fn new(column: Column) -> Self {
        Self { column, proven: false }
    }

    /// A move that is proved to keep the best outcome that the position allows.
    #[must_use]
    pub const fn proven(column: Column) -> Self {
        Self { column, proven: true }
    }

    /// The column to play.
    #[must_use]
    pub const fn column(self) -> Column {
        self.column
    }

    /// Whether the player has proved that no other move has a better outcome.
    #[must_use]
    pub const fn is_proven(self) -> bool {
        self.proven
    }
}

impl From<Column> for Choice {
    fn from(column: Column) -> Self {
        Self::new(column)
    }
}
