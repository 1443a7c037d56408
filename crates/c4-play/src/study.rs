//! A study: the lines on an analysis board and what the player has written of them, as they are kept.

use std::collections::BTreeMap;

use c4_core::{Column, Game, MoveError, Variations};
use serde::{Deserialize, Serialize};

use crate::text::printable;

/// The most lines that a study has. With more, its file could pass the size that is read.
pub const MOST_LINES: usize = 500;
/// The most comments, for the same reason.
pub(crate) const MOST_COMMENTS: usize = 200;

/// What a save has beyond its game, if it is a study. The game is then the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// The lines, and the board shown.
    pub lines: Variations,
    /// What the player calls it.
    pub title: Option<String>,
    /// Each comment, under the moves that end in the one that it is about.
    comments: BTreeMap<Vec<Column>, String>,
    /// Whether the player has closed it. One that was left open is taken up again.
    pub is_closed: bool,
}

/// Something that the player can write in a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// Its title.
    Title,
    /// The comment on the last move of the board shown, or on the start.
    Comment,
}

impl Note {
    /// The most characters in one.
    pub const fn longest(self) -> usize {
        match self {
            Self::Title => 60,
            Self::Comment => 300,
        }
    }

    /// `title` or `comment`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Comment => "comment",
        }
    }
}

impl From<Variations> for Study {
    fn from(lines: Variations) -> Self {
        Self { lines, title: None, comments: BTreeMap::new(), is_closed: false }
    }
}

impl Study {
    /// The text of `note`, if there is one.
    pub fn note(&self, note: Note) -> Option<&str> {
        match note {
            Note::Title => self.title.as_deref(),
            Note::Comment => self.comments.get(self.lines.game().moves()).map(String::as_str),
        }
    }

    /// Whether the last of `moves` has a comment.
    pub fn has_comment(&self, moves: &[Column]) -> bool {
        self.comments.contains_key(moves)
    }

    pub(crate) fn has_room_for(&self, note: Note) -> bool {
        note == Note::Title || self.note(note).is_some() || self.comments.len() < MOST_COMMENTS
    }

    /// A blank `text` removes the note.
    pub(crate) fn write(&mut self, note: Note, text: &str) {
        let moves = self.lines.game().moves().to_vec();
        match (note, one_line(text)) {
            (Note::Title, title) => self.title = title,
            (Note::Comment, Some(comment)) => _ = self.comments.insert(moves, comment),
            (Note::Comment, None) => _ = self.comments.remove(&moves),
        }
    }

    /// Removes the current line, and the comments on the moves that only it has.
    pub(crate) fn delete_line(&mut self) {
        self.lines.delete();
        self.comments.retain(|moves, _| self.lines.lines().any(|line| line.starts_with(moves)));
    }

    /// Whether it has all the lines and all the notes of `earlier`.
    pub(crate) fn includes(&self, earlier: &Self) -> bool {
        let has_line = |line| self.lines.lines().any(|longer| longer.starts_with(line));
        earlier.lines.lines().all(has_line)
            && earlier.title.as_ref().is_none_or(|_| earlier.title == self.title)
            && earlier.comments.iter().all(|(moves, text)| self.comments.get(moves) == Some(text))
    }

    /// Whether both have the same lines in the same order, and the same notes.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.lines.lines().eq(other.lines.lines())
            && (&self.title, &self.comments) == (&other.title, &other.comments)
    }
}

/// `text` as it is safe to show, unless it is blank.
fn one_line(text: &str) -> Option<String> {
    let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    Some(line).filter(|line| !line.is_empty())
}

/// A [`Study`] in a file.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StudyData {
    /// Each line but the main one, from the start.
    variations: Vec<Vec<Column>>,
    /// The moves that lead to the board shown.
    #[serde(default)]
    shown: Vec<Column>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    closed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<Comment>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Comment {
    moves: Vec<Column>,
    text: String,
}

/// Why a [`StudyData`] is no study.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StudyError {
    #[error("in a variation, {0}")]
    Move(#[from] MoveError),
    #[error("a study has at most {MOST_LINES} lines")]
    TooManyLines,
}

impl From<&Study> for StudyData {
    fn from(Study { lines, title, comments, is_closed }: &Study) -> Self {
        let comment = |(moves, text): (&Vec<_>, &String)| Comment {
            moves: moves.clone(),
            text: text.clone(),
        };
        Self {
            variations: lines.lines().skip(1).map(<[_]>::to_vec).collect(),
            shown: lines.game().moves().to_vec(),
            closed: *is_closed,
            title: title.clone(),
            comments: comments.iter().map(comment).collect(),
        }
    }
}

impl StudyData {
    /// Replays every line through the rules.
    pub(crate) fn read(self, main_line: &Game) -> Result<Study, StudyError> {
        if self.variations.len() >= MOST_LINES {
            return Err(StudyError::TooManyLines);
        }
        let mut lines = Variations::new(main_line.clone());
        for line in self.variations.iter().chain([&self.shown]) {
            lines.go_to(0, 0);
            for &column in line {
                lines.play(column)?;
            }
        }
        let mut study = Study { is_closed: self.closed, ..lines.into() };
        study.title = self.title.as_deref().and_then(one_line);
        for Comment { moves, text } in self.comments {
            study.comments.extend(one_line(&text).map(|text| (moves, text)));
        }
        Ok(study)
    }
}
