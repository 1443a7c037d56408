//! Writing Kaggle ConnectX observations, which needs no `serde`. `json` reads them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Color, Position};

/// The position as a Kaggle ConnectX observation, with the size of the board.
///
/// `board` has the top row first, with 0 for an empty cell, 1 for red and 2 for yellow; `mark` is
/// the side to move.
pub fn kaggle(position: &Position) -> String {
    let rules = position.rules();
    let mark = |disc: Option<Color>| disc.map_or("0", |color| ["1", "2"][color.index()]);
    format!(
        r#"{{"board":[{}],"mark":{},"columns":{},"rows":{},"inarow":{}}}"#,
        position.rows_from_top().flatten().map(mark).collect::<Vec<_>>().join(","),
        mark(Some(Color::at_ply(position.ply()))),
        rules.cols(),
        rules.rows(),
        rules.connect(),
    )
}
