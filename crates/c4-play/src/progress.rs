//! How far the player has come in puzzles and lessons.

use std::collections::{BTreeMap, BTreeSet};
use std::{cmp, fmt};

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
const MOST_POINTS: u8 = POINTS_A_LEVEL * Puzzle::MAX_DIFFICULTY - 1;
/// How many of the player's mistakes wait to come back. The oldest make room.
const MOST_MISTAKES: usize = 200;
/// Far more games than are looked back over for mistakes.
const MOST_SEARCHED: usize = 100;

/// What is remembered of puzzles and lessons. A field that is missing takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    points: u8,
    /// By name, so that a theme of a later release is kept.
    themes: BTreeMap<String, ThemeScore>,
    /// The names of the lessons that are done.
    lessons: BTreeSet<String>,
    /// The last day whose puzzle was solved.
    daily: Option<Date>,
    /// The games that end just before a mistake, the next to come back first.
    mistakes: Vec<Game>,
    /// The latest of those that were solved, which an import must not bring back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solved: Vec<Game>,
    /// Every game up to this time has been searched for mistakes.
    examined: Option<Timestamp>,
    /// So have the later ones with these times. An import can put others between them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    searched: BTreeSet<Timestamp>,
}

/// How the puzzles of one theme have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThemeScore {
    /// How many were solved with no wrong move and no help.
    pub solved: u32,
    /// How many were tried.
    pub tried: u32,
}

/// One addition to the [`Progress`]. It is kept apart, so that it can be added to whatever another
/// copy of the program has made of the file meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressUpdate {
    /// A puzzle was tried.
    Puzzle {
        /// Its theme.
        theme: Theme,
        /// Its difficulty.
        difficulty: u8,
        /// Whether it was solved with no wrong move and no help.
        is_solved: bool,
    },
    /// One of the player's mistakes was solved in that way, or makes no puzzle.
    DropMistake(Box<Game>),
    /// One was not, and comes back after the others.
    PostponeMistake(Box<Game>),
    /// The puzzle of this day was solved.
    Daily(Date),
    /// The lesson with this name is done.
    Lesson(String),
    /// The games that ended at these times held these mistakes.
    Examined(Vec<Timestamp>, Vec<Game>),
    /// This was reached on another device, which had searched the games of these times.
    Imported(Box<Progress>, Vec<Timestamp>),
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
    pub fn score(&self, theme: Theme) -> ThemeScore {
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
    pub(crate) fn has_solved(&self, day: Date) -> bool {
        self.daily == Some(day)
    }

    /// The games that end just before a mistake of the player's, the next to come back first.
    pub fn mistakes(&self) -> &[Game] {
        &self.mistakes
    }

    /// Whether a game that ended at `time` has been searched for mistakes.
    pub(crate) fn has_examined(&self, time: Timestamp) -> bool {
        Some(time) <= self.examined || self.searched.contains(&time)
    }

    pub(crate) fn record(&mut self, update: &ProgressUpdate) {
        match update {
            &ProgressUpdate::Puzzle { theme, difficulty, is_solved } => {
                self.count(theme, difficulty, is_solved);
            }
            ProgressUpdate::DropMistake(game) => {
                self.mistakes.retain(|known| *known != **game);
                add(&mut self.solved, game);
            }
            ProgressUpdate::PostponeMistake(game) => {
                self.mistakes.retain(|known| *known != **game);
                self.mistakes.push(Game::clone(game));
            }
            ProgressUpdate::Daily(day) => self.daily = Some(*day),
            ProgressUpdate::Lesson(name) => _ = self.lessons.insert(name.clone()),
            ProgressUpdate::Imported(other, times) => {
                self.merge(other);
                self.note_searched(times);
            }
            ProgressUpdate::Examined(times, games) => {
                // Another copy of the program may have been first, and some be solved by now.
                if times.iter().any(|&time| !self.has_examined(time)) {
                    games.iter().for_each(|game| add(&mut self.mistakes, game));
                    self.note_searched(times);
                }
            }
        }
    }

    /// Takes the further of each. Sums would count twice what the two have in common.
    fn merge(&mut self, other: &Self) {
        self.points = self.points.max(other.points);
        for (theme, &score) in &other.themes {
            let own = self.themes.entry(theme.clone()).or_default();
            *own = cmp::max_by_key(*own, score, |score| (score.tried, score.solved));
        }
        self.lessons.extend(other.lessons.iter().cloned());
        self.daily = self.daily.max(other.daily);
        for mistake in other.mistakes.iter().filter(|&game| !has(&self.solved, game)) {
            add(&mut self.mistakes, mistake);
        }
    }

    fn note_searched(&mut self, times: &[Timestamp]) {
        self.searched.extend(times.iter().filter(|&&time| Some(time) > self.examined));
        while self.searched.len() > MOST_SEARCHED {
            self.examined = self.searched.pop_first();
        }
    }

    fn count(&mut self, theme: Theme, difficulty: u8, is_solved: bool) {
        let score = self.themes.entry(theme.name().to_owned()).or_default();
        score.tried = score.tried.saturating_add(1);
        score.solved = score.solved.saturating_add(is_solved.into());
        // Solving a far easier puzzle, or missing a far harder one, says nothing of the player.
        if is_solved && difficulty + 1 >= self.difficulty() {
            self.points = self.points.saturating_add(1).min(MOST_POINTS);
        } else if !is_solved && difficulty <= self.difficulty() + 1 {
            self.points = self.points.saturating_sub(POINTS_LOST);
        }
    }
}

