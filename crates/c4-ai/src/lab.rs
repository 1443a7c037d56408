//! What the project's own benchmarks, builders and site need of the engine's insides. It is not part of
//! the supported API, and may change in any release.

pub use crate::appeal::{natural_moves, sensible_moves};
pub use crate::book::scores::{key as book_key, set as set_book_score};
pub use crate::book::{Book, PLIES as BOOK_PLIES};
pub use crate::chances::logistic;
pub use crate::coach::explain::follow_up::follow_up_wins;
pub use crate::cpu::{LAYER_INPUTS, LAYER_UNITS, with_vectors};
pub use crate::data::{DataFile, WrongSize, data_files};
pub use crate::network::file::to_file;
pub use crate::network::learned_rules;
pub use crate::network::self_play::{Example, Prospect, self_play};
pub use crate::network::weights::{
    HEAD_WEIGHTS, Network, OUTPUTS, SUMS, WEIGHT_BITS, input_count, weight_count,
};
pub use crate::solver::order::inputs::{MOVE_INPUTS, POSITION_INPUTS, VALUES};
pub use crate::solver::order::network::{HIDDEN, OUTPUT_ROW, ROWS, SCALE};
pub use crate::solver::training::{Inputs, horizon, inputs, measure, ordered_moves, use_weights};
