//! The memory of a table that threads share.

#[cfg(target_family = "wasm")]
mod heap;
#[cfg(not(target_family = "wasm"))]
mod mapped;

use std::alloc::{Layout, handle_alloc_error};

#[cfg(target_family = "wasm")]
pub(crate) use heap::Memory;
#[cfg(not(target_family = "wasm"))]
pub(crate) use mapped::Memory;

impl Memory {
    /// So many megabytes, or one where memory is short. As with any allocation, the process aborts
    /// if even that cannot be had.
    pub(crate) fn at_most(megabytes: usize) -> Self {
        let memory = Self::zeroed(megabytes << 20).or_else(|_| Self::zeroed(1 << 20));
        memory.unwrap_or_else(|_| handle_alloc_error(Layout::new::<[u8; 1 << 20]>()))
    }
}
