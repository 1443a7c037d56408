//! `c4 progress`: how the player is getting on, and what to do next.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use c4_core::Rules;
use c4_play::course::lessons;
use c4_play::flags::ProfileFlag;
use c4_play::{Activity, BoardRating, Glicko, PuzzleKind, Report, ThemeScore, Weakness};
use serde::Serialize;

use super::play;
use crate::render::Style;
use crate::{coaching, output, wrap};

const EXAMPLES: &str = "\
Examples:
  c4 progress
  c4 progress --profile Ann --json";

/// Show your rating, your accuracy, what goes wrong in your games, and what to do next
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print sentences and no art, for screen readers
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    #[command(flatten)]
    profile: ProfileFlag,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut driver = play::driver(&self.profile, None, None)?;
        driver.send(Activity::Progress)?;
        play::finish_work(&mut driver);
        let view = driver.view();
        let report = view.report().expect("the progress page is open");
        if self.json {
            return Ok(output::json(&ProgressJson::new(report))?);
        }
        let (style, mut out) = (Style::detect(self.plain), anstream::stdout());
        writeln!(out, "{}", wrap::fit(coaching::progress(report, style), style))?;
        Ok(writeln!(out, "Run: {}", command(report.next.activity))?)
    }
}

/// The command line that opens `activity`.
fn command(activity: Activity) -> String {
    let arguments = match activity {
        Activity::Puzzles(PuzzleKind::Theme(theme)) => &format!("puzzle --theme {}", theme.name()),
        Activity::Puzzles(PuzzleKind::Mistakes) => "puzzle --mistakes",
        Activity::Puzzles(PuzzleKind::Diagonals) => "puzzle --diagonals",
        Activity::Puzzles(_) => "puzzle",
        Activity::Lesson(index) => &format!("lesson {}", index + 1),
        Activity::Trainer(_) => "train",
        Activity::Endings => "finish",
        Activity::MatchedGame => "--yellow matched",
        Activity::Analysis | Activity::Explorer => "explore",
        Activity::Progress => "progress",
    };
    format!("c4 {arguments}")
}

#[derive(Serialize)]
struct ProgressJson<'a> {
    ratings: Vec<BoardJson>,
    accuracy: Vec<Point<u32>>,
    recent_games: usize,
    faults: BTreeMap<&'static str, u32>,
    lessons: Vec<&'static str>,
    puzzles: RatingJson,
    best_streak: usize,
    finishing: ThemeScore,
    next: NextJson<'a>,
}

#[derive(Serialize)]
struct BoardJson {
    #[serde(flatten)]
    rules: Rules,
    #[serde(flatten)]
    now: RatingJson,
    history: Vec<Point<u16>>,
}

#[derive(Serialize)]
struct RatingJson {
    rating: u16,
    deviation: u16,
}

#[derive(Serialize)]
struct Point<T> {
    time: String,
    value: T,
}

#[derive(Serialize)]
struct NextJson<'a> {
    text: &'a str,
    fault: Option<&'static str>,
    command: String,
}

impl From<Glicko> for RatingJson {
    fn from(rating: Glicko) -> Self {
        Self { rating: rating.points, deviation: rating.deviation }
    }
}

fn points<T: Copy>(series: &[(impl ToString, T)]) -> Vec<Point<T>> {
    series.iter().map(|(time, value)| Point { time: time.to_string(), value: *value }).collect()
}

impl<'a> ProgressJson<'a> {
    fn new(report: &'a Report) -> Self {
        let (progress, next) = (&report.learner.progress, &report.next);
        let board = |BoardRating { rules, rating, history }: &BoardRating| BoardJson {
            rules: *rules,
            now: (*rating).into(),
            history: points(history),
        };
        let done = lessons().iter().filter(|lesson| progress.is_done(lesson));
        Self {
            ratings: report.boards.iter().map(board).collect(),
            accuracy: points(&report.accuracy),
            recent_games: report.recent_games,
            faults: report.faults.iter().map(|&(kind, count)| (kind.name(), count)).collect(),
            lessons: done.map(|lesson| &*lesson.name).collect(),
            puzzles: progress.puzzle_rating().into(),
            best_streak: progress.best_streak(),
            finishing: progress.endings(),
            next: NextJson {
                text: &next.text,
                fault: next.weakness.map(Weakness::name),
                command: command(next.activity),
            },
        }
    }
}
