//! A table's memory: zeroed pages that cost nothing until they are touched.
#![allow(unsafe_code, reason = "a memory mapping is viewed as atomics")]

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// A block of words that threads may share.
#[derive(Debug)]
pub(crate) struct Memory(MmapRaw);

impl Memory {
    pub(crate) fn zeroed(bytes: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(bytes)?;
        // Look-ups are scattered, so with small pages each one misses the TLB too. The advice is
        // only a wish: the table works without it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is private, page-aligned, initialised, writable and lives as long as
        // `self`. While it is shared, it is reached through these atomics alone.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}
