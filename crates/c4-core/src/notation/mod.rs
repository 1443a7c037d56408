//! Reading and writing positions in the forms that people bring.
//!
//! [`Reader`] recognises every form by itself, and `str::parse` is a reader with the defaults.
//!
//! | Form | Example | Written by |
//! |---|---|---|
//! | Moves | `4453`, `4, 4, 5, 3` | [`move_list`], or `Display` for [`Game`] |
//! | Solver link | `https://connect4.gamesolver.org/?pos=4453` | [`link`] |
//! | Picture | rows of `x`, `o` and `.`, top row first | `Display` for [`Position`], [`emoji`] |
//! | Words | `Column 4: red, yellow.` | [`words`] |
//! | UCI data set row | `b,b,b,b,b,b,x,o,b,…` | [`uci`] |
//! | Kaggle ConnectX (read with the `serde` feature) | `{"board":[0,0,…],"mark":1}` | [`kaggle`] |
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

mod caption;
mod error;
mod form;
#[cfg(feature = "serde")]
mod json;
mod kaggle;
mod moves;
mod picture;
mod reader;
mod svg;
mod text;
mod traits;
mod uci;
mod words;

pub use error::{ParseError, ParseErrorKind};
pub use form::{Form, spans_lines};
pub use kaggle::kaggle;
pub use moves::{Numbering, link, move_list};
#[cfg(feature = "serde")]
pub(crate) use picture::read_rows;
pub use picture::{board_rows, emoji};
pub use reader::Reader;
pub use svg::svg;
pub use text::strip_comment;
pub use uci::uci;
pub use words::words;
