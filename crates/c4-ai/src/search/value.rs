//! The scale on which the alpha-beta search compares positions.

use crate::survey::{MAX_GUESS, Value};
use crate::{Bounds, Score};

/// Beyond every value.
pub(super) const INFINITE: Value = 1 << 25;
/// The gap between wins of neighbouring lengths. A bonus below it cannot make a slow win look quick.
pub(super) const STEP: Value = 1 << 10;
const WIN: Value = 1 << 24;

/// The value of winning with move number `last_move` of the game. Counting from the game's start,
/// not from the root, lets the table hold it unchanged.
pub(super) const fn win_at(last_move: usize) -> Value {
    WIN - last_move as Value * STEP
}

/// The part of the game that one iteration sees completely.
#[derive(Clone, Copy, Debug)]
pub(super) struct Horizon {
    /// The discs on the board at the root.
    pub(super) ply: usize,
    /// Every forced win that ends by this move number is found.
    pub(super) last_move: usize,
    pub(super) cells: usize,
}

impl Horizon {
    /// What the value of a root move proves.
    ///
    /// A forced result is real, though a quicker one may hide beyond the horizon. A guess proves
    /// only that neither side wins before the horizon.
    pub(super) fn bounds(self, value: Value) -> Bounds {
        let beyond = self.last_move + 1;
        // The side to move makes the moves whose number is odd if `ply` is even.
        let mine_first = (beyond - self.ply) % 2 == 1;
        let upper = self.win_at(beyond + usize::from(!mine_first));
        let lower = -self.win_at(beyond + usize::from(mine_first));
        let forced = || self.win_at(((WIN - value.abs()) / STEP) as usize);
        match value {
            _ if value > MAX_GUESS => Bounds::new(forced(), upper.max(forced())),
            _ if value < -MAX_GUESS => Bounds::new(lower.min(-forced()), -forced()),
            _ => Bounds::new(lower, upper),
        }
    }

    /// What is proved of a root move that is worth `value` or less.
    pub(super) fn upper_bounds(self, value: Value) -> Bounds {
        Bounds::new(-self.win_at(self.ply + 2), self.bounds(value).upper())
    }

    fn win_at(self, last_move: usize) -> Score {
        if last_move > self.cells { Score::DRAW } else { Score::win_at(last_move, self.cells) }
    }
}
