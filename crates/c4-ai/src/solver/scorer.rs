//! Scoring the book's positions, a thread to each, with one table between them.

use c4_core::{Position, Rules};

use super::Solver;
use super::meter::Meter;
use super::prover::Prover;
use super::span::Span;
use crate::book::Book;
use crate::{Limits, Score};

/// One thread's part of a [`Solver`], for 7×6. It uses no book.
#[derive(Debug)]
pub struct Scorer<'a>(Prover<'a>);

impl<'a> Scorer<'a> {
    /// One for each of the solver's threads.
    pub fn split(solver: &'a mut Solver) -> Vec<Self> {
        let prover = Prover { book: Book::EMPTY, ..solver.prover(Rules::STANDARD) };
        prover.split(Solver::MAX_THREADS).map(Self).collect()
    }

    /// The score of an unfinished 7×6 position, and the nodes that it took.
    pub fn score(&mut self, position: &Position) -> (Score, u64) {
        let limits = Limits::none();
        let meter = Meter::new(&limits);
        let span = self.0.bound_score(position, Span::ANY, &meter);
        (Score::new(span.lower), meter.spent())
    }
}
