//! Reading and writing positions in the forms that people bring.
//!
//! [`Reader`] tells the forms apart, and `str::parse` is a reader with the defaults. It keeps one
//! rule: *it gives exactly the position that was written, or refuses and names the cause.*
//!
//! | Form | Example | Written by |
//! |---|---|---|
//! | Moves | `4453`, `4, 4, 5, 3` | [`move_list`], or `Display` for [`Game`] |
//! | Letters and squares | `DDEC`, `1. d1, d2 2. e1, c1` | |
//! | Solver link | `https://connect4.gamesolver.org/?pos=4453` | [`link`] |
//! | Picture | rows of `x`, `o` and `.`, top row first | `Display` for [`Position`], [`emoji`] |
//! | Words | `Column 4: red, yellow.` | [`words`] |
//! | Array | `[[0, 0, …], …, [0, 0, 2, 1, 1, 0, 0]]` | |
//! | FEN | `7/7/7/7/3y3/2yrr2 r 3` | [`fen`] |
//! | UCI data set row | `b,b,b,b,b,b,x,o,b,…` | [`uci`] |
//! | Kaggle ConnectX, OpenSpiel (read with the `serde` feature) | `{"board":[0,0,…],"mark":1}` | [`kaggle`] |
//! | JSON (with the `serde` feature) | `{"cols":7,"rows":6,"connect":4,"moves":[4]}` | `Serialize` |
//!
//! [`svg`] draws a picture to share.
//!
//! ```
//! use c4_core::{Position, notation};
//!
//! let position: Position = "4453".parse()?;
//! assert_eq!(notation::board_rows(&position)[5], "..oxx..");
//! assert_eq!(notation::uci(&position).parse::<Position>()?, position);
//! # Ok::<(), notation::ParseError>(())
//! ```
//!
//! [`Game`]: crate::Game
//! [`Position`]: crate::Position

// Each group uses only the groups above it.

// What the forms share.
mod cells;
mod error;
mod note;
mod terms;
mod text;

// A file for each form, with its parser and its writer.
mod array;
mod fen;
#[cfg(feature = "serde")]
mod json;
mod kaggle;
mod letters;
mod link;
mod moves;
mod picture;
mod svg;
mod uci;
mod words;

// Picking the form, and reading a text.
mod form;
mod reader;
mod traits;

pub use error::{ParseError, ParseErrorKind};
pub use fen::fen;
pub use form::Form;
pub use kaggle::kaggle;
pub use link::link;
pub use moves::move_list;
pub use note::is_rules;
pub use picture::{board_rows, emoji};
pub use reader::Reader;
pub use svg::svg;
pub use terms::{Layout, Numbering};
pub use text::strip_comment;
pub use uci::uci;
pub use words::words;
