//! The class `Environment`.

use c4_ai::{Level, Limits, Solver};
use c4_core::{Color, Column, Rules};
use numpy::{Element, PyArray1, PyArray2, PyArrayDescr, PyArrayDescrMethods};
use pyo3::prelude::*;

use crate::arguments::{self, Natural};
use crate::arrays::{self, Numbers, shaped};
use crate::bits::{Expansion, FLAGS, FLOATS};
use crate::engine::Engine;
use crate::error::{memory_error, value_error};
use crate::position::Position;
use crate::table::{Opponent, Table};

/// The most cells on all the boards together, whose planes take 2 GiB.
const MOST_CELLS: usize = 1 << 28;

type Planes<'py> = Bound<'py, PyAny>;
type Mask<'py> = Bound<'py, PyArray2<bool>>;
type Step<'py> = (Planes<'py>, Mask<'py>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

/// So many games at once, to train an agent on. Each call returns new arrays.
///
/// Without an opponent the agent plays both sides. With a level it is the player 1 or 2, by default
/// drawn for each game, and expert and perfect keep to seconds for each move. A finished game begins
/// again within the same step; without auto_reset it waits, and ignores its column. The dtype of the
/// planes is float32, or bool for a quarter of the memory.
#[pyclass(module = "c4", frozen)]
pub(crate) struct Environment {
    count: usize,
    rules: Rules,
    level: Option<Level>,
    against: Option<Color>,
    seconds: Option<f64>,
    auto_reset: bool,
    /// Whether the planes are bool, and not float32.
    has_flags: bool,
    games: Engine<Games>,
}

struct Games {
    tables: Vec<Table>,
    opponent: Option<Opponent>,
}

#[pymethods]
impl Environment {
    #[new]
    #[pyo3(signature = (
        count, opponent = None, *, player = None, seed = None, seconds = None, auto_reset = true,
        dtype = None, cols = Natural(7), rows = Natural(6), connect = Natural(4),
    ))]
    #[pyo3(text_signature = "(count, opponent=None, *, player=None, seed=None, seconds=None, \
                             auto_reset=True, dtype=None, cols=7, rows=6, connect=4)")]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        count: Natural,
        opponent: Option<&str>,
        player: Option<Natural>,
        seed: Option<Natural<u64>>,
        seconds: Option<f64>,
        auto_reset: bool,
        dtype: Option<&Bound<'_, PyAny>>,
        cols: Natural,
        rows: Natural,
        connect: Natural,
    ) -> PyResult<Self> {
        let (Natural(count), rules) = (count, arguments::rules(cols, rows, connect)?);
        if !(1..=MOST_CELLS / rules.cells()).contains(&count) {
            let most = MOST_CELLS / rules.cells();
            return Err(value_error(format_args!("the count must be 1 to {most}, not {count}")));
        }
        let level = opponent.map(str::parse).transpose().map_err(value_error)?;
        let against = match (player, level) {
            (None, _) => None,
            (Some(Natural(player @ (1 | 2))), Some(_)) => Some(Color::ALL[player - 1]),
            _ => return Err(value_error("the player is 1 or 2, and needs an opponent")),
        };
        let has_flags = match dtype.map(|dtype| PyArrayDescr::new(py, dtype)).transpose()? {
            Some(dtype) if dtype.is_equiv_to(&bool::get_dtype(py)) => true,
            Some(dtype) if !dtype.is_equiv_to(&f32::get_dtype(py)) => {
                return Err(value_error(format_args!("the dtype is float32 or bool, not {dtype}")));
            }
            _ => false,
        };
        let tables = (0..count).map(|_| Table::new(rules)).collect();
        let games = Engine::new(Games { tables, opponent: None });
        let environment =
            Self { count, rules, level, against, seconds, auto_reset, has_flags, games };
        environment.reset(py, None, Some(Natural(arguments::seed(seed))))?;
        Ok(environment)
    }

    /// Begins every game again, or those for which where is true, and returns (planes, mask).
    ///
    /// planes has the shape (count, 2, rows, cols), the agent's discs first. mask is bool of
    /// shape (count, cols), true for the legal columns. With a seed, the same steps give the same games.
    #[pyo3(signature = (r#where = None, *, seed = None))]
    fn reset<'py>(
        &self,
        py: Python<'py>,
        r#where: Option<Numbers<'py>>,
        seed: Option<Natural<u64>>,
    ) -> PyResult<(Planes<'py>, Mask<'py>)> {
        let chosen = match r#where {
            Some(flags) => self.one_each(&flags, "true or false", |flag| {
                [0.0, 1.0].contains(&flag).then_some(flag == 1.0)
            })?,
            None => vec![true; self.count],
        };
        let reseeded = self.level.zip(seed).map(|(level, seed)| self.opponent(level, seed.0));
        let reseeded = reseeded.transpose()?;
        let (planes, mask, ()) = self.advance(py, |Games { tables, opponent }, limits| {
            *opponent = reseeded.or(opponent.take());
            for (table, _) in tables.iter_mut().zip(chosen).filter(|&(_, is_chosen)| is_chosen) {
                table.reset(opponent.as_mut(), limits);
            }
        })?;
        Ok((planes, mask))
    }

    /// Plays a column in each game, and any reply, and returns (planes, mask, rewards, done).
    ///
    /// A reward is for the side that played the column: 1 for a win, -1 for a loss and otherwise 0.
    /// Playing in a full column loses. planes and mask are as from reset.
    fn step<'py>(&self, py: Python<'py>, columns: Numbers<'py>) -> PyResult<Step<'py>> {
        let cols = self.rules.cols();
        let columns =
            self.one_each(&columns, &format!("a column from 0 to {}", cols - 1), |number| {
                let index = number as u8;
                Column::from_index(index.into())
                    .filter(|it| it.index() < cols && f64::from(index) == number)
            })?;
        let (planes, mask, (rewards, done)) =
            self.advance(py, |Games { tables, opponent }, limits| {
                let step = |(table, column): (&mut Table, _)| {
                    let result = (table.step(column, opponent.as_mut(), limits), table.is_done());
                    if self.auto_reset && table.is_done() {
                        table.reset(opponent.as_mut(), limits);
                    }
                    result
                };
                tables.iter_mut().zip(columns).map(step).unzip()
            })?;
        Ok((planes, mask, PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, done)))
    }

    /// The position of each game, without its moves.
    fn positions(&self, py: Python<'_>) -> PyResult<Vec<Position>> {
        Ok(self.snapshot(py)?.into_iter().map(|position| Position(position.into())).collect())
    }

    fn __len__(&self) -> usize {
        self.count
    }
}

