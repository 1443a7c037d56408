//! The class `Player`.

use c4_ai::Level;
use pyo3::prelude::*;

use crate::arguments::{self, Natural};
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
        let seed = seed.map_or_else(|| fastrand::u64(..), |seed| seed.0);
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
}
