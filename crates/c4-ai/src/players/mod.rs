//! The computer players behind the levels.

mod alpha_beta;
mod beginner;
mod heuristic;
mod perfect;
#[cfg(test)]
mod tests;

pub use alpha_beta::AlphaBeta;
pub(crate) use alpha_beta::Capped;
pub(crate) use beginner::Beginner;
pub use heuristic::Heuristic;
pub use perfect::Perfect;
