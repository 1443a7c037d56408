//! How far the player has come in puzzles and lessons.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use c4_ai::{Puzzle, Theme};
use c4_core::{Color, Game};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::course::{Lesson, lessons};
use crate::words::counted;

/// A solved puzzle earns one point and a missed one costs two, so the difficulty settles where two
/// in three are solved. This many points make one level of difficulty.
const POINTS_A_LEVEL: u8 = 3;
const POINTS_LOST: u8 = 2;
/// How many of the player's mistakes wait to come back. The oldest make room.
const MOST_MISTAKES: usize = 200;

/// What is remembered of puzzles and lessons. A field that is missing takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    points: u8,
    /// By name, so that a theme of a later release is kept.
    themes: BTreeMap<String, Score>,
    /// The names of the lessons that are done.
    lessons: BTreeSet<String>,
    /// The last day whose puzzle was solved.
    daily: Option<Date>,
    /// The games that end just before a mistake, the next to come back first.
    mistakes: Vec<Game>,
    /// The time of the last game that was searched for mistakes.
    examined: Option<Timestamp>,
}

/// How the puzzles of one theme have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// How many were solved with no wrong move and no hint.
    pub solved: u32,
    /// How many were tried.
    pub tried: u32,
}

/// One addition to the [`Progress`]. It is kept apart, so that it can be added to whatever another
/// copy of the program has made of the file meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// A puzzle of this theme was solved with no wrong move and no hint, or was not.
    Puzzle(Theme, bool),
    /// Likewise for one of the player's mistakes, which otherwise comes back later.
    Mistake(Box<Game>, bool),
    /// The puzzle of this day was solved.
    Daily(Date),
    /// The lesson with this name is done.
    Lesson(String),
    /// The games up to this time held these mistakes.
    Examined(Timestamp, Vec<Game>),
}

impl Progress {
    /// The difficulty of the next puzzle.
    pub fn difficulty(&self) -> u8 {
        (1 + self.points / POINTS_A_LEVEL).min(Puzzle::MAX_DIFFICULTY)
    }

    /// `You have reached difficulty 2 of 6`.
    pub fn standing(&self) -> String {
        format!("You have reached difficulty {} of {}", self.difficulty(), Puzzle::MAX_DIFFICULTY)
    }

    /// How the puzzles of `theme` have gone.
    pub fn score(&self, theme: Theme) -> Score {
        self.themes.get(theme.name()).copied().unwrap_or_default()
    }

    /// Whether `lesson` has been gone through.
    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.name)
    }

    /// The index of the first lesson that is not done, if there is one.
    pub fn next_lesson(&self) -> Option<usize> {
        lessons().iter().position(|lesson| !self.is_done(lesson))
    }

    /// Whether the puzzle of `day` has been solved.
    pub fn has_solved(&self, day: Date) -> bool {
        self.daily == Some(day)
    }

    /// The games that end just before a mistake of the player's, the next to come back first.
    pub fn mistakes(&self) -> &[Game] {
        &self.mistakes
    }

    /// Whether a game that ended at `time` has been searched for mistakes.
    pub(crate) fn has_examined(&self, time: Timestamp) -> bool {
        Some(time) <= self.examined
    }

    pub(crate) fn record(&mut self, achievement: &Achievement) {
        match achievement {
            Achievement::Puzzle(theme, is_solved) => self.count(*theme, *is_solved),
            Achievement::Mistake(game, is_solved) => {
                self.mistakes.retain(|known| *known != **game);
                self.mistakes.extend((!is_solved).then(|| Game::clone(game)));
            }
            Achievement::Daily(day) => self.daily = Some(*day),
            Achievement::Lesson(name) => _ = self.lessons.insert(name.clone()),
            Achievement::Examined(time, _) if self.has_examined(*time) => {}
            Achievement::Examined(time, games) => {
                self.examined = Some(*time);
                for game in games {
                    self.remember(game);
                }
            }
        }
    }

    fn count(&mut self, theme: Theme, is_solved: bool) {
        let score = self.themes.entry(theme.name().to_owned()).or_default();
        score.tried = score.tried.saturating_add(1);
        score.solved = score.solved.saturating_add(is_solved.into());
        self.points = if is_solved {
            self.points.saturating_add(1).min(POINTS_A_LEVEL * Puzzle::MAX_DIFFICULTY - 1)
        } else {
            self.points.saturating_sub(POINTS_LOST)
        };
    }

    fn remember(&mut self, mistake: &Game) {
        if self.mistakes.iter().all(|known| known.position() != mistake.position()) {
            self.mistakes.push(mistake.clone());
        }
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tried {
            0 => f.write_str("not tried yet"),
            tried => write!(f, "{} of {tried} solved", self.solved),
        }
    }
}

/// What is known of the player when they turn to puzzles or lessons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    /// How far they have come.
    pub progress: Progress,
    /// The date where they are.
    pub today: Date,
    /// Their recent games that have not been searched for mistakes, the oldest first.
    pub unexamined: Vec<OwnGame>,
    /// What the puzzles follow from.
    pub seed: u64,
}

impl Learner {
    /// How today's puzzle stands, in a word or three.
    pub fn daily_state(&self) -> &'static str {
        if self.progress.has_solved(self.today) { "solved" } else { "not solved yet" }
    }

    /// How their own mistakes stand, likewise.
    pub fn mistakes_state(&self) -> String {
        match (self.progress.mistakes().len(), self.unexamined.len()) {
            (0, 0) => "none waiting".to_owned(),
            (0, games) => counted(games, "new game"),
            (mistakes, _) => format!("{mistakes} waiting"),
        }
    }
}

/// A finished game in which the player had one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnGame {
    pub(crate) game: Game,
    pub(crate) color: Color,
    pub(crate) time: Timestamp,
}
