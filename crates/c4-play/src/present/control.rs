//! A button, and what it asks for.

use c4_core::Color;
use serde::Serialize;

use crate::session::Input;
use crate::study::Note;

/// A button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// What it says.
    pub label: &'static str,
    /// What it does.
    pub command: Command,
    /// Its picture.
    pub icon: Option<Icon>,
    /// How it stands out.
    pub emphasis: Emphasis,
    /// Whether it can be pressed now.
    pub enabled: bool,
}

impl Control {
    /// A plain one.
    pub fn new(label: &'static str, command: impl Into<Command>) -> Self {
        let command = command.into();
        Self { label, command, icon: None, emphasis: Emphasis::Normal, enabled: true }
    }

    /// One with a picture.
    pub fn tool(label: &'static str, icon: Icon, command: impl Into<Command>) -> Self {
        Self { icon: Some(icon), ..Self::new(label, command) }
    }

    /// The one that is most likely wanted.
    pub fn main(label: &'static str, command: impl Into<Command>) -> Self {
        Self { emphasis: Emphasis::Main, ..Self::new(label, command) }
    }

    /// As a switch or a choice, which is `on` or not.
    #[must_use]
    pub const fn lit(self, on: bool) -> Self {
        Self { emphasis: if on { Emphasis::On } else { Emphasis::Off }, ..self }
    }

    /// Able to be pressed, or not.
    #[must_use]
    pub const fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// How a [`Control`] stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Emphasis {
    /// Not at all.
    Normal,
    /// Enter presses it. A screen has one at most.
    Main,
    /// It is a switch that is on, or the choice in force.
    On,
    /// It is a switch that is off, or another choice.
    Off,
}

/// What a [`Control`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Pass this to the session.
    Input(Input),
    /// Open this.
    Visit(Place),
    /// Show or hide the best line.
    ToggleLine,
    /// Give the player the game as text, or the link of an online game that goes on.
    Copy,
    /// Take a game from the player as text.
    Paste,
}

impl<I: Into<Input>> From<I> for Command {
    fn from(input: I) -> Self {
        Self::Input(input.into())
    }
}

impl From<Place> for Command {
    fn from(place: Place) -> Self {
        Self::Visit(place)
    }
}

/// A screen or a dialog that the player opens, where the others follow the session's mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its title")]
pub enum Place {
    NewGame,
    History,
    Help,
    More,
    Settings,
    Level,
    Name(Color),
    Resign,
    Leave,
    Puzzles,
    Lessons,
    PlayOn,
    Profiles,
    Note(Note),
}

/// The picture on a [`Control`]. Each front end draws its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named after what it shows")]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Hint,
    Verdicts,
    People,
    Computer,
    Plus,
    Minus,
    Help,
    Settings,
    Pause,
    Play,
    Flag,
    Leave,
    Previous,
    Next,
    Star,
    Target,
    Unfold,
    Pencil,
    Check,
    Close,
    Branch,
    Book,
    Copy,
    Paste,
    Promote,
    Bin,
    Swap,
    More,
    Clock,
    Fold,
    Chart,
}
