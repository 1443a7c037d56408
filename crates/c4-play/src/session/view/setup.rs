//! What a position that is being set up shows.

use c4_core::{Cell, Color, SetupError};

use crate::words::sentence_case;

/// The discs so far. While they are a position, the view's game is that position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupView {
    /// Every disc.
    pub discs: Vec<(Cell, Color)>,
    /// The colour that is placed next, or none if discs are removed.
    pub brush: Option<Color>,
    /// Why the discs are no position, while they are not.
    pub error: Option<SetupError>,
}

impl SetupView {
    /// Why the discs are no position, as a sentence.
    pub fn objection(&self) -> Option<String> {
        self.error.map(|error| sentence_case(error) + ".")
    }

    /// The disc in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.discs.iter().find(|&&(place, _)| place == cell).map(|&(_, color)| color)
    }
}
