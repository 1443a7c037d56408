//! The native half of the Python package `c4`: Python's names and arrays for `c4-core` and `c4-ai`.
//!
//! Doc comments on what Python sees are its docstrings. The types are in `python/c4/_native.pyi`.
#![cfg(feature = "python")]

mod arguments;
mod arrays;
mod batch;
mod bits;
mod board;
mod coach;
mod engine;
mod environment;
mod error;
mod games;
mod interrupt;
mod parallel;
mod player;
mod position;
mod solver;
mod successors;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::coach::Coach;
    #[pymodule_export]
    use crate::environment::Environment;
    #[pymodule_export]
    use crate::games::random_positions;
    #[pymodule_export]
    use crate::player::Player;
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::solver::Solver;
    #[pymodule_export]
    use crate::successors::successors;

    #[pymodule_export]
    const FULL_COLUMN: i16 = crate::solver::FULL_COLUMN;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
