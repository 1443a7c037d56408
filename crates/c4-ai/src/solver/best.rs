//! The best moves and the best line, at less cost than scoring every column.

use c4_core::{Column, Position};

use super::prover::{Prover, children};
use super::rank::ranked_by;
use super::span::Span;
use super::{Solver, check_playing};
use crate::meter::Meter;
use crate::{Bounds, GameOver, Limits, Score};

/// A position's score, and moves that are proved to get it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BestMoves {
    bounds: Bounds,
    columns: Vec<Column>,
}

impl BestMoves {
    /// What is proved of the position's score. It is exact unless a limit was reached.
    #[must_use]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// At least one column, from left to right, each proved to get the lower bound or better. If
    /// the bounds are exact these are best moves, though others may be as good.
    #[must_use]
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }
}

impl Solver {
    /// A best move, and any others already known to be as good.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn best_moves(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<BestMoves, GameOver> {
        check_playing(position)?;
        Ok(self.metered(position, limits, |prover, meter| prover.find_best(position, meter)))
    }

    /// The moves of perfect play by both sides, to the end of the game. If a limit is reached, it
    /// is the part that was proved by then, which may be no move at all.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn best_line(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Vec<Column>, GameOver> {
        check_playing(position)?;
        Ok(self
            .metered(position, limits, |prover, meter| prover.find_line(position.clone(), meter)))
    }

    /// Whether the legal move `column` gets `score` or better, if that can be proved. Asking that is
    /// several times cheaper than finding its own score.
    pub(crate) fn reaches(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
        limits: &Limits,
    ) -> Option<bool> {
        let window = Bounds::new(Score::new(score.get() - 1), score);
        self.column_score_between(position, column, window, limits).ok()?.reaches(score)
    }

    /// The first of `columns` that is proved to get `score` or better. Unlike
    /// [`Self::best_moves`], the answer does not depend on what the table holds.
    pub(crate) fn first_to_reach(
        &mut self,
        position: &Position,
        columns: &[Column],
        score: Score,
        limits: &Limits,
    ) -> Option<Column> {
        let window = Span { lower: score.get() - 1, upper: score.get() };
        self.metered(position, limits, |prover, meter| {
            prover.first_at_top(position, columns, window, meter)
        })
    }
}

impl Prover<'_> {
    fn find_best(&mut self, position: &Position, meter: &Meter) -> BestMoves {
        let span = self.bound_score(position, Span::ANY, meter);
        let proved = self.move_reaching(position, span.lower, meter);
        // A window of one score searches nothing.
        let floors: Vec<_> = children(position, position.legal_columns().iter())
            .map(|(column, child)| match proved {
                Some(best) if best == column => (column, span.lower),
                _ => (column, self.bound_move_score(&child, Span::exactly(0), meter).lower),
            })
            .collect();
        // This is below `span.lower` only if the budget ran out before the move was found.
        let lower = floors.iter().map(|&(_, floor)| floor).max().unwrap_or(span.lower);
        let best = floors.into_iter().filter(|&(_, floor)| floor == lower);
        let columns = best.map(|(column, _)| column).collect();
        BestMoves { bounds: Span { lower, ..span }.into(), columns }
    }

    fn find_line(&mut self, mut position: Position, meter: &Meter) -> Vec<Column> {
        let Span { lower: mut score, upper } = self.bound_score(&position, Span::ANY, meter);
        let mut line = Vec::new();
        if score == upper {
            while let Some(column) = self.move_reaching(&position, score, meter)
                && position.play(column).is_ok()
            {
                line.push(column);
                score = -score;
            }
        }
        line
    }

    /// A move that gets `score` or better, which the position is known to reach. There is none if
    /// the game is over or the budget runs out.
    fn move_reaching(&mut self, position: &Position, score: i32, meter: &Meter) -> Option<Column> {
        check_playing(position).ok()?;
        let ranked = ranked_by(self.network, position, score);
        // First recall, and only then search.
        let windows = [Span::exactly(score), Span { lower: score - 1, upper: score }];
        windows.into_iter().find_map(|window| self.first_at_top(position, &ranked, window, meter))
    }

    /// The first of `columns` that a search within `window` proves to reach its upper end.
    fn first_at_top(
        &mut self,
        position: &Position,
        columns: &[Column],
        window: Span,
        meter: &Meter,
    ) -> Option<Column> {
        children(position, columns.iter().copied())
            .find(|(_, child)| self.bound_move_score(child, window, meter).lower >= window.upper)
            .map(|(column, _)| column)
    }
}
