//! A table's memory in WebAssembly, which has no pages to map.

use std::io;
use std::sync::atomic::AtomicU64;

/// A block of words that threads may share.
#[derive(Debug)]
pub(crate) struct Memory(Vec<AtomicU64>);

impl Memory {
    pub(crate) fn zeroed(bytes: usize) -> io::Result<Self> {
        let mut words = Vec::new();
        words.try_reserve_exact(bytes / 8)?;
        words.resize_with(bytes / 8, AtomicU64::default);
        Ok(Self(words))
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[AtomicU64] {
        &self.0
    }
}
