//! The engine for a web page. `docs/libraries.md` says how to build and load it.
#![cfg(target_family = "wasm")]

use std::time::Duration;

use c4_ai::coach::Coach;
use c4_ai::{Level, Limits, Solver};
use wasm_bindgen::prelude::*;

fn within(milliseconds: u32) -> Limits {
    Limits::none().with_time(Duration::from_millis(milliseconds.into()))
}

/// The column that `level` plays, counted from 1.
#[wasm_bindgen]
pub fn choose(position: &str, level: &str, seed: u32, milliseconds: u32) -> Result<usize, JsError> {
    let mut player = level.parse::<Level>()?.player(seed.into());
    Ok(player.choose(&position.parse()?, &within(milliseconds))?.column().number())
}

/// The score for the side to move. It throws if the time runs out.
#[wasm_bindgen]
pub fn score(position: &str, milliseconds: u32) -> Result<i32, JsError> {
    Ok(Solver::new().exact_score(&position.parse()?, &within(milliseconds))?.get())
}

/// The grade of each move of a game.
#[wasm_bindgen]
pub fn grades(game: &str, milliseconds: u32) -> Result<Vec<String>, JsError> {
    let review = Coach::new().review(&game.parse()?, &within(milliseconds))?;
    Ok(review.moves().iter().map(|judged| judged.grade().name().to_owned()).collect())
}
