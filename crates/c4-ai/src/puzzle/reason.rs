//! Why a move is right.

use c4_core::{Column, Position};

use super::aim::Aim;
use super::prover::Prover;
use crate::Bounds;
use crate::appeal::natural_moves;
use crate::coach::{Explanation, Motif};
use crate::tactics::loses_at_once;

/// The coach's short reason for a right move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Reason {
    pub(super) explanation: Explanation,
    /// The wrong move that is explained, where the point of the right one is to avoid that.
    pub(super) instead: Option<Column>,
}

impl Reason {
    /// The reason for `column`, one of the `right` moves that achieve `aim`.
    pub(super) fn of(
        position: &Position,
        aim: Aim,
        column: Column,
        right: &[Column],
        prover: &mut Prover<'_>,
    ) -> Option<Self> {
        let bounds = match aim {
            Aim::WinIn(_) | Aim::Draw => aim.mark(position).into(),
            Aim::Win => prover.bounds(position, column),
            Aim::Survive(_) => Bounds::new(aim.mark(position), Aim::WinIn(1).mark(position)),
        };
        if let Some(explanation) = prover.praise(position, column, bounds) {
            return Some(Self { explanation, instead: None });
        }
        if !matches!(aim, Aim::Draw | Aim::Survive(_)) {
            return None;
        }
        let is_tempting =
            |other: &Column| !right.contains(other) && !loses_at_once(position, *other);
        let wrong = natural_moves(position).into_iter().find(is_tempting)?;
        let bounds = prover.bounds_of_miss(position, wrong, aim);
        let explanation = prover.refute(position, wrong, bounds)?;
        (explanation.motif().is_decisive() && explanation.motif() != Motif::SpoiledThreat)
            .then_some(Self { explanation, instead: Some(wrong) })
    }
}