fn has(mistakes: &[Game], mistake: &Game) -> bool {
    mistakes.iter().any(|known| known.position() == mistake.position())
}

fn add(mistakes: &mut Vec<Game>, mistake: &Game) {
    if !has(mistakes, mistake) {
        mistakes.push(mistake.clone());
    }
    mistakes.drain(..mistakes.len().saturating_sub(MOST_MISTAKES));
}

impl fmt::Display for ThemeScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tried {
            0 => f.write_str("not tried yet"),
            tried => write!(f, "{} of {tried} at first try", self.solved),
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
    /// Its moves.
    pub game: Game,
    pub(crate) color: Color,
    pub(crate) time: Timestamp,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_puzzles_near_the_players_difficulty_change_it() {
        let mut progress = Progress::default();
        let mut after_many = |difficulty, is_solved| {
            let update = ProgressUpdate::Puzzle { theme: Theme::Block, difficulty, is_solved };
            (0..20).for_each(|_| progress.record(&update));
            progress.difficulty()
        };
        assert_eq!(after_many(1, true), 3);
        assert_eq!(after_many(5, false), 3);
        assert_eq!(after_many(6, true), 6);
        assert_eq!(after_many(1, false), 1);
    }

    #[test]
    fn an_import_hides_no_game_from_the_search_and_brings_back_no_solved_mistake() {
        let [early, late] = [1, 2].map(|second| Timestamp::constant(second, 0));
        let mistake: Game = "4455".parse().unwrap();
        let (mut here, mut there) = (Progress::default(), Progress::default());
        there.record(&ProgressUpdate::Examined(vec![late], vec![mistake.clone()]));
        let import = ProgressUpdate::Imported(there.into(), vec![late]);

        here.record(&import);
        assert_eq!([early, late].map(|time| here.has_examined(time)), [false, true]);
        assert_eq!(here.mistakes().len(), 1);
        here.record(&ProgressUpdate::DropMistake(mistake.clone().into()));
        here.record(&import);
        assert_eq!(here.mistakes(), []);
        here.record(&ProgressUpdate::Examined(vec![early], vec![mistake]));
        assert_eq!(here.mistakes().len(), 1, "one that is made again does come back");
    }
}
