#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod board;
mod cell;
mod color;
mod game;
pub mod notation;
pub mod perft;
mod position;
mod rules;
mod scan;
#[cfg(feature = "serde")]
mod serialize;
mod setup;

pub use cell::{Cell, Column, Row};
pub use color::Color;
pub use game::Game;
pub use position::{MoveError, Position, Status};
pub use rules::{Rules, RulesError};
pub use setup::SetupError;
