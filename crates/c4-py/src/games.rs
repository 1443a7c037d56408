//! The function `random_positions`.

use c4_ai::{Limits, RandomGames};
use pyo3::prelude::*;

use crate::arguments::{self, Natural};
use crate::error::value_error;
use crate::interrupt;
use crate::position::Position;

/// A list of count unfinished positions, each after ply random moves. They may repeat.
///
/// With quiet, no move lets the opponent win at once. A seed gives the same list on every machine.
#[pyfunction]
#[pyo3(signature = (
    count, ply, *, seed = Natural(0), quiet = false,
    cols = Natural(7), rows = Natural(6), connect = Natural(4),
))]
#[pyo3(text_signature = "(count, ply, *, seed=0, quiet=False, cols=7, rows=6, connect=4)")]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub(crate) fn random_positions(
    py: Python<'_>,
    count: Natural,
    ply: Natural,
    seed: Natural<u64>,
    quiet: bool,
    cols: Natural,
    rows: Natural,
    connect: Natural,
) -> PyResult<Vec<Position>> {
    let (rules, Natural(ply)) = (arguments::rules(cols, rows, connect)?, ply);
    let games = RandomGames::new(rules, ply).seed(seed.0).quiet(quiet).take(count.0);
    let play = |limits: &Limits| games.take_while(|_| !limits.is_stopped()).map(Position).collect();
    let positions: Vec<_> = py.detach(|| interrupt::run(Limits::none(), play))?;
    if positions.len() < count.0 {
        return Err(value_error(format_args!("random games of {rules} end before ply {ply}")));
    }
    Ok(positions)
}
