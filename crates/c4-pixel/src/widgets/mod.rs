//! The parts that several screens are drawn from. They have no state.

pub(crate) mod banner;
pub(crate) mod board;
pub(crate) mod confetti;
pub(crate) mod field;
pub(crate) mod frame;
pub(crate) mod marks;
pub(crate) mod moves;
pub(crate) mod page;
pub(crate) mod toast;
pub(crate) mod verdicts;
