//! What is remembered from one run to the next.

use c4_core::{Color, Rules};
use serde::{Deserialize, Serialize};

use crate::names::{self, Name, Names};
use crate::saved::SavedGame;
use crate::seat::{Seat, Seats};

/// The window's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Light on navy.
    #[default]
    Dark,
    /// Dark on white.
    Light,
}

/// The player's choices. A field that is missing from the file takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The board of the last new game.
    pub rules: Rules,
    /// The seats of the last new game that a person played in.
    pub seats: Seats,
    /// The window's colours.
    pub theme: Theme,
    /// Whether the window does without animation.
    pub reduced_motion: bool,
    /// Whether the window's discs carry marks.
    pub marks: bool,
    /// Whether a move that loses at once is asked about first.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub careful: bool,
    /// Whether the coach gives each reason in one short sentence.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub simple: bool,
    /// Whether the window is silent.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
    /// The window's last width and height, as they would be at a scale of 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<[u32; 2]>,
    /// The player's name.
    #[serde(deserialize_with = "names::read", skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// That of the second of two people at this keyboard.
    #[serde(deserialize_with = "names::read", skip_serializing_if = "Option::is_none")]
    pub second_name: Option<Name>,
    /// The server last joined, or nothing.
    pub address: String,
}

impl Settings {
    /// An empty board, as the last new game had it.
    pub(crate) fn new_game(&self) -> SavedGame {
        SavedGame::new(self.rules, self.seats)
    }

    /// The remembered names, for the people in `seats`.
    pub(crate) fn names_for(&self, seats: Seats) -> Names {
        let mut names = Names::default();
        let people = Color::ALL.into_iter().filter(|&color| seats[color] == Seat::Human);
        for (color, name) in people.zip([&self.name, &self.second_name]) {
            names.set(color, name.clone());
        }
        names
    }

    pub(crate) fn remember_game(&mut self, rules: Rules, seats: Seats) {
        self.rules = rules;
        // Watching two computers once should not make the next start a spectacle too.
        if seats.has_human() {
            self.seats = seats;
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::STANDARD,
            seats: Seats::default(),
            theme: Theme::default(),
            reduced_motion: false,
            marks: true,
            careful: false,
            simple: false,
            muted: false,
            window: None,
            name: None,
            second_name: None,
            address: String::new(),
        }
    }
}
