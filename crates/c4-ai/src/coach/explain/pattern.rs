//! What decides a game, as it stands on the board.

use c4_core::{Color, Column, Position, Threat};

use super::Motif;
use super::follow_up::FollowUp;
use crate::coach::threat::playable_threats;
use crate::tactics::{above, can_win};

/// Why the side that has just moved will win, or at least not lose.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pattern {
    /// Two or more playable threats, from left to right.
    Fork(Vec<Threat>),
    /// A threat, and another just above it.
    Stack([Threat; 2]),
    /// Every move is under one of these threats.
    NoSafeMove(Vec<Threat>),
    /// With best play the opponent runs out of safe moves, and loses by playing under `threat`.
    Waiting {
        threat: Threat,
        /// The opponent's own threats, which do not save it.
        rivals: Vec<Threat>,
    },
    FollowUp(FollowUp),
}

impl Pattern {
    /// The pattern by which the side that has just moved wins with its next move, if it does.
    pub(super) fn unstoppable(position: &Position) -> Option<Self> {
        let winner = position.to_move()?.opponent();
        if can_win(position) {
            return None;
        }
        let playable = playable_threats(position, winner);
        let over = |column| threat_over(position, column, winner);
        match playable[..] {
            [] => position
                .legal_columns()
                .iter()
                .map(over)
                .collect::<Option<_>>()
                .map(Self::NoSafeMove),
            [lower] => Some(Self::Stack([lower, over(lower.cell().column())?])),
            _ => Some(Self::Fork(playable)),
        }
    }

    pub(super) fn motif(&self) -> Motif {
        match self {
            Self::Fork(threats) if is_open_line(threats) => Motif::OpenThree,
            Self::Fork(_) => Motif::DoubleThreat,
            Self::Stack(_) => Motif::StackedThreats,
            Self::Waiting { threat, .. } if threat.is_timely() && threat.is_odd() => {
                Motif::OddThreat
            }
            Self::Waiting { threat, .. } if threat.is_timely() => Motif::EvenThreat,
            Self::NoSafeMove(_) | Self::Waiting { .. } => Motif::NoSafeMove,
            Self::FollowUp(_) => Motif::FollowUp,
        }
    }

    /// The threats of which it is made.
    pub(super) fn threats(&self) -> Vec<Threat> {
        match self {
            Self::Fork(threats) | Self::NoSafeMove(threats) => threats.clone(),
            Self::Stack(threats) => threats.to_vec(),
            Self::Waiting { threat, rivals } => [&[*threat], &rivals[..]].concat(),
            Self::FollowUp(proof) => proof.threat.into_iter().collect(),
        }
    }
}

/// The threat of `color` that a disc in `column` would make playable.
pub(super) fn threat_over(position: &Position, column: Column, color: Color) -> Option<Threat> {
    Threat::at(position, above(position.landing(column)?)?, color)
}

/// Whether `threats` are the two ends of one unbroken run of discs.
fn is_open_line(threats: &[Threat]) -> bool {
    let [left, right] = threats else { return false };
    left.line().ends()[0] == left.cell()
        && left.line().cells().skip(1).chain([right.cell()]).eq(right.line().cells())
}
