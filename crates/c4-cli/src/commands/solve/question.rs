//! What is asked about each position.

use std::time::{Duration, Instant};

use anyhow::Result;
use c4_ai::{GameOver, Limits, Solver};
use c4_core::{Column, Position, Status};
use c4_play::input::{Claims, FULL_COLUMN};

use crate::batch::TimedOut;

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

    pub(super) fn answer(
        self,
        solver: &mut Solver,
        position: &Position,
        timeout: Option<Duration>,
    ) -> Result<Vec<i32>> {
        position.to_move().ok_or(GameOver)?;
        let mut search = Search { solver, started: Instant::now(), timeout, weak: self.weak };
        if !self.all {
            return Ok(vec![search.position(position)?]);
        }
        let mut scores = vec![FULL_COLUMN; position.rules().cols()];
        if self.weak {
            for column in position.legal_moves() {
                scores[column.index()] = search.column_outcome(position, column)?;
            }
        } else {
            let limits = search.limits();
            for (column, bounds) in search.solver.column_scores(position, &limits)? {
                scores[column.index()] = bounds.exact().ok_or(TimedOut::Unproved)?.get();
            }
        }
        Ok(scores)
    }
}

/// The work on one position, all of it within one timeout.
struct Search<'a> {
    solver: &'a mut Solver,
    started: Instant,
    timeout: Option<Duration>,
    weak: bool,
}

impl Search<'_> {
    fn limits(&self) -> Limits {
        let left = self.timeout.map(|timeout| timeout.saturating_sub(self.started.elapsed()));
        left.map_or_else(Limits::none, |left| Limits::none().with_time(left))
    }

    fn position(&mut self, position: &Position) -> Result<i32> {
        let limits = self.limits();
        if self.weak {
            return Ok(self.solver.outcome(position, &limits)?.ok_or(TimedOut::Unproved)?.signum());
        }
        let bounds = self.solver.score(position, &limits)?;
        let timed_out = TimedOut::Between(bounds.lower().get(), bounds.upper().get());
        Ok(bounds.exact().ok_or(timed_out)?.get())
    }

    fn column_outcome(&mut self, position: &Position, column: Column) -> Result<i32> {
        let next = position.after(column)?;
        Ok(match next.status() {
            Status::Won(_) => 1,
            Status::Draw => 0,
            Status::Playing(_) => -self.position(&next)?,
        })
    }
}
