//! The trait that every computer player implements.

use c4_core::{Column, Position};

use crate::{GameOver, Limits, Opinion};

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

/// The move that a [`Player`] chose, and what its search made of the position.
///
/// ```
/// use c4_ai::{AlphaBeta, Limits, Player, Score};
///
/// let choice = AlphaBeta::new(1).choose(&"4455".parse()?, &Limits::none())?;
/// let opinion = choice.opinion().expect("it searches");
/// assert_eq!(opinion.bounds().exact(), Some(Score::new(18)));
/// assert_eq!(opinion.line()[0], choice.column());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    column: Column,
    proven: bool,
    opinion: Option<Opinion>,
}

impl Choice {
    /// A move that the player believes in, without proof.
    #[must_use]
    pub const fn new(column: Column) -> Self {
        Self { column, proven: false, opinion: None }
    }

    /// A move that is proved to keep the best outcome that the position allows.
    #[must_use]
    pub const fn proven(column: Column) -> Self {
        Self { column, proven: true, opinion: None }
    }

    /// The first move of the line of `opinion`.
    pub(crate) fn of(opinion: Opinion, proven: bool) -> Self {
        Self { column: opinion.line[0], proven, opinion: Some(opinion) }
    }

    /// The column to play.
    #[must_use]
    pub const fn column(&self) -> Column {
        self.column
    }

    /// Whether the player has proved that no other move has a better outcome.
    #[must_use]
    pub const fn is_proven(&self) -> bool {
        self.proven
    }

    /// The score and the expected line, which begins with this move. The levels below
    /// [`Medium`](crate::Level::Medium) do not search, and have none.
    #[must_use]
    pub const fn opinion(&self) -> Option<&Opinion> {
        self.opinion.as_ref()
    }
}

impl From<Column> for Choice {
    fn from(column: Column) -> Self {
        Self::new(column)
    }
}
