//! The class `Player`.

use c4_ai::{GameOver, Level};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::arguments::{self, Natural};
use crate::batch::Batch;
use crate::engine::Engine;
use crate::error::{memory_error, value_error};
use crate::position::Given;

/// A computer player: starter, beginner, novice, easy, medium, hard, expert or perfect.
///
/// With a seed it plays the same games on every machine. Only the last two levels have a table and
/// threads.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Player {
    level: Level,
    engine: Engine<Box<dyn c4_ai::Player + Send>>,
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
        let seed = arguments::seed(seed);
        let player = level.player_with(seed, arguments::solver(threads, table_mb));
        Ok(Self { level, engine: Engine::new(player.map_err(memory_error)?) })
    }

    /// The column to play. Expert and perfect keep to seconds; the others answer in a moment.
    #[pyo3(signature = (position, *, seconds = None))]
    fn choose(&self, py: Python<'_>, position: Given, seconds: Option<f64>) -> PyResult<usize> {
        let position = position.0.position();
        let choice = if self.level < Level::Expert {
            // These answer in a moment, and mostly sooner than a thread starts.
            let limits = arguments::limits(seconds)?;
            self.engine.run_here(py, |player| player.choose(position, &limits))?
        } else {
            self.engine.run(py, seconds, |player, limits| player.choose(position, limits))?
        };
        Ok(choice.map_err(value_error)?.column().index())
    }

    /// The column to play on each board, as an int64 array of shape (n,).
    ///
    /// The boards are as for Solver.scores, and seconds is for each of them.
    #[pyo3(signature = (boards, *, connect = Natural(4), seconds = None))]
    #[pyo3(text_signature = "($self, boards, *, connect=4, seconds=None)")]
    fn choices<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        connect: Natural,
        seconds: Option<f64>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (py, Batch { positions, .. }) = (boards.py(), Batch::read(boards, connect.0)?);
        let columns: Result<_, GameOver> = self.engine.run(py, seconds, |player, limits| {
            let wanted = positions.iter().take_while(|_| !limits.is_stopped());
            wanted
                .map(|position| Ok(player.choose(position, limits)?.column().index() as i64))
                .collect()
        })?;
        Ok(PyArray1::from_vec(py, columns.map_err(value_error)?))
    }
}
