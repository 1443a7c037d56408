#![doc = include_str!("../README.md")]

mod appeal;
mod bitboard;
mod book;
mod budget;
mod chances;
mod clock;
pub mod coach;
mod cpu;
mod data;
mod error;
mod guided;
#[doc(hidden)]
pub mod lab;
mod level;
mod limits;
mod matched;
mod memory;
mod meter;
mod monitor;
mod network;
mod opinion;
mod player;
mod players;
mod puzzle;
mod random;
mod random_games;
mod score;
mod search;
mod series;
mod solver;
mod survey;
mod tactics;
#[cfg(test)]
mod testing;
mod threads;

pub use chances::Chances;
pub use error::{GameOver, Stopped, Unsolved};
pub use level::{Level, ParseLevelError};
pub use limits::{Limits, Stop};
pub use matched::Matched;
pub use monitor::Monitor;
pub use opinion::Opinion;
pub use player::{Choice, Player};
pub use players::{AlphaBeta, Heuristic, Perfect};
pub use puzzle::{Feedback, ParseThemeError, Puzzle, PuzzleError, PuzzleMaker, PuzzleStep, Theme};
pub use random_games::RandomGames;
pub use score::{Bounds, Outcome, Score};
pub use series::{Elo, OpeningError, Openings, Series, SeriesError, Tally};
pub use solver::{BestMoves, Solver, SolverBuilder, TableError};
