//! How far the player has come in puzzles, lessons, openings and endings, and how well they play.

mod assessment;
mod card;
mod experience;
mod learner;
mod report;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::{cmp, fmt};

use c4_ai::{Outcome, Puzzle, Theme};
use c4_core::Game;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub(crate) use assessment::is_diagonal;
pub use assessment::{Ending, Findings, Weakness};
pub use experience::Experience;
pub use learner::{Learner, OwnGame};
pub use report::{BoardRating, NextStep, Report};

use crate::course::{Lesson, lessons};
use crate::rating::Glicko;
use assessment::Assessment;
use card::Card;

/// Two in three of the puzzles that are rated so far below a player are solved.
const EASIER: u16 = 120;
/// Release 1.1 kept points in place of a rating, and so many made one step of difficulty.
const POINTS_A_STEP: u8 = 3;
/// How many of the player's mistakes wait to come back, and likewise endings. The oldest make room.
const MOST_WAITING: usize = 200;
/// How many games' assessments are kept.
const MOST_ASSESSED: usize = 200;
/// Far more games than are looked back over for mistakes.
const MOST_SEARCHED: usize = 100;
/// So many exercises after a game are enough practice before the next.
const ENOUGH_PRACTICE: u32 = 10;

/// What is remembered of the player, but for their games. A field that is missing takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    experience: Option<Experience>,
    /// What the first puzzle rating is made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
    /// That in puzzles.
    rating: Option<Glicko>,
    best_streak: usize,
    /// By name, so that a theme of a later release is kept.
    themes: BTreeMap<String, ThemeScore>,
    /// The names of the lessons that are done.
    lessons: BTreeSet<String>,
    /// In each of the others, the steps that are solved.
    steps: BTreeMap<String, BTreeSet<usize>>,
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
    /// The latest, the oldest first.
    assessments: Vec<Assessment>,
    /// How many exercises have been tried since the last of those was made.
    practice: u32,
    /// The positions of the repertoire that have been asked, by their keys.
    cards: BTreeMap<String, Card>,
    /// The endings that the player has let go, the next to come back first.
    spoiled: Vec<Ending>,
    endings: ThemeScore,
}

/// How the puzzles of one theme have gone, or the endings.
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
    /// So many puzzles were solved in a row, each as hard as the last or harder.
    Streak(usize),
    /// The step with this index was solved, in the lesson with that.
    Step {
        /// The index of the lesson.
        lesson: usize,
        /// That of the step.
        step: usize,
    },
    /// A position of the repertoire was asked.
    Card {
        /// Its key.
        key: &'static str,
        /// When.
        day: Date,
        /// Whether a right move was found with no help.
        is_known: bool,
    },
    /// An ending was played to its end with no wrong move and no help, or was not.
    Ending(Box<Ending>, bool),
    /// Some games were assessed on this day.
    Assessed(Vec<Findings>, Date),
    /// The first start's question was answered, or skipped.
    Introduced(Option<Experience>),
    /// The games that ended at these times held these mistakes.
    Examined(Vec<Timestamp>, Vec<Game>),
    /// This was reached on another device, which had searched the games of these times.
    Imported(Box<Progress>, Vec<Timestamp>),
}

impl Progress {
    /// The rating with which the player begins on any board.
    pub fn first_rating(&self) -> Glicko {
        Glicko::guess(self.experience.unwrap_or(Experience::Rules).rating())
    }

    /// Their rating in puzzles.
    pub fn puzzle_rating(&self) -> Glicko {
        let step = match (self.points, self.experience) {
            (None, Some(_)) => return self.rating.unwrap_or(self.first_rating()),
            (points, _) => usize::from(points.unwrap_or(0) / POINTS_A_STEP),
        };
        let reached = Puzzle::RATINGS[step.min(Puzzle::RATINGS.len() - 1)];
        self.rating.unwrap_or(Glicko::guess(reached + EASIER))
    }

    /// The difficulty of the next puzzle.
    pub fn difficulty(&self) -> u8 {
        let wanted = self.puzzle_rating().points.saturating_sub(EASIER);
        let nearest = (1..).zip(Puzzle::RATINGS).min_by_key(|&(_, rating)| rating.abs_diff(wanted));
        nearest.map_or(1, |(difficulty, _)| difficulty)
    }

    /// `Your puzzle rating is 812`.
    pub fn standing(&self) -> String {
        format!("Your puzzle rating is {}", self.puzzle_rating())
    }

    /// The most puzzles that they have solved in one streak.
    pub const fn best_streak(&self) -> usize {
        self.best_streak
    }

    /// How the endings have gone.
    pub const fn endings(&self) -> ThemeScore {
        self.endings
    }

    pub(crate) fn spoiled(&self) -> &[Ending] {
        &self.spoiled
    }

    /// How the puzzles of `theme` have gone.
    pub fn score(&self, theme: Theme) -> ThemeScore {
        self.themes.get(theme.name()).copied().unwrap_or_default()
    }

