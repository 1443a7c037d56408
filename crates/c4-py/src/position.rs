//! The class `Position`.

use std::hash::{Hash, Hasher};

use c4_core::notation::{self, Numbering, ParseErrorKind, Reader};
use c4_core::{Color, Column, Game, MoveError};
use numpy::{IntoPyArray, PyArray2, PyArray3};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::arguments::{self, Natural};
use crate::arrays::{self, Numbers};
use crate::error::value_error;

/// A position, which never changes. It is read from any notation that c4 knows, such as "4453".
///
/// In text, columns count from 1 unless zero_based is set. As integers they always count from 0.
/// The players are 1, who begins, and 2. Positions are equal when their rules and discs are.
#[pyclass(module = "c4", frozen, eq, hash)]
pub(crate) struct Position(pub(crate) Game);

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.0.position() == other.0.position()
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.position().hash(state);
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text = "", *, cols = None, rows = None, connect = None, zero_based = false))]
    fn new(
        text: &str,
        cols: Option<Natural>,
        rows: Option<Natural>,
        connect: Option<Natural>,
        zero_based: bool,
    ) -> PyResult<Self> {
        let reader = Reader::new();
        let reader = if zero_based { reader.with_numbering(Numbering::FromZero) } else { reader };
        let reader = cols.iter().fold(reader, |reader, cols| reader.with_cols(cols.0));
        let reader = rows.iter().fold(reader, |reader, rows| reader.with_rows(rows.0));
        let reader = connect.iter().fold(reader, |reader, connect| reader.with_connect(connect.0));
        read(&reader, text).map(Self)
    }

    /// The position after these columns, counted from 0.
    #[staticmethod]
    #[pyo3(signature = (moves, *, cols = Natural(7), rows = Natural(6), connect = Natural(4)))]
    #[pyo3(text_signature = "(moves, *, cols=7, rows=6, connect=4)")]
    fn from_moves(
        moves: &Bound<'_, PyAny>,
        cols: Natural,
        rows: Natural,
        connect: Natural,
    ) -> PyResult<Self> {
        let mut game = Game::new(arguments::rules(cols, rows, connect)?);
        for (index, column) in moves.try_iter()?.enumerate() {
            let Natural(column) = column?.extract()?;
            play(&mut game, column)
                .map_err(|cause| value_error(format_args!("moves[{index}]: {cause}")))?;
        }
        Ok(Self(game))
    }

    /// The position on a board of shape (rows, cols): top row first, 0 empty, 1 and 2 the players.
    ///
    /// It may also be given as its planes.
    #[staticmethod]
    #[pyo3(signature = (board, *, connect = Natural(4)))]
    #[pyo3(text_signature = "(board, *, connect=4)")]
    fn from_board(board: Numbers<'_>, connect: Natural) -> PyResult<Self> {
        Ok(Self(arrays::read_either(board.as_array(), connect.0)?.into()))
    }

    /// The width of the board.
    #[getter]
    fn cols(&self) -> usize {
        self.0.rules().cols()
    }

    /// The height of the board.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rules().rows()
    }

    /// The length of a winning line.
    #[getter]
    fn connect(&self) -> usize {
        self.0.rules().connect()
    }

    /// How many discs are on the board.
    #[getter]
    fn ply(&self) -> usize {
        self.0.position().ply()
    }

    /// The columns played, since the empty board or the board that was read.
    #[getter]
    fn moves(&self) -> Vec<usize> {
        self.0.moves().iter().map(|column| column.index()).collect()
    }

    /// 1 or 2, or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        self.0.position().to_move().map(mark)
    }

    /// 1 or 2, or None if nobody has won.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.status().winner().map(mark)
    }

    /// Whether the game is won or drawn.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.status().is_over()
    }

    /// The columns that can be played; none once the game is over.
    fn legal_moves(&self) -> Vec<usize> {
        self.0.position().legal_columns().iter().map(Column::index).collect()
    }

    /// The columns in which the side to move wins at once.
    fn winning_moves(&self) -> Vec<usize> {
        let position = self.0.position();
        let columns = position.to_move().map(|color| position.winning_columns(color));
        columns.into_iter().flatten().map(Column::index).collect()
    }

    /// The position after a move.
    fn after(&self, column: Natural) -> PyResult<Self> {
        let mut game = self.0.clone();
        play(&mut game, column.0).map_err(value_error)?;
        Ok(Self(game))
    }

    /// The board with left and right exchanged, and without its moves.
    fn mirrored(&self) -> Self {
        Self(self.0.position().mirrored().into())
    }

    /// The one board that stands for this one and its mirror image, without its moves.
    fn canonical(&self) -> Self {
        Self(self.0.position().canonical().into())
    }

    /// A number that no other position under these rules has, or None beyond 128 bits.
    fn key(&self) -> Option<u128> {
        self.0.position().key()
    }

    /// An int8 array of shape (rows, cols): top row first, 0 empty, 1 and 2 the players.
    fn board<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        arrays::board(self.0.position()).into_pyarray(py)
    }

    /// A float32 array of shape (2, rows, cols): the discs of the side to move, then the other's.
    fn planes<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<f32>> {
        arrays::planes(self.0.position()).into_pyarray(py)
    }

    /// One line that c4 and Position read back.
    fn text(&self) -> String {
        self.0.to_string()
    }

    fn __str__(&self) -> String {
        self.0.position().to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn _repr_svg_(&self) -> String {
        notation::svg(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.text(),))
    }
}

/// An argument that is a `Position`, or the text of one.
pub(crate) struct Given(pub(crate) Game);

impl Given {
    pub(crate) fn fits(object: &Bound<'_, PyAny>) -> bool {
        object.is_instance_of::<Position>() || object.is_instance_of::<PyString>()
    }
}

impl FromPyObject<'_, '_> for Given {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(position) = object.cast::<Position>() {
            Ok(Self(position.get().0.clone()))
        } else if let Ok(text) = object.cast::<PyString>() {
            read(&Reader::new(), text.to_str()?).map(Self)
        } else {
            let found = object.get_type().name()?;
            Err(PyTypeError::new_err(format!("expected a Position or its text, not {found}")))
        }
    }
}

fn read(reader: &Reader, text: &str) -> PyResult<Game> {
    reader.read(text).map_err(|error| match error.kind() {
        ParseErrorKind::ColumnZero | ParseErrorKind::UnclearNumbering => {
            value_error(format_args!("{error} in text, but see Position(text, zero_based=True)"))
        }
        _ => value_error(error),
    })
}

/// Plays the column with this index. The library's own errors would count from 1.
fn play(game: &mut Game, index: usize) -> Result<(), String> {
    let last = game.rules().cols() - 1;
    match Column::from_index(index).map(|column| game.play(column)) {
        Some(Ok(_)) => Ok(()),
        Some(Err(error @ MoveError::GameOver)) => Err(error.to_string()),
        Some(Err(MoveError::ColumnFull(_))) => Err(format!("column {index} is full")),
        _ => Err(format!("there is no column {index}: they count from 0 to {last}")),
    }
}

const fn mark(color: Color) -> usize {
    color.index() + 1
}
