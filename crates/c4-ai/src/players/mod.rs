//! The computer players behind the levels.

mod beginner;
mod heuristic;

pub(crate) use beginner::Beginner;
pub use heuristic::Heuristic;
