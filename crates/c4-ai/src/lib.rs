//! Computer players, an exact solver and a coach for Connect Four and Connect N.

mod bitboard;
mod book;
mod error;
#[doc(hidden)]
pub mod lab;
mod level;
mod limits;
mod player;
mod players;
mod random;
mod score;
mod series;
mod solver;
mod tactics;
#[cfg(test)]
mod testing;

pub use error::GameOver;
pub use level::{Level, ParseLevelError};
pub use limits::{Limits, Stop};
pub use player::{Choice, Player};
pub use players::Heuristic;
pub use score::{Bounds, Outcome, Score};
pub use series::{Series, SeriesError, Tally};
pub use solver::{BestMoves, Solver, SolverBuilder, TableError};
