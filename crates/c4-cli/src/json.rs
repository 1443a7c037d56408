//! The part of the JSON output that every command shares.

use c4_core::notation::{self, Numbering};
use c4_core::{Game, Rules, Status};
use serde::Serialize;

/// The rules, the start if it is not the empty board, and the moves. Flatten it into an output.
#[derive(Serialize)]
pub(crate) struct GameJson<Move = usize> {
    #[serde(flatten)]
    rules: Rules,
    /// Present when columns count from 0, so that the output reads back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    zero_based: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Vec<String>>,
    moves: Vec<Move>,
}

impl GameJson {
    pub(crate) fn new(game: &Game, numbering: Numbering) -> Self {
        Self {
            rules: game.rules(),
            zero_based: numbering == Numbering::FromZero,
            start: (game.start().ply() > 0).then(|| notation::board_rows(game.start())),
            moves: game.moves().iter().map(|&column| numbering.number(column)).collect(),
        }
    }

    /// The same game with more said about each move.
    pub(crate) fn with_moves<Move>(self, moves: Vec<Move>) -> GameJson<Move> {
        GameJson { rules: self.rules, zero_based: self.zero_based, start: self.start, moves }
    }
}

/// The value of a `status` field.
pub(crate) const fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing(_) => "playing",
        Status::Won(_) => "won",
        Status::Draw => "draw",
    }
}
