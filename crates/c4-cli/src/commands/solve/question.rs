//! What is asked about each position.

use anyhow::Result;
use c4_ai::{Limits, Outcome, Solver};
use c4_core::Position;
use c4_core::notation::Numbering;
use c4_play::words::ColumnRange;

use crate::input::{Claims, FULL_COLUMN};
use crate::timed_out::{Range, TimedOut};

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Question {
    /// Only say who wins: -1, 0 or 1
    #[arg(short, long)]
    pub(super) weak: bool,
    /// Score each column, with -1000 for a full one
    #[arg(short, long)]
    pub(super) all: bool,
}

impl Question {
    /// The scores that a line must have to be checked.
    pub(super) const fn claims(self) -> Claims {
        if self.all { Claims::EachColumn } else { Claims::One }
    }

    /// Whether our `answer` bears out the `claimed` scores. A weak one bears out their signs.
    pub(super) fn confirms(self, answer: &[i32], claimed: &[i32]) -> bool {
        let reduce =
            |&score: &i32| if self.weak && score != FULL_COLUMN { score.signum() } else { score };
        claimed.iter().map(reduce).eq(answer.iter().copied())
    }

    /// The score, or one for each column. The error is a [`TimedOut`] if any is not proved.
    pub(super) fn answer(
        self,
        solver: &mut Solver,
        position: &Position,
        limits: &Limits,
        numbering: Numbering,
    ) -> Result<Vec<i32>> {
        if !self.all {
            let bounds = if self.weak {
                sign(solver.outcome(position, limits)?)
            } else {
                solver.score(position, limits)?.into()
            };
            return Ok(vec![bounds.exact().ok_or(TimedOut::Position { bounds })?]);
        }
        let mut column_bounds = vec![None; position.rules().cols()];
        if self.weak {
            for (column, outcome) in solver.column_outcomes(position, limits)? {
                column_bounds[column.index()] = Some(sign(outcome));
            }
        } else {
            for (column, bounds) in solver.column_scores(position, limits)? {
                column_bounds[column.index()] = Some(bounds.into());
            }
        }
        let scores: Option<_> = proved_scores(&column_bounds).collect();
        let first = ColumnRange::of(position.rules(), numbering).first;
        Ok(scores.ok_or(TimedOut::Columns { column_bounds, first })?)
    }
}

/// Each column's score, where that is proved or the column is full.
pub(super) fn proved_scores(columns: &[Option<Range>]) -> impl Iterator<Item = Option<i32>> {
    columns.iter().map(|range| range.as_ref().map_or(Some(FULL_COLUMN), Range::exact))
}

fn sign(outcome: Option<Outcome>) -> Range {
    Range(outcome.map_or(-1..=1, |outcome| outcome.signum()..=outcome.signum()))
}
