//! Kaggle's replays: a list of steps, each with what every agent saw and did.

use serde_json::Value;

use super::board::read_flat;
use crate::Game;
use crate::notation::{ParseError, Reader};

/// The game, with each move taken from what it changed on the board.
///
/// The actions alone would not do: the waiting agent has one too, and a game may end on a bad one.
pub(super) fn read(reader: &Reader, steps: &[Value]) -> Result<Game, ParseError> {
    let mut game: Option<Game> = None;
    for (number, step) in steps.iter().enumerate() {
        let fault = |what| ParseError::syntax(format_args!("step {number} {what}"));
        let agents = step.as_array().ok_or_else(|| fault("is not a list of agents"))?;
        let cells = agents.iter().find_map(|agent| agent["observation"]["board"].as_array());
        let board = read_flat(reader, cells.ok_or_else(|| fault("has no board"))?)?;
        let game = game.get_or_insert_with(|| board.clone().into());
        let before = game.position();
        if *before == board {
            continue;
        }
        let column = before
            .legal_columns()
            .iter()
            .find(|&column| before.after(column).is_ok_and(|after| after == board))
            .ok_or_else(|| fault("has a board that no move leads to"))?;
        let action = agents.get(before.ply() % 2).and_then(|mover| mover["action"].as_u64());
        if action.is_some_and(|action| action != column.index() as u64) {
            return Err(fault("has an action that does not lead to its board"));
        }
        game.play(column)?;
    }
    game.ok_or_else(|| ParseError::syntax("there are no steps"))
}
