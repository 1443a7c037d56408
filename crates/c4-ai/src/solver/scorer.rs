//! Scoring many positions at once, a thread to each, with one table between them.

use c4_core::{Position, Rules};

use super::Solver;
use super::cpu::Cpu;
use super::meter::Meter;
use super::root::RootSearch;
use super::search::Context;
use super::span::Span;
use super::table::{Cache, Entries};
use crate::bitboard::{Standard, WithGeometry};
use crate::{Limits, Score};

/// One thread's part of a [`Solver`], for 7×6. It uses no book.
#[derive(Debug)]
pub struct Scorer<'a> {
    table: Entries<'a>,
    cache: &'a mut Cache,
    cpu: Cpu,
}

impl<'a> Scorer<'a> {
    /// One for each of the solver's threads.
    pub fn split(solver: &'a mut Solver) -> Vec<Self> {
        solver.adopt(Rules::STANDARD);
        let (table, cpu) = (solver.table.entries(), solver.cpu);
        solver.caches.iter_mut().map(|cache| Self { table, cache, cpu }).collect()
    }

    /// The score of an unfinished 7×6 position, and the nodes that it took.
    pub fn score(&mut self, position: &Position) -> (Score, u64) {
        let limits = Limits::none();
        let meter = Meter::new(&limits);
        let context = Context { table: self.table, meter: &meter, cpu: self.cpu };
        let caches = std::slice::from_mut(self.cache);
        let span = RootSearch { position, window: Span::ANY, context, caches }.run(Standard);
        (Score::new(span.lower), meter.spent())
    }
}
