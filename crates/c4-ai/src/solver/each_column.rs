//! Asking about every column, so that a hard one cannot use up a limit that easy ones need.

use c4_core::{Column, Position};

use super::prover::children;
use super::span::Span;
use super::{Solver, check_playing};
use crate::budget::Budget;
use crate::{Bounds, GameOver, Limits, Outcome};

/// The nodes of each column's first turn.
const FIRST_TURN: u64 = 4096;
/// How much longer each turn is than the last. An interrupted search leaves most of its work in the
/// table, and this bounds the cost of the rest.
const GROWTH: u64 = 4;

impl Solver {
    /// The score that the side to move gets by playing each legal column, from left to right.
    ///
    /// The limits are for all the columns together. Under a time or a node limit the columns take
    /// ever longer turns, so the easy ones are proved wherever they stand.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn column_scores(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<(Column, Bounds)>, GameOver> {
        self.bound_columns(position, Span::ANY, limits)
    }

    /// Like [`column_scores`](Self::column_scores), but only who wins, which is often quicker. A
    /// column has `None` if a limit was reached first.
    ///
    /// ```
    /// use c4_ai::{Limits, Outcome, Solver};
    ///
    /// let outcomes = Solver::new().column_outcomes(&"12121".parse()?, &Limits::none())?;
    /// assert!(outcomes[1..].iter().all(|&(_, outcome)| outcome == Some(Outcome::Loss)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn column_outcomes(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<(Column, Option<Outcome>)>, GameOver> {
        let columns = self.bound_columns(position, Span { lower: -1, upper: 1 }, limits)?;
        Ok(columns.into_iter().map(|(column, bounds)| (column, bounds.outcome())).collect())
    }

    /// Bounds each legal column's score as closely as `window` asks and `limits` allow.
    fn bound_columns(
        &mut self,
        position: &Position,
        window: Span,
        limits: &Limits,
    ) -> Result<Vec<(Column, Bounds)>, GameOver> {
        check_playing(position)?;
        let is_open = |span: Span| span.lower.max(window.lower) < span.upper.min(window.upper);
        let mut columns: Vec<_> = children(position, position.legal_columns().iter())
            .map(|(column, child)| (column, child, Span::ANY))
            .collect();
        let budget = Budget::new(limits.clone());
        let last_node = self.nodes.saturating_add(limits.nodes().unwrap_or(u64::MAX));
        let is_limited = limits.time().is_some() || limits.nodes().is_some();
        let mut turn = if is_limited { FIRST_TURN } else { u64::MAX };
        loop {
            for (_, child, span) in columns.iter_mut().filter(|(.., span)| is_open(*span)) {
                let nodes = turn.min(last_node.saturating_sub(self.nodes));
                let found =
                    self.metered(position, &budget.rest().with_nodes(nodes), |prover, meter| {
                        prover.bound_move_score(child, window, meter)
                    });
                *span = span.intersect(found);
            }
            let open = columns.iter().filter(|(.., span)| is_open(*span)).count();
            if open == 0 || budget.is_spent() || self.nodes >= last_node {
                return Ok(columns
                    .iter()
                    .map(|&(column, _, span)| (column, span.into()))
                    .collect());
            }
            turn = if open == 1 { u64::MAX } else { turn.saturating_mul(GROWTH) };
        }
    }
}

#[cfg(test)]
mod tests {
    use c4_core::Rules;
    use c4_core::notation::Reader;

    use super::*;

    fn solver() -> Solver {
        Solver::builder().table_mb(1).threads(1).build().unwrap()
    }

    fn position(rules: Rules, moves: &str) -> Position {
        Reader::new().with_rules(rules).read(moves).unwrap().position().clone()
    }

    #[test]
    fn a_hard_column_on_the_left_does_not_starve_the_others() {
        // Unless yellow plays in column 2 or 5 (or 1 or 6, too late), red makes an open three.
        let position = position(Rules::new(12, 9, 4).unwrap(), "3,12,4");
        let (mut solver, limits) = (solver(), Limits::none().with_nodes(200_000));
        let scores = solver.column_scores(&position, &limits).unwrap();
        assert!(scores[1].1.exact().is_none());
        assert!(scores[6..].iter().all(|(_, bounds)| bounds.exact().is_some()), "{scores:?}");
        assert!(solver.nodes() < 220_000);

        let outcomes = self::solver().column_outcomes(&position, &limits).unwrap();
        assert!(outcomes[6..].iter().all(|&(_, outcome)| outcome == Some(Outcome::Loss)));
    }

    #[test]
    fn taking_turns_changes_no_score() {
        let position = position(Rules::new(6, 5, 4).unwrap(), "3344");
        let ample = Limits::none().with_nodes(u64::MAX);
        let scores = solver().column_scores(&position, &Limits::none()).unwrap();
        assert_eq!(solver().column_scores(&position, &ample).as_ref(), Ok(&scores));
        let outcomes = scores.iter().map(|&(column, bounds)| (column, bounds.outcome()));
        assert_eq!(solver().column_outcomes(&position, &ample), Ok(outcomes.collect()));
    }
}