    /// Whether every position of `lesson` has been solved.
    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.name)
    }

    /// The indices of the steps of `lesson` that are still to be solved.
    pub(crate) fn unsolved(&self, lesson: &Lesson) -> Vec<usize> {
        let solved = self.steps.get(&lesson.name);
        let is_open =
            |step: &usize| !self.is_done(lesson) && solved.is_none_or(|it| !it.contains(step));
        (0..lesson.steps.len())
            .filter(|&step| lesson.steps[step].task.is_some())
            .filter(is_open)
            .collect()
    }

    /// The index of the first lesson that is neither done nor too easy for them, if there is one.
    pub fn next_lesson(&self) -> Option<usize> {
        let first = self.experience.map_or(0, Experience::first_lesson);
        (first..lessons().len()).find(|&index| !self.is_done(&lessons()[index]))
    }

    /// Whether a game that ended at `time` has been assessed, or is too old to be.
    pub(crate) fn has_assessed(&self, time: Timestamp) -> bool {
        let is_full = self.assessments.len() >= MOST_ASSESSED;
        self.assessments.iter().any(|game| game.time == time)
            || is_full && time < self.assessments[0].time
    }

    /// Whether they have done enough exercises since their last game.
    const fn has_practised(&self) -> bool {
        self.practice >= ENOUGH_PRACTICE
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
        self.practice = self.practice.saturating_add(update.practice());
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
            ProgressUpdate::Streak(length) => self.best_streak = self.best_streak.max(*length),
            &ProgressUpdate::Step { lesson, step } => self.solve_step(&lessons()[lesson], step),
            &ProgressUpdate::Card { key, day, is_known } => {
                let card = Card::after(self.cards.get(key).copied(), day, is_known);
                self.cards.insert(key.to_owned(), card);
            }
            ProgressUpdate::Ending(ending, is_solved) => {
                self.endings.add(*is_solved);
                self.spoiled.retain(|known| known != &**ending);
                if !is_solved {
                    self.spoil(ending);
                }
            }
            ProgressUpdate::Assessed(findings, day) => {
                findings.iter().for_each(|it| self.assess(it, *day));
            }
            ProgressUpdate::Introduced(experience) => self.experience = *experience,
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

    fn solve_step(&mut self, lesson: &Lesson, step: usize) {
        self.steps.entry(lesson.name.clone()).or_default().insert(step);
        if self.unsolved(lesson).is_empty() {
            self.steps.remove(&lesson.name);
            self.lessons.insert(lesson.name.clone());
        }
    }

    fn spoil(&mut self, ending: &Ending) {
        if !self.spoiled.contains(ending) {
            self.spoiled.push(ending.clone());
        }
        keep_last(&mut self.spoiled, MOST_WAITING);
    }

    /// Another copy of the program may have been first.
    fn assess(&mut self, Findings { assessment, spoiled, lapses }: &Findings, day: Date) {
        if !self.add_assessment(assessment) {
            return;
        }
        self.practice = 0;
        spoiled.iter().for_each(|ending| self.spoil(ending));
        for key in lapses {
            let card = Card::after(self.cards.get(key).copied(), day, false);
            self.cards.insert(key.clone(), card.due_on(day));
        }
    }

    /// Says whether it was new.
    fn add_assessment(&mut self, assessment: &Assessment) -> bool {
        let is_new = !self.has_assessed(assessment.time);
        if is_new {
            let place = self.assessments.partition_point(|game| game.time < assessment.time);
            self.assessments.insert(place, assessment.clone());
            keep_last(&mut self.assessments, MOST_ASSESSED);
        }
        is_new
    }

    /// Takes the further of each. Sums would count twice what the two have in common.
    fn merge(&mut self, other: &Self) {
        let tried = |it: &Self| it.themes.values().map(|score| u64::from(score.tried)).sum::<u64>();
        if tried(other) > tried(self) {
            (self.points, self.rating) = (other.points, other.rating);
        }
        self.experience = self.experience.or(other.experience);
        self.best_streak = self.best_streak.max(other.best_streak);
        if other.endings.tried > self.endings.tried || other.endings == self.endings {
            self.endings = other.endings;
            other.spoiled.iter().for_each(|ending| self.spoil(ending));
        }
        for (key, &card) in &other.cards {
            let own = self.cards.entry(key.clone()).or_insert(card);
            *own = cmp::max_by_key(card, *own, |card| card.last);
        }
        for lesson in lessons() {
            other
                .steps
                .get(&lesson.name)
                .into_iter()
                .flatten()
                .for_each(|&step| self.solve_step(lesson, step));
        }
        other.assessments.iter().for_each(|assessment| _ = self.add_assessment(assessment));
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
        self.themes.entry(theme.name().to_owned()).or_default().add(is_solved);
        let outcome = if is_solved { Outcome::Win } else { Outcome::Loss };
        let rating =
            self.puzzle_rating().after(Puzzle::RATINGS[usize::from(difficulty) - 1], outcome);
        (self.points, self.rating) = (None, Some(rating));
    }
}

impl ProgressUpdate {
    /// How many exercises it is worth.
    const fn practice(&self) -> u32 {
        match self {
            Self::Puzzle { .. }
            | Self::Card { .. }
            | Self::DropMistake(_)
            | Self::PostponeMistake(_) => 1,
            Self::Ending(..) => 4,
            _ => 0,
        }
    }
}

impl ThemeScore {
    fn add(&mut self, is_solved: bool) {
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add(is_solved.into());
    }
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}

fn has(mistakes: &[Game], mistake: &Game) -> bool {
    mistakes.iter().any(|known| known.position() == mistake.position())
}

fn add(mistakes: &mut Vec<Game>, mistake: &Game) {
    if !has(mistakes, mistake) {
        mistakes.push(mistake.clone());
    }
    keep_last(mistakes, MOST_WAITING);
}

impl fmt::Display for ThemeScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tried {
            0 => f.write_str("not tried yet"),
            tried => write!(f, "{} of {tried} at first try", self.solved),
        }
    }
}
