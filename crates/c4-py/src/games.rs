//! The games that the library plays by itself: random ones, and those of an agent against perfect.

use c4_ai::{Choice, GameOver, Level, Limits, RandomGames, Series};
use c4_core::Column;
use pyo3::prelude::*;

use crate::arguments::{self, Natural};
use crate::error::value_error;
use crate::interrupt;
use crate::position::{Given, Position};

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

/// The wins, draws and losses of agent against perfect, under the rules of the position like.
#[pyfunction]
pub(crate) fn play_perfect(
    py: Python<'_>,
    agent: Py<PyAny>,
    like: Given,
    games: Natural,
    seed: Natural<u64>,
) -> PyResult<(usize, usize, usize)> {
    let series = Series::new(like.0.rules()).games(games.0).seed(seed.0);
    let mut agent = Agent { function: agent, error: None };
    let tally = py.detach(|| series.play(&mut agent, Level::Perfect.player(seed.0)));
    let tally = tally.map_err(|error| agent.error.unwrap_or_else(|| value_error(error)))?;
    Ok((tally.wins(), tally.draws(), tally.losses()))
}

/// A Python function as a player. If it raises an exception, that is kept and the series ends.
struct Agent {
    function: Py<PyAny>,
    error: Option<PyErr>,
}

impl c4_ai::Player for Agent {
    fn choose(&mut self, position: &c4_core::Position, _: &Limits) -> Result<Choice, GameOver> {
        let position = Position(position.clone().into());
        match Python::attach(|py| self.function.call1(py, (position,))?.extract(py)) {
            Ok(index) => Column::from_index(index).map(Choice::new).ok_or(GameOver),
            Err(error) => {
                self.error = Some(error);
                Err(GameOver)
            }
        }
    }
}
