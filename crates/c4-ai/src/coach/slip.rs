//! The errors that a person could have seen, whether or not they change the outcome.

use std::fmt;

use c4_core::{Column, Position};

use super::threat::threat_left;
use crate::survey::{Finding, Survey};
use crate::tactics::{can_win, loses_at_once, mover};
use crate::{Outcome, Score};

/// The most moves that a forced win can take and still be a combination.
pub(crate) const COMBINATION: usize = 4;
/// How many moves longer another defence must hold, for a quick loss to be a slip.
const LONGER_DEFENCE: i32 = 3;

/// An oversight within a few moves of a win, whatever the move's [`Grade`](super::Grade).
///
/// A move's slip is the first of these that holds, and a best move has none.
/// [`Display`](fmt::Display) writes `missed block`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slip {
    /// The mover could have won at once.
    MissedWin,
    /// It left open the opponent's one winning cell, where the block would not have lost at once.
    MissedBlock,
    /// It played under the opponent's winning cell, where another move would not have lost at once.
    GaveWin,
    /// The mover had a forced win in 2 to 4, and after this move has none within 4.
    MissedCombination,
    /// It loses in 2 to 4, where another move held at least three moves longer.
    AllowedCombination,
}

impl Slip {
    /// The name for programs, such as `missed_block`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed_win",
            Self::MissedBlock => "missed_block",
            Self::GaveWin => "gave_win",
            Self::MissedCombination => "missed_combination",
            Self::AllowedCombination => "allowed_combination",
        }
    }

    /// Whether it takes more than one move's sight to avoid.
    pub(super) const fn is_combination(self) -> bool {
        matches!(self, Self::MissedCombination | Self::AllowedCombination)
    }

    /// The slip that the proofs of `survey` show `played` to be.
    pub(super) fn of(survey: &Survey, played: Finding) -> Option<Self> {
        let position = survey.position();
        let (best, at_most) = (survey.bounds().lower(), played.bounds.upper());
        let combination = win_within(position, COMBINATION);
        if let Some(slip) = Self::at_a_glance(position, played.column) {
            Some(slip)
        } else if best >= combination && at_most < combination {
            Some(Self::MissedCombination)
        } else {
            let allowed = longer_defence(position, played).is_some_and(|longer| best >= longer);
            allowed.then_some(Self::AllowedCombination)
        }
    }

    /// The slip that the legal move `column` is, if it takes no search to see.
    pub(super) fn at_a_glance(position: &Position, column: Column) -> Option<Self> {
        let color = mover(position);
        if can_win(position) {
            return (!position.would_win(column, color)).then_some(Self::MissedWin);
        }
        let could_hold =
            || position.legal_columns().iter().any(|other| !loses_at_once(position, other));
        let is_on_top = threat_left(position, column)?.cell().column() == column;
        let slip = if is_on_top { Self::GaveWin } else { Self::MissedBlock };
        could_hold().then_some(slip)
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MissedWin => "missed win",
            Self::MissedBlock => "missed block",
            Self::GaveWin => "gave a win away",
            Self::MissedCombination => "missed combination",
            Self::AllowedCombination => "allowed a combination",
        })
    }
}

/// The score that another move must reach for `played` to be a slip, if that loses to a combination.
pub(super) fn longer_defence(position: &Position, played: Finding) -> Option<Score> {
    let at_most = played.bounds.upper();
    let longer = Score::new(at_most.get() + LONGER_DEFENCE).min(Score::DRAW);
    (at_most <= loss_within(position, COMBINATION)).then_some(longer)
}

/// The least score with which a move is no slip, mistake or blunder, where the `best` is known.
pub(super) fn pass_mark(position: &Position, best: Score) -> Score {
    match best.outcome() {
        Outcome::Win => {
            let marks = [1, COMBINATION].map(|moves| win_within(position, moves));
            marks.into_iter().find(|&mark| best >= mark).unwrap_or(Score::new(1))
        }
        Outcome::Draw => Score::DRAW,
        Outcome::Loss => {
            let much_sooner = Score::new(best.get() - LONGER_DEFENCE);
            let slip =
                much_sooner.min(loss_within(position, COMBINATION)).max(loss_within(position, 1));
            best.min(Score::new(slip.get() + 1))
        }
    }
}

/// The least score of a win by the side to move in at most `moves` of its own.
pub(crate) fn win_within(position: &Position, moves: usize) -> Score {
    Score::win_at(position.ply() + 2 * moves - 1, position.rules().cells()).max(Score::new(1))
}

/// The highest score of a loss by the side to move in at most `moves` of the opponent's.
pub(crate) fn loss_within(position: &Position, moves: usize) -> Score {
    -Score::win_at(position.ply() + 2 * moves, position.rules().cells()).max(Score::new(1))
}
