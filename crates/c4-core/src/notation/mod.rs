//! Reading and writing positions in the forms that people bring.
//!
//! [`Reader`] recognises every form by itself, and `str::parse` is a reader with the defaults. It
//! keeps one rule: *text that could be part of the position or its rules is either used or
//! reported, never dropped.*
//!
//! | Form | Example | Written by |
//! |---|---|---|
//! | Moves | `4453`, `4, 4, 5, 3` | [`move_list`], or `Display` for [`Game`] |
//! | Letters and squares | `DDEC`, `1. d1, d2 2. e1, c1` | |
//! | Solver link | `https://connect4.gamesolver.org/?pos=4453` | [`link`] |
//! | Picture | rows of `x`, `o` and `.`, top row first | `Display` for [`Position`], [`emoji`] |
//! | Words | `Column 4: red, yellow.` | [`words`] |
//! | Array or grid of numbers | `[[0, 0, …], …, [0, 0, 2, 1, 1, 0, 0]]` | |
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

// `Reader::examine` takes five steps:
//
// 1. `stated` finds the rules that titles and comments give.
// 2. `shape` recognises how the text is laid out, and `form` what a single line is.
// 3. The form's own file reads the position, and hands back what it did not use as notes.
// 4. `notes` and `turn` use or report whatever in them could belong to the position.
// 5. `doubts` warns of signs that the position was meant otherwise.
mod doubts;
mod form;
mod notes;
mod reader;
mod shape;
mod stated;
mod turn;

// A file for each form.
mod array;
mod fen;
mod grid;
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

// What the forms share.
mod board;
mod caption;
mod error;
mod one_line;
mod text;
mod traits;
mod warning;

pub use array::Layout;
pub use error::{ParseError, ParseErrorKind};
pub use fen::fen;
pub use form::Form;
pub use kaggle::kaggle;
pub use link::link;
pub use moves::{Numbering, move_list};
#[cfg(feature = "serde")]
pub(crate) use picture::read_rows;
pub use picture::{Disc, board_rows, emoji};
pub use reader::Reader;
pub use shape::{Extent, spans_lines};
pub use svg::svg;
pub use text::strip_comment;
pub use uci::uci;
pub use warning::{Warning, WarningKind};
pub use words::words;
