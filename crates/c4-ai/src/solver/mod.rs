//! Exact scores on any board. `docs/engine.md` explains the method.

mod best;
mod builder;
mod by_column;
mod children;
mod columns;
mod each_column;
mod examine;
mod follow_up;
mod label;
mod node;
pub(crate) mod order;
mod prover;
mod rank;
mod root;
mod search;
mod span;
mod stack;
mod stores;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod threshold;
#[doc(hidden)]
pub(crate) mod training;

use c4_core::{Column, MoveError, Position, Rules};

use crate::book::Book;
use crate::cpu::Cpu;
use crate::meter::Meter;
use crate::{Bounds, GameOver, Limits, Outcome};
pub use best::BestMoves;
pub use builder::{SolverBuilder, TableError};
pub(crate) use follow_up::claimed_cells;
use order::Network;
use prover::Prover;
pub(crate) use rank::ranked_moves;
use span::Span;
use table::{Cache, Table};

/// Proves what positions are worth under perfect play, for any rules.
///
/// A solver remembers what it has proved, so keep one for a series of related positions. Every
/// method takes [`Limits`], and when one is reached returns what it has proved so far: never a
/// guess. Without limits, a large board can take longer than anyone will wait.
///
/// ```
/// use c4_ai::{Limits, Score, Solver};
/// use c4_core::Position;
///
/// let position: Position = "44455554221".parse()?;
/// let mut solver = Solver::new();
/// let bounds = solver.score(&position, &Limits::none())?;
/// assert_eq!(bounds.exact(), Some(Score::new(-15)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    table: Table,
    /// The rules of the positions in the table, if it has any.
    table_rules: Option<Rules>,
    /// One for each thread.
    caches: Vec<Cache>,
    book: Book<'static>,
    network: &'static Network,
    cpu: Cpu,
    nodes: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The size of the table unless [`SolverBuilder::table_mb`] sets another.
    pub const DEFAULT_TABLE_MB: usize = 64;

    /// The most threads that a solver uses.
    pub const MAX_THREADS: usize = 256;

    /// A solver with the default table, a thread for each core, and the opening book.
    ///
    /// Where memory is short the table is smaller, and as with any allocation, the process aborts
    /// if even the smallest cannot be had. [`Solver::builder`] reports an error instead.
    #[must_use]
    pub fn new() -> Self {
        let with_table = |megabytes| Self::builder().table_mb(megabytes).build();
        with_table(Self::DEFAULT_TABLE_MB).or_else(|_| with_table(1)).unwrap_or_else(|_| {
            std::alloc::handle_alloc_error(std::alloc::Layout::new::<[u8; 1 << 20]>())
        })
    }

    /// The default settings, to be changed.
    pub fn builder() -> SolverBuilder {
        SolverBuilder::default()
    }

    /// The score for the side to move. It is exact unless a limit was reached.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn score(&mut self, position: &Position, limits: &Limits) -> Result<Bounds, GameOver> {
        check_playing(position)?;
        Ok(self
            .metered(position, limits, |prover, meter| {
                prover.bound_score(position, Span::ANY, meter)
            })
            .into())
    }

    /// Who wins, or `None` if a limit was reached first. This is often quicker than the score.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn outcome(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Option<Outcome>, GameOver> {
        check_playing(position)?;
        let window = Span { lower: -1, upper: 1 };
        let span = self
            .metered(position, limits, |prover, meter| prover.bound_score(position, window, meter));
        Ok(Bounds::from(span).outcome())
    }

    /// The score that the side to move gets by playing `column`.
    ///
    /// # Errors
    ///
    /// If the move is not legal.
    pub fn column_score(
        &mut self,
        position: &Position,
        column: Column,
        limits: &Limits,
    ) -> Result<Bounds, MoveError> {
        let child = position.after(column)?;
        Ok(self
            .metered(position, limits, |prover, meter| {
                prover.bound_move_score(&child, Span::ANY, meter)
            })
            .into())
    }

    /// How many positions this solver has visited since it was made.
    #[must_use]
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How many threads share a hard search.
    #[must_use]
    pub fn threads(&self) -> usize {
        self.caches.len()
    }

    pub(crate) fn table_mb(&self) -> usize {
        self.table.megabytes()
    }

    /// Forgets all that has been proved, as the solver does by itself when the rules change. No
    /// score depends on this, but timings do, and so does how far a limited search gets.
    pub fn clear(&mut self) {
        self.table.clear();
        self.caches.iter_mut().for_each(Cache::clear);
        self.table_rules = None;
    }

    /// [`Self::column_score`], telling scores apart only within `window`: the search ends once the
    /// score is known to be at or beyond one of its ends. A window of `s − 1` to `s` asks whether
    /// the column reaches `s`, and one of a single score only recalls what is known.
    pub(crate) fn column_score_between(
        &mut self,
        position: &Position,
        column: Column,
        window: Bounds,
        limits: &Limits,
    ) -> Result<Bounds, MoveError> {
        let child = position.after(column)?;
        let window = Span { lower: window.lower().get(), upper: window.upper().get() };
        let span = self.metered(position, limits, |prover, meter| {
            prover.bound_move_score(&child, window, meter)
        });
        Ok(span.into())
    }

    /// Runs one public call about `position` on one budget.
    fn metered<T>(
        &mut self,
        position: &Position,
        limits: &Limits,
        call: impl FnOnce(&mut Prover, &Meter) -> T,
    ) -> T {
        let meter = Meter::new(limits);
        let result = call(&mut self.prover(position.rules()), &meter);
        self.nodes += meter.spent();
        result
    }

    /// All the threads, with the table made ready for positions under `rules`.
    fn prover(&mut self, rules: Rules) -> Prover<'_> {
        if self.table_rules.is_some_and(|old| old != rules) {
            self.clear();
        }
        self.table_rules = Some(rules);
        let Self { book, network, cpu, .. } = *self;
        Prover { table: self.table.entries(), caches: &mut self.caches, book, network, cpu }
    }
}

fn check_playing(position: &Position) -> Result<(), GameOver> {
    if position.status().is_over() { Err(GameOver) } else { Ok(()) }
}
