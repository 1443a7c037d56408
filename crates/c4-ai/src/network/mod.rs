//! The evaluation that c4 taught itself, for boards that are too large to solve.

mod evaluator;
pub(crate) mod file;
mod inputs;
pub(crate) mod self_play;
mod shipped;
mod successor;
#[cfg(test)]
mod tests;
pub(crate) mod weights;

pub(crate) use evaluator::Evaluator;
pub use shipped::learned_rules;
pub(crate) use shipped::shipped;
pub(crate) use successor::{Successor, WIN};
pub(crate) use weights::Network;
