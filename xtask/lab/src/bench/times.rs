//! Summaries of measured times. Each needs at least one.

use std::time::Duration;

/// The middle time, or the longer of the two in the middle.
pub(super) fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// For each of `percents`, the time that so many in a hundred are within.
pub(super) fn percentiles<const N: usize>(
    times: &mut [Duration],
    percents: [usize; N],
) -> [Duration; N] {
    times.sort();
    percents.map(|percent| times[(times.len() * percent).div_ceil(100) - 1])
}
