//! What the review of one of the player's games says of them.

use std::collections::BTreeMap;

use c4_ai::Outcome;
use c4_ai::coach::{Caution, MoveReview, Review, Slip};
use c4_core::{Game, Position, Rules, Threat};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::OwnGame;
use crate::course::repertoire;
use crate::played::OPENING;

/// A kind of fault. The plainest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the titles say it")]
pub enum Weakness {
    MissedWin,
    MissedBlock,
    MissedDiagonalBlock,
    GaveWin,
    AllowedCombination,
    MissedCombination,
    Finishing,
    Opening,
}

impl Weakness {
    /// Each, in that order.
    pub const ALL: [Self; 8] = [
        Self::MissedWin,
        Self::MissedBlock,
        Self::MissedDiagonalBlock,
        Self::GaveWin,
        Self::AllowedCombination,
        Self::MissedCombination,
        Self::Finishing,
        Self::Opening,
    ];

    /// Its name in files and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed_win",
            Self::MissedBlock => "missed_straight_block",
            Self::MissedDiagonalBlock => "missed_diagonal_block",
            Self::GaveWin => "gave_win",
            Self::AllowedCombination => "allowed_combination",
            Self::MissedCombination => "missed_combination",
            Self::Finishing => "finishing",
            Self::Opening => "opening",
        }
    }

    /// Its name in a list.
    pub const fn title(self) -> &'static str {
        match self {
            Self::MissedWin => "Missed wins",
            Self::MissedBlock => "Missed straight blocks",
            Self::MissedDiagonalBlock => "Missed diagonal blocks",
            Self::GaveWin => "Played under a threat",
            Self::AllowedCombination => "Walked into a trap",
            Self::MissedCombination => "Missed combinations",
            Self::Finishing => "Let a result go late",
            Self::Opening => "Went wrong early",
        }
    }

    /// How much one counts. An oversight gives a game away and is easy to mend, while even strong
    /// players go wrong early.
    pub(super) const fn weight(self) -> u32 {
        match self {
            Self::MissedWin | Self::MissedBlock | Self::MissedDiagonalBlock | Self::GaveWin => 10,
            Self::AllowedCombination | Self::MissedCombination => 6,
            Self::Finishing => 2,
            Self::Opening => 1,
        }
    }

    /// That of `fault`, which was made in `position`. An estimate shows none.
    fn of(fault: &MoveReview, position: &Position) -> Option<Self> {
        Some(match fault.slip() {
            Some(Slip::MissedWin) => Self::MissedWin,
            Some(Slip::MissedBlock)
                if is_diagonal(Caution::of(position, fault.column())?.threat()) =>
            {
                Self::MissedDiagonalBlock
            }
            Some(Slip::MissedBlock) => Self::MissedBlock,
            Some(Slip::GaveWin) => Self::GaveWin,
            Some(Slip::AllowedCombination) => Self::AllowedCombination,
            Some(_) => Self::MissedCombination,
            None if !fault.is_proven() => return None,
            None if fault.number() < OPENING => Self::Opening,
            None => Self::Finishing,
        })
    }
}

pub(crate) const fn is_diagonal(threat: Threat) -> bool {
    let [first, last] = threat.line().ends();
    first.column().index() != last.column().index() && first.row().index() != last.row().index()
}

/// How well the player did in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assessment {
    /// When it ended.
    pub(super) time: Timestamp,
    pub(super) accuracy: Option<u32>,
    /// By name, so that a kind of a later release is kept.
    faults: BTreeMap<String, u32>,
}

impl Assessment {
    pub(super) fn count(&self, weakness: Weakness) -> u32 {
        self.faults.get(weakness.name()).copied().unwrap_or(0)
    }
}

/// A position to play to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// The moves that lead to it.
    #[serde(flatten)]
    pub(crate) game: Game,
    /// Whether the side to move wins, and does not just draw.
    pub(crate) is_won: bool,
}

/// All that one game adds to the player's progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub(super) assessment: Assessment,
    /// Where they last let go a better result than they got.
    pub(super) spoiled: Option<Ending>,
    /// The positions of the repertoire that they got wrong, by their keys.
    pub(super) lapses: Vec<String>,
}

impl Findings {
    /// Those of `review`, which is of the game `own`.
    pub(crate) fn of(review: &Review, own: &OwnGame) -> Self {
        let before = |fault: &MoveReview| review.position_before(fault.number());
        let faults = review.faults().filter(|fault| fault.color() == own.color);
        let mut counts = BTreeMap::new();
        for weakness in faults.clone().filter_map(|fault| Weakness::of(fault, &before(fault)?)) {
            *counts.entry(weakness.name().to_owned()).or_default() += 1;
        }
        let errors = faults.filter(|fault| fault.grade().is_error() && fault.is_proven());
        let lapse = |fault| Some(repertoire::at(&before(fault)?)?.key.to_owned());
        let is_spoiled = |fault: &&MoveReview| {
            fault.number() >= OPENING
                && fault.best_verdict().outcome() > Some(own.outcome)
                // A win in one makes a puzzle, and no ending.
                && fault.slip() != Some(Slip::MissedWin)
        };
        let spoiled =
            errors.clone().rfind(is_spoiled).filter(|_| own.game.rules() == Rules::STANDARD);
        Self {
            assessment: Assessment {
                time: own.time,
                accuracy: review.accuracy(own.color),
                faults: counts,
            },
            spoiled: spoiled.map(|fault| Ending {
                game: own.before(fault.number()),
                is_won: fault.best_verdict().outcome() == Some(Outcome::Win),
            }),
            lapses: errors.filter_map(lapse).collect(),
        }
    }
}
