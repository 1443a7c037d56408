#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
mod cell;
mod color;
mod column_set;
mod compact;
mod game;
#[doc(hidden)]
pub mod lines;
pub mod notation;
mod numbers;
pub mod perft;
mod position;
mod rules;
mod scan;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod threat;
mod variations;
mod winning_line;

pub use cell::{Cell, Column, Row};
pub use color::Color;
pub use column_set::{ColumnSet, ColumnSetIter};
pub use compact::{CompactPosition, Connect4, RulesMismatch, Word};
pub use game::Game;
pub use numbers::LengthError;
pub use position::{MoveError, Position, Status, UndoError};
pub use rules::{Rules, RulesError};
pub use setup::SetupError;
pub use threat::Threat;
pub use variations::Variations;
pub use winning_line::WinningLine;