impl Environment {
    pub(crate) fn snapshot(&self, py: Python<'_>) -> PyResult<Vec<c4_core::Position>> {
        self.games.run_here(py, |games| games.tables.iter().map(Table::position).collect())
    }

    /// One thread, so that a seed gives the same games.
    fn opponent(&self, level: Level, seed: u64) -> PyResult<Opponent> {
        let player = level.player_with(seed, Solver::builder().threads(1)).map_err(memory_error)?;
        Ok(Opponent { player, against: self.against, random: fastrand::Rng::with_seed(!seed) })
    }

    /// Reads an argument that has a number for each game, which must be what is `wanted`.
    fn one_each<T>(
        &self,
        numbers: &Numbers<'_>,
        wanted: &str,
        read: impl Fn(f64) -> Option<T>,
    ) -> PyResult<Vec<T>> {
        let numbers = numbers.as_array();
        if numbers.shape() != [self.count] {
            return Err(arrays::wrong_shape(&format!("({},)", self.count), numbers.shape()));
        }
        let mut items = Vec::with_capacity(self.count);
        let in_order = numbers.as_standard_layout();
        for (row, &number) in in_order.as_slice().expect("it is contiguous").iter().enumerate() {
            let wrong = || value_error(format_args!("row {row}: {number} is not {wanted}"));
            items.push(read(number).ok_or_else(wrong)?);
        }
        Ok(items)
    }

    /// Makes a `change` to the games without the GIL, and gives what they show then.
    fn advance<'py, T: Send>(
        &self,
        py: Python<'py>,
        change: impl FnOnce(&mut Games, &Limits) -> T + Send,
    ) -> PyResult<(Planes<'py>, Mask<'py>, T)> {
        if self.has_flags {
            self.advance_as(py, &FLAGS, change)
        } else {
            self.advance_as(py, &FLOATS, change)
        }
    }

    fn advance_as<'py, Cell: Element + Copy, T: Send>(
        &self,
        py: Python<'py>,
        cells: &Expansion<Cell>,
        change: impl FnOnce(&mut Games, &Limits) -> T + Send,
    ) -> PyResult<(Planes<'py>, Mask<'py>, T)> {
        let (count, rows, cols) = (self.count, self.rules.rows(), self.rules.cols());
        let work = |games: &mut Games, limits: &Limits| {
            let (result, tables) = (change(games, limits), &games.tables);
            let planes = cells.expand(tables.iter().map(Table::planes), rows * cols);
            let masks = tables.iter().map(|table| [table.legal_columns().mask().to_le_bytes()]);
            (planes, FLAGS.expand(masks, cols), result)
        };
        let (planes, mask, result) = if self.level < Some(Level::Hard) {
            // A thread, which lets Ctrl+C through, would take longer to start than such a step.
            let limits = arguments::limits(self.seconds)?;
            self.games.run_here(py, |games| work(games, &limits))?
        } else {
            self.games.run(py, self.seconds, work)?
        };
        let planes = shaped(py, (count, 2, rows, cols), planes).into_any();
        Ok((planes, shaped(py, (count, cols), mask), result))
    }
}
