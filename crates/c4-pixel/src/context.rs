//! What a screen is given to show.

use c4_core::notation::Numbering;
use c4_play::{Settings, View};

use crate::board::Board;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    pub view: &'a View,
    pub settings: &'a Settings,
    pub board: &'a Board,
    /// Seconds since the window opened.
    pub now: f64,
}

impl Context<'_> {
    /// How the player counts columns.
    pub(crate) const fn numbering(self) -> Numbering {
        self.board.numbering
    }
}
