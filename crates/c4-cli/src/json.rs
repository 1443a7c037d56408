//! The part of the JSON output that every command shares.

use c4_ai::coach::Review;
use c4_core::notation::{self, Numbering};
use c4_core::{Game, Rules, Status};
use c4_play::course::openings::GameOpening;
use serde::Serialize;

/// The rules, and the start if it is not the empty board. Flatten it into an output.
#[derive(Serialize)]
pub(crate) struct StartJson {
    #[serde(flatten)]
    rules: Rules,
    /// Present when columns count from 0, so that the output reads back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    zero_based: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Vec<String>>,
}

impl StartJson {
    pub(crate) fn new(game: &Game, numbering: Numbering) -> Self {
        Self {
            rules: game.rules(),
            zero_based: numbering == Numbering::FromZero,
            start: (game.start().ply() > 0).then(|| notation::board_rows(game.start())),
        }
    }
}

/// A [`StartJson`] and the moves. Flatten it into an output.
#[derive(Serialize)]
pub(crate) struct GameJson {
    #[serde(flatten)]
    start: StartJson,
    moves: Vec<usize>,
}

impl GameJson {
    pub(crate) fn new(game: &Game, numbering: Numbering) -> Self {
        Self {
            start: StartJson::new(game, numbering),
            moves: game.moves().iter().map(|&column| numbering.number(column)).collect(),
        }
    }
}

#[derive(Serialize)]
struct ReviewJson<Fields> {
    #[serde(flatten)]
    start: StartJson,
    #[serde(flatten)]
    review: Fields,
    opening: Option<OpeningJson>,
}

#[derive(Serialize)]
struct OpeningJson {
    name: &'static str,
    left_at: Option<usize>,
}

/// A [`StartJson`] and the fields of `review`.
pub(crate) fn review_json(review: &Review, numbering: Numbering) -> impl Serialize {
    ReviewJson {
        start: StartJson::new(review.game(), numbering),
        review: review.numbered(numbering),
        opening: GameOpening::of(review.game())
            .map(|GameOpening { opening, left_at }| OpeningJson { name: opening.name(), left_at }),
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
