//! The engine's board: one bit a cell, generic over a [`Geometry`].
//!
//! Columns lie one after another, bottom cell first. Above each is at least one guard bit that
//! never holds a disc: it stops a line from wrapping into the next column, and absorbs the carry
//! of column-wise arithmetic. Where the word has room a column takes a whole byte, so that
//! mirroring is a byte swap. The bit numbers on 7×6:
//!
//! ```text
//!   6 14 22 30 38 46 54   guards
//! +---------------------+
//! | 5 13 21 29 37 45 53 |
//! | 4 12 20 28 36 44 52 |
//! | 3 11 19 27 35 43 51 |
//! | 2 10 18 26 34 42 50 |
//! | 1  9 17 25 33 41 49 |
//! | 0  8 16 24 32 40 48 |
//! +---------------------+
//! ```
//!
//! Lines are found by the same code as in `c4-core`'s compact position.

mod bits;
mod board;
mod geometry;
#[cfg(test)]
mod tests;
mod wide;
mod word;

use c4_core::Rules;

#[cfg(test)]
pub(crate) use bits::MIX;
pub(crate) use bits::{Bits, Vector, Word};
pub(crate) use board::Board;
pub(crate) use geometry::{Geometry, Runtime, Standard};
pub(crate) use wide::{Wide, Widest};

/// Whether work is compiled for more than the three geometries that it needs. The page would
/// rather be small.
const SPECIALISES: bool = !cfg!(c4_page);

/// Work that is written once for every geometry: a closure with a type parameter.
pub(crate) trait WithGeometry {
    type Output;

    fn run<G: Geometry>(self, geometry: G) -> Self::Output;
}

/// Runs `work` on a geometry that holds a board of `rules`.
pub(crate) fn dispatch<T: WithGeometry>(rules: Rules, work: T) -> T::Output {
    if rules == Rules::STANDARD {
        work.run(Standard)
    } else if SPECIALISES && let Some(geometry) = Runtime::<u64>::new(rules) {
        work.run(geometry)
    } else {
        dispatch_coarsely(rules, work)
    }
}

/// Runs `work` on the fastest of the geometries that learn their size at run time. It is compiled
/// more often than for [`dispatch`], which pays for the solver's search alone.
pub(crate) fn dispatch_finely<T: WithGeometry>(rules: Rules, work: T) -> T::Output {
    if SPECIALISES && let Some(geometry) = Runtime::<u64, true>::new(rules) {
        work.run(geometry)
    } else if SPECIALISES && let Some(geometry) = Runtime::<u64>::new(rules) {
        work.run(geometry)
    } else {
        dispatch_for_network(rules, work)
    }
}

/// The same for the boards with a network, none of which is small.
pub(crate) fn dispatch_for_network<T: WithGeometry>(rules: Rules, work: T) -> T::Output {
    if SPECIALISES && let Some(geometry) = Runtime::<Wide<2>, true>::new(rules) {
        work.run(geometry)
    } else if SPECIALISES
        && Runtime::<Wide<2>>::new(rules).is_none()
        && let Some(geometry) = Runtime::<Wide<3>>::new(rules)
    {
        work.run(geometry)
    } else {
        dispatch_coarsely(rules, work)
    }
}

fn dispatch_coarsely<T: WithGeometry>(rules: Rules, work: T) -> T::Output {
    match Runtime::<Wide<2>>::new(rules) {
        Some(geometry) => work.run(geometry),
        None => work.run(widest(rules)),
    }
}

/// The geometry that holds any board, for work that is not worth compiling more than once.
pub(crate) fn widest(rules: Rules) -> Runtime<Widest> {
    Runtime::new(rules).expect("the widest word holds the largest board")
}
