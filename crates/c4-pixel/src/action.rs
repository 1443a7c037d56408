//! What the controls do. An action also names its control, for focus and for the pointer.

use c4_core::{Color, Rules};
use c4_play::{Input, Seat, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Pass this on to the game.
    Game(Input),
    /// Drop a disc in the selected column.
    Drop,
    ToggleVerdicts,
    ToggleLine,
    TogglePause,
    /// Start again with two players, or against the computer.
    ToggleOpponent,
    StepBack,
    StepForward,
    /// Go to the next mistake of a review.
    NextMistake,
    /// The review's graph, which answers to the pointer alone.
    Scrub,
    OpenNewGame,
    OpenHistory,
    Open(Dialog),
    /// Close the dialog, or else the screen.
    Back,
    DismissDialog,
    DismissToast,
    Edit(Edit),
    Start,
    /// Reopen this entry of the history.
    Reopen(usize),
    /// Show the history from this entry on.
    Newer(usize),
    Older(usize),
    SetTheme(Theme),
    ReduceMotion(bool),
    ShowMarks(bool),
    Quit,
}

impl Action {
    /// Whether the two belong to one control, whose action may differ from frame to frame.
    pub(crate) fn same_control(self, other: Self) -> bool {
        matches!((self, other), (Self::Newer(_), Self::Newer(_)) | (Self::Older(_), Self::Older(_)))
            || self == other
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help,
    Settings,
    Resign,
}

/// A change to the new-game form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Mode(Mode),
    Seat(Color, Seat),
    Preset(Rules),
    /// Add this to one of the board's measures.
    Step(Measure, isize),
    /// The text field. Activating it changes nothing.
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Local,
    Host,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Columns,
    Rows,
    Connect,
}
