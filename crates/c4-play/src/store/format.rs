//! The text of a save, and what all stored files have in common: JSON with a version.

use c4_core::notation::strip_comment;
use c4_core::{Color, Game};
use c4_online::{Ending, GameEnd, Terms};
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::names::Names;
use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::study::StudyData;
use crate::text::{printable, shortened};

/// The version that this program writes, and the latest that it reads.
const VERSION: u64 = 1;

/// Why the text of a stored file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    /// It is not what this program writes, or its moves break the rules.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// It has a later version than this program knows.
    #[error("it is from a newer version of c4 (format {0}; this one reads format {VERSION})")]
    Newer(u64),
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(printable(&shortened(&error.to_string(), 200)))
    }
}

/// What gets a seat on a server back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rejoin {
    /// The URL of the room.
    pub(crate) address: String,
    pub(crate) token: String,
}

/// What a save holds.
#[derive(Debug)]
pub(super) struct Save {
    pub(super) saved: SavedGame,
    pub(super) time: Timestamp,
    pub(super) rejoin: Option<Rejoin>,
}

/// The fields of a save, after its version.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SaveData {
    #[serde(default, rename = "saved")]
    time: Timestamp,
    seats: Seats,
    #[serde(default, skip_serializing_if = "Names::is_empty")]
    names: Names,
    #[serde(flatten)]
    game: Game,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    terms: Option<Terms>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Color>,
    /// Any other end that the board does not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<GameEnd>,
    #[serde(default)]
    counts: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    study: Option<StudyData>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    online: Option<Rejoin>,
}

impl SaveData {
    pub(super) fn new(saved: &SavedGame, time: Timestamp, online: Option<&Rejoin>) -> Self {
        let SavedGame { game, seats, names, terms, early, counts, assisted, study } = saved.clone();
        Self {
            time,
            seats,
            names,
            game,
            terms: Some(terms).filter(|&terms| terms != Terms::default()),
            resigned: saved.resigned(),
            result: early.filter(|end| end.reason != Ending::Resignation),
            counts,
            assisted,
            study: study.as_deref().map(StudyData::from),
            online: online.cloned(),
        }
    }

    pub(super) fn checked(self) -> Result<Save, FormatError> {
        let Self { time, seats, names, game, counts, assisted, study, online, .. } = self;
        let resigned = self.resigned.map(|loser| GameEnd::lost_by(loser, Ending::Resignation));
        let (terms, early) = (self.terms.unwrap_or_default(), resigned.or(self.result));
        if early.is_some_and(|end| game.status().is_over() || !end.fits(&game)) {
            return Err(FormatError::Damaged("its result does not fit its moves".to_owned()));
        }
        let study = study.map(|study| study.read(&game).map(Box::new)).transpose();
        let study = study.map_err(|error| FormatError::Damaged(error.to_string()))?;
        let saved = SavedGame { game, seats, names, terms, early, counts, assisted, study };
        Ok(Save { saved, time, rejoin: online })
    }
}

impl Save {
    pub(super) fn read(text: &str) -> Result<Self, FormatError> {
        from_text::<SaveData>(text)?.checked()
    }
}

#[derive(Deserialize)]
struct Header {
    version: std::num::NonZeroU64,
}

/// Whether `text` is meant as a save, sound or not, rather than as a position: its `version` is a
/// whole number, where Kaggle's is a text, or it breaks off after beginning as a save does.
pub fn is_save(text: &str) -> bool {
    if !text.contains("\"version\"") {
        return false;
    }
    let json = json_only(text);
    match serde_json::from_str::<Header>(&json) {
        Ok(_) => true,
        Err(error) => !error.is_data() && json.split('"').nth(1) == Some("version"),
    }
}

/// Reads a save, replaying its moves through the rules.
///
/// # Errors
///
/// If it is damaged, or from a newer version.
pub fn parse(text: &str) -> Result<SavedGame, FormatError> {
    Save::read(text).map(|save| save.saved)
}

/// The text of a save that is made now.
pub fn to_save(saved: &SavedGame) -> String {
    to_text(&SaveData::new(saved, Timestamp::now(), None))
}

/// Reads the version first, since a newer file may have any other shape.
pub(super) fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    let text = json_only(text);
    match serde_json::from_str::<Header>(&text)?.version.get() {
        VERSION => Ok(serde_json::from_str(&text)?),
        newer => Err(FormatError::Newer(newer)),
    }
}

/// The same for a file that only this program writes, and that it can make again.
pub(super) fn from_own_text<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    Ok(serde_json::from_str(text)?)
}

/// Blanks what a file picks up when it is shared: a title, comments and a code fence.
/// The other lines keep their numbers.
fn json_only(text: &str) -> String {
    let mut begun = false;
    let lines = text.lines().flat_map(|line| line.split('\r')).map(strip_comment).map(|line| {
        begun |= line.starts_with('{');
        if begun { line } else { "" }
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn to_text(fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        fields: T,
    }
    serde_json::to_string(&Versioned { version: VERSION, fields }).expect("it is plain data") + "\n"
}
