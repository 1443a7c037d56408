//! A study: the lines on an analysis board, as they are kept.

use c4_core::{Column, Game, MoveError, Variations};
use serde::{Deserialize, Serialize};

/// The most lines that a study has. With more, its file could pass the size that is read.
pub const MOST_LINES: usize = 500;

/// What a save has beyond its game, if it is a study. The game is then the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// The lines, and the board shown.
    pub lines: Variations,
    /// Whether the player has closed it. One that was left open is taken up again.
    pub is_closed: bool,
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
    fn from(Study { lines, is_closed }: &Study) -> Self {
        Self {
            variations: lines.lines().skip(1).map(<[_]>::to_vec).collect(),
            shown: lines.game().moves().to_vec(),
            closed: *is_closed,
        }
    }
}

impl StudyData {
    /// Replays every line through the rules.
    pub(crate) fn read(&self, main_line: &Game) -> Result<Study, StudyError> {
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
        Ok(Study { lines, is_closed: self.closed })
    }
}
