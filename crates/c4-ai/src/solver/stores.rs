//! Where a thread keeps what it has proved.
//!
//! A look-up in the shared table waits on main memory for longer than two nodes take. Close to the
//! horizon, where nearly all nodes are, that is more than a hit saves. So results are kept by how
//! far the horizon is: in the shared table, in the thread's own cache, or not at all.

use super::node::Node;
use super::span::Span;
use super::table::{Cache, Entries};
use crate::bitboard::{Geometry, Word};

/// Up to this horizon, searching again is as quick as any look-up.
const MAX_UNKEPT_HORIZON: i32 = 5;

/// Up to this horizon the cache is used, on a board of seven columns or fewer.
const MAX_CACHED_HORIZON: i32 = 17;

/// Where the results of a node's moves are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tier {
    Nowhere,
    Cache,
    Table,
}

impl Tier {
    #[inline(always)]
    pub(super) fn of<G: Geometry>(geometry: &G, node: &Node<G::Word>) -> Self {
        // A wider board outgrows the cache in fewer moves.
        let fits_cache = node.horizon() * geometry.cols().max(7) as i32 <= 7 * MAX_CACHED_HORIZON;
        match node.horizon() {
            ..=MAX_UNKEPT_HORIZON => Self::Nowhere,
            _ if fits_cache => Self::Cache,
            _ => Self::Table,
        }
    }
}

/// One thread's access to both stores.
#[derive(Debug)]
pub(super) struct Stores<'a> {
    pub(super) table: Entries<'a>,
    pub(super) cache: &'a mut Cache,
    /// The entries that were put in the table since it last had the chance to grow.
    new_entries: usize,
}

impl<'a> Stores<'a> {
    pub(super) const fn new(table: Entries<'a>, cache: &'a mut Cache) -> Self {
        Self { table, cache, new_entries: 0 }
    }

    pub(super) fn let_table_grow<W: Word>(&mut self) {
        self.table.grow_for::<W>(std::mem::take(&mut self.new_entries));
    }

    /// Keeps `span`, which took `nodes` nodes to prove.
    #[inline(always)]
    pub(super) fn put<W: Word>(&mut self, tier: Tier, key: W, span: Span, nodes: u64) {
        match tier {
            Tier::Nowhere => {}
            Tier::Cache => self.cache.put(key, span),
            Tier::Table => {
                self.table.put(key, span, nodes);
                self.new_entries += 1;
            }
        }
    }
}
