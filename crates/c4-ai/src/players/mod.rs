//! The computer players behind the levels.

mod alpha_beta;
mod careless;
mod expert;
mod heuristic;
mod perfect;
#[cfg(test)]
mod tests;

pub use alpha_beta::AlphaBeta;
pub(crate) use alpha_beta::Capped;
pub(crate) use careless::Careless;
pub(crate) use expert::Expert;
pub use heuristic::Heuristic;
pub use perfect::Perfect;
