//! The lessons and the openings. Their words and positions are the files in `lessons/`, which also state what the
//! words claim, for a test to prove.

pub mod openings;
pub mod repertoire;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use c4_ai::Theme;
use c4_core::notation::Numbering;
use c4_core::{Cell, Column, Game};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// The lessons in the order in which they are taken.
const FILES: [&str; 10] = [
    include_str!("../../lessons/centre.json"),
    include_str!("../../lessons/threats.json"),
    include_str!("../../lessons/open_three.json"),
    include_str!("../../lessons/two_threats.json"),
    include_str!("../../lessons/forcing.json"),
    include_str!("../../lessons/odd_and_even.json"),
    include_str!("../../lessons/following_up.json"),
    include_str!("../../lessons/first_moves.json"),
    include_str!("../../lessons/counting.json"),
    include_str!("../../lessons/both_have_threats.json"),
];

/// A few steps on one idea, and then puzzles.
#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// What the player's progress knows it by, and so never changed.
    pub name: String,
    /// What the player knows it by.
    pub title: String,
    /// What it teaches, in a line.
    pub summary: String,
    /// There is at least one.
    pub steps: Vec<Step>,
    /// The theme of each puzzle that follows. There is at least one.
    #[serde(deserialize_with = "themes")]
    pub practice: Vec<Theme>,
    /// What comes after those, if not the next lesson.
    pub sequel: Option<Sequel>,
}

/// The training that a lesson leads into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sequel {
    /// The opening trainer.
    Trainer,
    /// Playing won games to the end.
    Endings,
}

/// A position on the standard board, and what is said of it.
#[derive(Debug, Deserialize)]
pub struct Step {
    /// A few sentences, which count columns from 1.
    pub text: String,
    /// The moves that lead to the position.
    #[serde(rename = "moves", deserialize_with = "game")]
    pub game: Game,
    /// The cells that the text speaks of.
    #[serde(default)]
    pub marks: Vec<Cell>,
    /// The move to find, unless the step is only read.
    pub task: Option<Task>,
}

/// A move to find.
#[derive(Debug, Deserialize)]
pub struct Task {
    /// The right moves. A hint names the first.
    pub accept: Vec<Column>,
    /// The idea, without the column.
    pub hint: String,
    /// What is said of a right move.
    pub right: String,
    /// What is said of any other.
    #[serde(default)]
    pub wrong: String,
}

/// The whole course.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<[Lesson; FILES.len()]> = LazyLock::new(|| {
        FILES.map(|file| serde_json::from_str(file).expect("a test reads every lesson"))
    });
    &*LESSONS
}

/// A lesson's `text`, with its columns counted as `numbering` says.
pub(crate) fn renumbered(text: &str, numbering: Numbering) -> String {
    with_columns(text, |column| numbering.number(column))
}

/// `text` with another `number` for each column. A text names them as `column 4` or `columns 2 and
/// 6`, each with one digit.
fn with_columns(text: &str, number: impl Fn(Column) -> usize) -> String {
    let mut words: Vec<String> = text.split(' ').map(str::to_owned).collect();
    for index in 0..words.len() {
        let is_after = |distance, name: &str| {
            index.checked_sub(distance).is_some_and(|at| words[at].eq_ignore_ascii_case(name))
        };
        let is_second = is_after(3, "columns") && is_after(1, "and");
        if (is_after(1, "column") || is_after(1, "columns") || is_second)
            && let Some(Ok(digit)) = words[index].get(..1).map(str::parse)
            && let Some(column) = Column::from_number(digit)
        {
            words[index].replace_range(..1, &number(column).to_string());
        }
    }
    words.join(" ")
}

fn game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

fn themes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Theme>, D::Error> {
    let names = Vec::<String>::deserialize(deserializer)?;
    names.iter().map(|name| name.parse().map_err(D::Error::custom)).collect()
}
