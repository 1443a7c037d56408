//! The lines above the board that say what is going on, with the buttons that answer them.

use c4_core::notation::Numbering;
use c4_core::{Color, Column};
use serde::Serialize;

use super::control::Control;

/// What a front end knows that the session does not.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    /// How the player counts columns.
    pub numbering: Numbering,
    /// What they point with.
    pub pointer: Pointer,
    /// The column that they have selected, if one is.
    pub column: Option<Column>,
    /// Whether they have asked for the best line.
    pub shows_line: bool,
    /// Whether the last disc has stopped falling. A result waits for that.
    pub has_landed: bool,
    /// Whether there is room for a long headline.
    pub is_wide: bool,
}

/// What a player points with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// A mouse, beside a keyboard.
    Mouse,
    /// A finger.
    Finger,
}

impl Pointer {
    /// `Click` or `Tap`.
    pub const fn verb(self) -> &'static str {
        match self {
            Self::Mouse => "Click",
            Self::Finger => "Tap",
        }
    }
}

/// A banner, with buttons of the type `B`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Banner<B = Control> {
    /// Whose news it is.
    pub disc: Option<Color>,
    /// The news.
    pub headline: String,
    /// A few words under the headline.
    pub detail: String,
    /// Whole sentences under those.
    pub note: String,
    /// The button that answers the note.
    pub note_button: Option<B>,
    /// Those that answer the headline.
    pub buttons: Vec<B>,
    /// The tone of the headline, where it is a judgement.
    pub ink: Option<Tone>,
    /// That of a border that draws the eye.
    pub border: Option<Tone>,
}

impl<B> Banner<B> {
    /// One with two lines and nothing else.
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            disc: None,
            headline: headline.into(),
            detail: detail.into(),
            note: String::new(),
            note_button: None,
            buttons: Vec::new(),
            ink: None,
            border: None,
        }
    }

    /// The same, with a front end's own buttons.
    pub fn map<C>(self, mut convert: impl FnMut(B) -> C) -> Banner<C> {
        let Self { disc, headline, detail, note, note_button, buttons, ink, border } = self;
        let note_button = note_button.map(&mut convert);
        let buttons = buttons.into_iter().map(convert).collect();
        Banner { disc, headline, detail, note, note_button, buttons, ink, border }
    }
}

/// What a colour is to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named after what it means")]
pub enum Tone {
    Plain,
    Muted,
    Faint,
    Accent,
    Good,
    Slip,
    Doubtful,
    Bad,
    Red,
    Yellow,
}

impl From<Color> for Tone {
    fn from(color: Color) -> Self {
        match color {
            Color::Red => Self::Red,
            Color::Yellow => Self::Yellow,
        }
    }
}
