//! What a screen is given to show.

use c4_core::notation::Numbering;
use c4_play::present::{Pointer, Viewer};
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

    /// What the window knows that the session does not.
    pub(crate) fn viewer(self) -> Viewer {
        Viewer {
            numbering: self.board.numbering,
            pointer: Pointer::Mouse,
            column: Some(self.board.column),
            shows_line: self.board.shows_line,
            has_landed: self.board.motion.has_landed(self.now),
            is_wide: true,
        }
    }
}
