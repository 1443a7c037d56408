//! Choosing a solver's table size, threads and book.

use std::num::NonZero;
use std::{io, thread};

use super::Solver;
use super::order::Network;
use super::table::{Cache, Table};
use crate::book::Book;
use crate::cpu::Cpu;

/// The settings of a [`Solver`].
///
/// ```
/// let solver = c4_ai::Solver::builder().table_mb(16).threads(1).book(false).build()?;
/// assert_eq!(solver.threads(), 1);
/// # Ok::<(), c4_ai::TableError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct SolverBuilder {
    table_mb: usize,
    threads: usize,
    book: bool,
}

impl Default for SolverBuilder {
    fn default() -> Self {
        Self { table_mb: Solver::DEFAULT_TABLE_MB, threads: 0, book: true }
    }
}

impl SolverBuilder {
    /// The size of the transposition table in units of 2^20 bytes, at least 1. Memory is taken
    /// from the system as the table fills.
    pub fn table_mb(self, table_mb: usize) -> Self {
        Self { table_mb, ..self }
    }

    /// How many threads share a hard search, up to [`Solver::MAX_THREADS`]. The default, 0, is
    /// one for each core. Scores do not depend on this.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether to use the opening book for 7×6, which is the default. Without the crate's `book`
    /// feature there is none to use.
    pub fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// Makes the solver.
    ///
    /// # Errors
    ///
    /// If the system will not give the table its memory.
    pub fn build(self) -> Result<Solver, TableError> {
        let megabytes = self.table_mb;
        let table = Table::new(megabytes).map_err(|cause| TableError { megabytes, cause })?;
        let threads = match self.threads {
            0 => thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads,
        };
        Ok(Solver {
            table,
            table_rules: None,
            caches: (0..threads.min(Solver::MAX_THREADS)).map(|_| Cache::new()).collect(),
            book: Book::shipped().filter(|_| self.book).unwrap_or(Book::EMPTY),
            network: Network::embedded(),
            cpu: Cpu::detect(),
            nodes: 0,
        })
    }
}

/// The memory for a solver's table could not be had.
#[derive(Debug, thiserror::Error)]
#[error("cannot get {megabytes} MB of memory for the solver's table")]
pub struct TableError {
    megabytes: usize,
    #[source]
    cause: io::Error,
}
