//! Many positions in one argument: an array of boards or of planes, a list, or an environment.

use c4_ai::GameOver;
use c4_core::{Position, Rules};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arrays::{self, Numbers};
use crate::environment::Environment;
use crate::error::{in_row, value_error};
use crate::position::Given;

/// Unfinished positions under one set of rules.
pub(crate) struct Batch {
    pub(crate) positions: Vec<Position>,
    pub(crate) rules: Rules,
}

impl Batch {
    pub(crate) fn read(boards: &Bound<'_, PyAny>, connect: usize) -> PyResult<Self> {
        if boards.is_instance_of::<PyString>() {
            return Err(value_error("a batch is an array or a list, not one text"));
        }
        let py = boards.py();
        if let Ok(environment) = boards.cast::<Environment>() {
            let positions = environment.get().snapshot(py)?.into_iter();
            return Self::check(py, positions.map(|it| with_line(it, connect)), Rules::STANDARD);
        }
        let holds_positions = boards.get_item(0).is_ok_and(|first| Given::fits(&first));
        if holds_positions || !boards.hasattr("shape")? {
            let positions = boards.try_iter()?.map(|item| read_item(&item?, connect));
            return Self::check(py, positions, Rules::STANDARD);
        }
        let array: Numbers = boards.extract()?;
        let array = array.as_array();
        let (&[_, rows, cols] | &[_, 2, rows, cols]) = array.shape() else {
            return Err(arrays::wrong_shape(
                "(n, rows, cols) or (n, 2, rows, cols)",
                array.shape(),
            ));
        };
        let positions = array.outer_iter().map(|board| arrays::read_either(board, connect));
        Self::check(py, positions, Rules::new(cols, rows, connect).map_err(value_error)?)
    }

    /// Refuses a bad row before any work is done. An empty batch has the `usual` rules.
    fn check(
        py: Python<'_>,
        rows: impl Iterator<Item = PyResult<Position>>,
        usual: Rules,
    ) -> PyResult<Self> {
        let mut first_rules = None;
        let mut check = |position: Position| {
            let (rules, first) = (position.rules(), *first_rules.get_or_insert(position.rules()));
            match position.to_move() {
                None => Err(value_error(GameOver)),
                Some(_) if rules == first => Ok(position),
                Some(_) => Err(value_error(format_args!("it is {rules}, but row 0 is {first}"))),
            }
        };
        let mut positions = Vec::new();
        for (row, position) in rows.enumerate() {
            positions.push(position.and_then(&mut check).map_err(|error| in_row(py, row, &error))?);
            py.check_signals()?;
        }
        Ok(Self { positions, rules: first_rules.unwrap_or(usual) })
    }
}

/// One item of a list: a position, its text, or its board or planes.
fn read_item(item: &Bound<'_, PyAny>, connect: usize) -> PyResult<Position> {
    if !Given::fits(item) && item.len().is_ok() {
        return arrays::read_either(item.extract::<Numbers>()?.as_array(), connect);
    }
    with_line(item.extract::<Given>()?.0.position().clone(), connect)
}

/// `position`, which brings its own rules, unless the caller has asked for another line.
fn with_line(position: Position, connect: usize) -> PyResult<Position> {
    let rules = position.rules();
    if ![Rules::STANDARD.connect(), rules.connect()].contains(&connect) {
        return Err(value_error(format_args!(
            "it is {rules}, and connect={connect} is for arrays only"
        )));
    }
    Ok(position)
}
