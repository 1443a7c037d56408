//! The released types can be sent and shared between threads, which a private field could undo.

use c4_ai::coach::{Analysis, Attempt, Coach, Hint, MoveReview, Review};
use c4_ai::{
    AlphaBeta, BestMoves, Heuristic, Limits, Perfect, Series, SeriesError, Solver, SolverBuilder,
    Stop, TableError,
};

const fn is_send_and_sync<T: Send + Sync>() {}

const _: () = {
    is_send_and_sync::<(AlphaBeta, Heuristic, Perfect, Series, SeriesError)>();
    is_send_and_sync::<(Solver, SolverBuilder, BestMoves, TableError, Limits, Stop)>();
    is_send_and_sync::<(Coach, Analysis, Attempt, Hint, MoveReview, Review)>();
};
