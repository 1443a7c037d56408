//! The progress page.

use serde::Serialize;

use super::banner::{Banner, Tone};
use super::control::{Control, Icon, Place};
use crate::course::lessons;
use crate::progress::Report;
use crate::words::{board_size, counted};

/// Its title.
pub const TITLE: &str = "Progress";

/// A graph has at most so many points, spread evenly over all the games.
const MOST_POINTS: usize = 60;
/// A graph of ratings begins and ends at a multiple of this.
const ROUND: u32 = 100;

/// A figure, game after game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chart {
    /// What it is, and where it stands now.
    pub title: String,
    /// What it is taken over; or why there are no points.
    pub caption: String,
    /// From 0 at the bottom to 1 at the top. There are none, or two or more.
    pub points: Vec<f32>,
    /// What the bottom stands for, and the top.
    pub range: [String; 2],
}

impl Chart {
    fn new(
        title: String,
        caption: String,
        values: &[u32],
        [low, high]: [u32; 2],
        unit: &str,
    ) -> Self {
        let count = if values.is_empty() { 0 } else { values.len().clamp(2, MOST_POINTS) };
        let point = |index: usize| {
            let value = values[index * (values.len() - 1) / (count - 1)];
            (value.clamp(low, high) - low) as f32 / (high - low) as f32
        };
        let range = [low, high].map(|end| format!("{end}{unit}"));
        Self { title, caption, points: (0..count).map(point).collect(), range }
    }
}

pub(super) fn banner(report: &Report) -> Banner {
    let next = &report.next;
    Banner {
        note: next.text.clone(),
        buttons: vec![Control::main(next.label, next.activity)],
        border: Some(Tone::Accent),
        ..Banner::new("Next step", "")
    }
}

/// The rating on the board played last, and the accuracy.
pub fn charts(report: &Report) -> [Chart; 2] {
    [rating(report), accuracy(report)]
}

fn rating(report: &Report) -> Chart {
    let Some(board) = report.boards.first() else {
        let caption = "Finish a game against the computer, without help".to_owned();
        return Chart::new("No rating yet".to_owned(), caption, &[], [0, 1], "");
    };
    let values: Vec<u32> = board.history.iter().map(|&(_, rating)| rating.into()).collect();
    let ends = [values.iter().min(), values.iter().max()];
    let [low, high] = ends.map(|end| end.copied().unwrap_or(0) / ROUND * ROUND);
    let caption = format!("{}; {}", board_size(board.rules), counted(values.len(), "game"));
    Chart::new(format!("Rating {}", board.rating), caption, &values, [low, high + ROUND], "")
}

/// Each point is the mean of a few games, since one game says little.
fn accuracy(report: &Report) -> Chart {
    const SMOOTHED: usize = 5;
    let all: Vec<u32> = report.accuracy.iter().map(|&(_, percent)| percent.min(100)).collect();
    let mean = |end: usize| {
        let last = &all[end.saturating_sub(SMOOTHED)..end];
        last.iter().sum::<u32>() / last.len() as u32
    };
    let values: Vec<u32> = (1..=all.len()).map(mean).collect();
    let (title, caption) = match values.last() {
        _ if !report.learner.unassessed.is_empty() => {
            ("Accuracy".to_owned(), "Reviewing your last games".to_owned())
        }
        Some(now) => (
            format!("Accuracy {now}%"),
            match all.len().min(SMOOTHED) {
                1 => "In your last game".to_owned(),
                games => format!("The mean of your last {games} games"),
            },
        ),
        None => ("No accuracy yet".to_owned(), "It comes from your finished games".to_owned()),
    };
    Chart::new(title, caption, &values, [0, 100], "%")
}

/// What stands over the counts of the faults.
pub fn faults_heading(report: &Report) -> String {
    match (report.recent_games, report.faults.is_empty()) {
        (0, _) => "What goes wrong in your games will show here".to_owned(),
        (games, true) => format!("Nothing went wrong in your last {}", counted(games, "game")),
        (games, false) => format!("What went wrong in your last {}", counted(games, "game")),
    }
}

/// How all else stands, each under its name.
pub fn standings(report: &Report) -> Vec<(String, String)> {
    let (learner, progress) = (&report.learner, &report.learner.progress);
    let done = lessons().iter().filter(|lesson| progress.is_done(lesson)).count();
    let puzzles =
        format!("rated {}, best streak {}", progress.puzzle_rating(), progress.best_streak());
    let own = [
        ("Lessons", format!("{done} of {} done", lessons().len())),
        ("Puzzles", puzzles),
        ("Openings", learner.repertoire_state(None)),
        ("Finishing", learner.endings_state()),
    ];
    let boards = report
        .boards
        .iter()
        .skip(1)
        .map(|it| (it.rules.to_string(), format!("rated {}", it.rating)));
    own.map(|(name, state)| (name.to_owned(), state)).into_iter().chain(boards).collect()
}

/// Where else there is to go from there.
pub fn tools() -> [Control; 2] {
    [
        Control::tool("Past games", Icon::Clock, Place::History),
        Control::tool(super::profiles::TITLE, Icon::People, Place::Profiles),
    ]
}
