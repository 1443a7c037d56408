//! What the players call themselves.

use c4_core::Color;
use c4_online::{LONGEST_NAME, clean_name};
use serde::{Deserialize, Serialize};

/// A player's name, which is safe to show wherever it has come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(String);

impl Name {
    /// The name in `text`, cut to the longest allowed. There is none if the text is blank.
    pub fn new(text: &str) -> Option<Self> {
        clean_name(text).map(Self)
    }

    /// Like [`new`](Self::new), for a person who can be asked for a shorter one.
    ///
    /// # Errors
    ///
    /// If it would have to be cut.
    pub fn whole(text: &str) -> Result<Option<Self>, LongName> {
        if text.trim().chars().count() > LONGEST_NAME { Err(LongName) } else { Ok(Self::new(text)) }
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text is too long for a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has at most {LONGEST_NAME} characters")]
pub struct LongName;

/// Reads an optional name from a stored file, which anyone may have written.
pub(crate) fn read<'de, D: serde::Deserializer<'de>>(source: D) -> Result<Option<Name>, D::Error> {
    Ok(Option::<String>::deserialize(source)?.as_deref().and_then(Name::new))
}

/// The names of a game's players, where they have given any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Names {
    #[serde(deserialize_with = "read")]
    red: Option<Name>,
    #[serde(deserialize_with = "read")]
    yellow: Option<Name>,
}

impl Names {
    /// The name of whoever plays `color`.
    pub fn get(&self, color: Color) -> Option<&str> {
        let name = match color {
            Color::Red => &self.red,
            Color::Yellow => &self.yellow,
        };
        name.as_ref().map(Name::as_str)
    }

    /// Names whoever plays `color`, or takes their name away.
    pub fn set(&mut self, color: Color, name: Option<Name>) {
        match color {
            Color::Red => self.red = name,
            Color::Yellow => self.yellow = name,
        }
    }

    /// The same players with their colours exchanged.
    pub(crate) fn swapped(&self) -> Self {
        Self { red: self.yellow.clone(), yellow: self.red.clone() }
    }

    /// Whether neither has a name.
    pub const fn is_empty(&self) -> bool {
        self.red.is_none() && self.yellow.is_none()
    }
}
