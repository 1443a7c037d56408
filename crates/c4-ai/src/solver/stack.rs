//! Room on the call stack for a search, which recurses once for each empty cell.
//!
//! On the largest board that takes most of a megabyte, and ten without optimisation: more than a
//! caller's thread can be expected to have. So a deep search runs on a thread that is made for it.

use std::thread;

use super::node::Node;
use crate::threads::join;

/// The most that a search may need and still run on the caller's stack. Every board that fits 64
/// bits is within it.
const MAX_BORROWED: usize = 640 << 10;

/// For whatever is on a thread's stack besides the recursion.
const MARGIN: usize = 2 << 20;

/// More bytes than the recursion from `node` takes, even without optimisation.
const fn needed<W>(node: &Node<W>) -> usize {
    // Unoptimised, every step of the vector code on a wide word has a place of its own.
    let kernel = if cfg!(debug_assertions) && size_of::<W>() > 8 { 2 << 20 } else { 0 };
    kernel + node.empty_count as usize * (2048 + 512 * size_of::<W>())
}

/// A thread with room to search `node`.
pub(super) fn thread_for<W>(node: &Node<W>) -> thread::Builder {
    thread::Builder::new().stack_size(needed(node) + MARGIN)
}

/// Runs `search`, a search of `node`, where it has room. If the system has no thread to give, the
/// caller's has to do.
pub(super) fn with_room_for<W, T: Send>(node: &Node<W>, mut search: impl FnMut() -> T + Send) -> T {
    if needed(node) <= MAX_BORROWED {
        return search();
    }
    thread::scope(|scope| thread_for(node).spawn_scoped(scope, &mut search).map(join))
        .unwrap_or_else(|_| search())
}
