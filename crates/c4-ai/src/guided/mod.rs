//! The search that the learned evaluation guides, on the boards that have one.
//!
//! It looks far along the likely lines and hardly at all along the others. So it proves nothing,
//! not even a win that it sees: it only gives a [`Survey`] its guesses.

mod root;
mod table;
#[cfg(all(test, feature = "networks"))]
mod tests;
mod tree;

use c4_core::Rules;

use crate::bitboard::dispatch_for_network;
use crate::memory::Memory;
use crate::network::shipped;
use crate::search::Focus;
use crate::survey::Survey;
use crate::{Limits, Solver};
use root::RootSearch;
use table::Table;

const WORDS_PER_MB: usize = 1 << 17;
/// About what one thread fills a megabyte of the table with.
const NODES_PER_MB: u128 = 250_000;
const MILLISECONDS_PER_MB: u128 = 50;

/// The guided search, with a table that is kept from one position to the next.
#[derive(Debug)]
pub(crate) struct Guide {
    threads: usize,
    table_mb: usize,
    /// Made by the first search under its rules.
    table: Option<(Rules, Memory)>,
    /// How much of it is in use, which only grows.
    used_mb: usize,
    searches: u8,
}

impl Guide {
    pub(crate) const fn new(threads: usize, table_mb: usize) -> Self {
        Self { threads, table_mb, table: None, used_mb: 1, searches: 0 }
    }

    /// With as many threads as `solver`, and a table a quarter the size of its own.
    pub(crate) fn beside(solver: &Solver) -> Self {
        Self::new(solver.threads(), solver.table_mb().div_ceil(4))
    }

    /// Replaces the guesses of the moves of `survey` whose outcome is open, if its rules have a
    /// network. Each column's value gets its one of `bonuses`.
    pub(crate) fn search(
        &mut self,
        survey: &mut Survey,
        focus: Focus,
        bonuses: &[i32],
        limits: &Limits,
    ) {
        let rules = survey.position().rules();
        let Some(network) = shipped(rules) else { return };
        self.table.take_if(|(old, _)| *old != rules);
        let (_, memory) = self.table.get_or_insert_with(|| (rules, Memory::at_most(self.table_mb)));
        self.searches = self.searches.wrapping_add(1);
        self.used_mb = self.used_mb.max(useful_mb(limits, self.threads));
        let words = memory.words();
        let words = &words[..words.len().min(self.used_mb.saturating_mul(WORDS_PER_MB))];
        let (table, threads) = (Table::new(words, self.searches), self.threads);
        let search = RootSearch { survey, focus, bonuses, limits, network, table, threads };
        dispatch_for_network(rules, search);
    }
}

/// The most table that a search can fill. Touching more for the first time could take all of a short
/// one's time. It grows in steps of four, since each step loses the entries.
fn useful_mb(limits: &Limits, threads: usize) -> usize {
    let by_time =
        limits.time().map(|time| time.as_millis() * threads as u128 / MILLISECONDS_PER_MB);
    let by_nodes = limits.nodes().map(|nodes| u128::from(nodes) / NODES_PER_MB);
    let needed = by_time.into_iter().chain(by_nodes).min().unwrap_or(u128::MAX);
    [2, 8, 32, 128].into_iter().find(|&size| size as u128 >= needed).unwrap_or(usize::MAX)
}
