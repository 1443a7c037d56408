//! What a position is worth under perfect play.

use std::fmt;
use std::ops::Neg;

use c4_core::Position;

/// How the game ends under perfect play, for the side to move. A better outcome is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl Outcome {
    /// −1 for a loss, 0 for a draw and 1 for a win.
    #[must_use]
    pub const fn signum(self) -> i32 {
        self as i32 - 1
    }
}

impl Neg for Outcome {
    type Output = Self;

    /// The same outcome as the opponent sees it.
    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// The score of a win whose last disc leaves `spare` cells empty.
#[inline(always)]
pub(crate) const fn win_leaving(spare: i32) -> i32 {
    (spare + 2) / 2
}

/// The exact value of a position for the side to move: 0 is a draw, positive a win and negative
/// a loss.
///
/// If perfect play ends with move number *k* of the game, the size of the score is
/// ⌊(cells + 2 − *k*) / 2⌋. A quicker win and a later loss therefore score higher, and a score
/// stays the same, but for its sign, all along the best line.
///
/// ```
/// use c4_ai::{Outcome, Score};
/// use c4_core::Position;
///
/// let position: Position = "4455".parse()?;
/// let score = Score::new(18);
/// assert_eq!(score.outcome(), Outcome::Win);
/// assert_eq!(score.plies_to_end(&position), 3);
/// assert_eq!(score.moves_to_win(&position), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// The score of a drawn position.
    pub const DRAW: Self = Self(0);

    /// The score with the given number.
    #[must_use]
    pub const fn new(score: i32) -> Self {
        Self(score)
    }

    /// The score of whoever wins with move number `last_move` on a board of `cells` cells.
    pub(crate) const fn win_at(last_move: usize, cells: usize) -> Self {
        Self(win_leaving(cells as i32 - last_move as i32))
    }

    /// The score as a number.
    #[must_use]
    pub const fn get(self) -> i32 {
        self.0
    }

    /// Who wins.
    #[must_use]
    pub const fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// How many more discs perfect play drops from `position`, if this is its score.
    #[must_use]
    pub fn plies_to_end(self, position: &Position) -> usize {
        let empty = position.rules().cells() - position.ply();
        if self == Self::DRAW {
            return empty;
        }
        // Two lengths share each score. A win of the side to move has the odd one.
        let spare = (self.0.unsigned_abs() as usize - 1).saturating_mul(2);
        let longer = empty.saturating_sub(spare);
        if (longer % 2 == 1) == (self.0 > 0) { longer } else { longer.saturating_sub(1) }
    }

    /// How many of its own moves the winner, whichever side that is, needs from `position`, if
    /// this is its score. A draw has no winner.
    #[must_use]
    pub fn moves_to_win(self, position: &Position) -> Option<usize> {
        (self != Self::DRAW).then(|| self.plies_to_end(position).div_ceil(2))
    }
}

impl Neg for Score {
    type Output = Self;

    /// The same score as the opponent sees it.
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl From<Score> for i32 {
    fn from(score: Score) -> Self {
        score.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What has been proved of a [`Score`]: it lies from [`lower`](Self::lower) to
/// [`upper`](Self::upper), both included. A finished search gives equal ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    lower: Score,
    upper: Score,
}

impl Bounds {
    pub(crate) const fn new(lower: Score, upper: Score) -> Self {
        debug_assert!(lower.0 <= upper.0);
        Self { lower, upper }
    }

    /// Whether the score is `score` or better, if that is proved either way.
    pub(crate) fn reaches(self, score: Score) -> Option<bool> {
        (self.lower >= score || self.upper < score).then_some(self.lower >= score)
    }

    /// The side to move gets at least this.
    #[must_use]
    pub const fn lower(self) -> Score {
        self.lower
    }

    /// The side to move gets at most this.
    #[must_use]
    pub const fn upper(self) -> Score {
        self.upper
    }

    /// The score, if it is proved.
    #[must_use]
    pub fn exact(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Who wins, if that is proved. It often is before the exact score.
    #[must_use]
    pub fn outcome(self) -> Option<Outcome> {
        (self.lower.outcome() == self.upper.outcome()).then_some(self.lower.outcome())
    }

    /// Whether `score` is still possible.
    #[must_use]
    pub fn contains(self, score: Score) -> bool {
        (self.lower..=self.upper).contains(&score)
    }
}

impl From<Score> for Bounds {
    fn from(score: Score) -> Self {
        Self::new(score, score)
    }
}

impl Neg for Bounds {
    type Output = Self;

    /// The same bounds as the opponent sees them.
    fn neg(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }
}

impl fmt::Display for Bounds {
    /// The score alone if it is exact, and otherwise a range such as `-2 to 5`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{} to {}", self.lower, self.upper)),
        }
    }
}
