//! The class `Player`, and the games that the library plays by itself.

use std::sync::Mutex;

use c4_ai::{Choice, GameOver, Level, Limits, RandomGames, Series};
use c4_core::Column;
use pyo3::prelude::*;

use crate::error::{Natural, value_error};
use crate::position::{self, Given, Position};
use crate::{solver, work};

/// A computer player: starter, beginner, novice, easy, medium, hard, expert or perfect.
///
/// With a seed it plays the same games on every machine. Only the last two levels have a table and
/// threads.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Player {
    level: Level,
    player: Mutex<Box<dyn c4_ai::Player + Send>>,
}

#[pymethods]
impl Player {
    #[new]
    #[pyo3(signature = (level = "medium", seed = None, *, threads = Natural(0), table_mb = Natural(64)))]
    #[pyo3(text_signature = "(level='medium', seed=None, *, threads=0, table_mb=64)")]
    fn new(
        level: &str,
        seed: Option<Natural<u64>>,
        threads: Natural,
        table_mb: Natural,
    ) -> PyResult<Self> {
        let level: Level = level.parse().map_err(value_error)?;
        let seed = seed.map_or_else(|| fastrand::u64(..), |seed| seed.0);
        let player = level.player_with(seed, solver::builder(threads, table_mb));
        Ok(Self { level, player: Mutex::new(player.map_err(solver::memory_error)?) })
    }

    /// The column to play. Expert and perfect keep to seconds; the others answer in a moment.
    #[pyo3(signature = (position, *, seconds = None))]
    fn choose(&self, py: Python<'_>, position: Given, seconds: Option<f64>) -> PyResult<usize> {
        let position = position.0.position();
        let choose = |limits: &Limits| work::turn(&self.player).choose(position, limits);
        let choice = if self.level < Level::Expert {
            // These answer in a moment, and mostly sooner than a thread starts.
            let limits = work::limits(seconds)?;
            py.detach(|| choose(&limits))
        } else {
            work::run(py, seconds, choose)?
        };
        Ok(choice.map_err(value_error)?.column().index())
    }
}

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
    let (rules, Natural(ply)) = (position::rules(cols, rows, connect)?, ply);
    let games = RandomGames::new(rules, ply).seed(seed.0).quiet(quiet).take(count.0);
    let positions: Vec<_> = work::run(py, None, |limits| {
        games.take_while(|_| !limits.is_stopped()).map(Position).collect()
    })?;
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
