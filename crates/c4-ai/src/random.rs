//! Seeded choices that come out the same on every platform.

/// A seeded generator. It draws only `u32`s, since a `usize` would differ with the pointer width.
#[derive(Clone, Debug)]
pub(crate) struct Random(fastrand::Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number from 0 to `max`, both included.
    pub(crate) fn up_to(&mut self, max: u32) -> u32 {
        self.0.u32(..=max)
    }

    /// So many numbers from 0 to `max`.
    pub(crate) fn several_up_to(&mut self, count: usize, max: u32) -> Vec<i32> {
        (0..count).map(|_| self.up_to(max).cast_signed()).collect()
    }

    /// True `percent` times in a hundred.
    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.0.u32(..100) < percent
    }

    /// One of `items`, or `None` if there is none.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let last = u32::try_from(items.len().checked_sub(1)?).unwrap_or(u32::MAX);
        items.get(self.up_to(last) as usize).copied()
    }
}
