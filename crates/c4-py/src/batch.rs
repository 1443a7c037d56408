//! Many positions in one argument: an array of boards, or a list.

use c4_ai::GameOver;
use c4_core::{Position, Rules};
use numpy::ndarray::Ix3;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arrays;
use crate::error::{in_row, value_error};
use crate::position::Given;

/// Unfinished positions under one set of rules.
pub(crate) struct Batch {
    pub(crate) positions: Vec<Position>,
    pub(crate) cols: usize,
}

impl Batch {
    pub(crate) fn read(boards: &Bound<'_, PyAny>, connect: usize) -> PyResult<Self> {
        if boards.is_instance_of::<PyString>() {
            return Err(value_error("a batch is an array or a list, not one text"));
        }
        let holds_positions = boards.get_item(0).is_ok_and(|first| Given::fits(&first));
        if holds_positions || !boards.hasattr("shape")? {
            let positions = boards.try_iter()?.map(|item| read_item(&item?, connect));
            Self::check(boards.py(), positions, Rules::STANDARD.cols())
        } else {
            let array = arrays::numbers::<Ix3>(boards, "(n, rows, cols)")?;
            let array = array.as_array();
            let positions = array.outer_iter().map(|board| arrays::read(board, connect));
            Self::check(boards.py(), positions, array.dim().2)
        }
    }

    /// Refuses a bad row before any work is done. An empty batch is `usual_cols` wide.
    fn check(
        py: Python<'_>,
        rows: impl Iterator<Item = PyResult<Position>>,
        usual_cols: usize,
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
        Ok(Self { positions, cols: first_rules.map_or(usual_cols, Rules::cols) })
    }
}

/// One item of a list: a position, its text, or a board of numbers.
fn read_item(item: &Bound<'_, PyAny>, connect: usize) -> PyResult<Position> {
    if !Given::fits(item) && item.len().is_ok() {
        return arrays::read(arrays::numbers(item, "(rows, cols)")?.as_array(), connect);
    }
    let position = item.extract::<Given>()?.0.position().clone();
    let rules = position.rules();
    if ![Rules::STANDARD.connect(), rules.connect()].contains(&connect) {
        return Err(value_error(format_args!(
            "it is {rules}, and connect={connect} is for arrays only"
        )));
    }
    Ok(position)
}
