//! `c4 review`: a grade for every move of a game.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use c4_ai::coach::{Answers, Grade, MoveReview, Rating, Review, Slip};
use c4_core::notation::Numbering;
use c4_core::{Color, Game};
use c4_play::flags::{GameFlags, PositionFlags};
use c4_play::store::Store;
use c4_play::{Driver, Refusal, SavedGame, Seats, Start};
use serde::Serialize;

use super::play::{self, Terminal};
use crate::coaching::{CoachFlags, ExplanationJson, VerdictJson, numbers, report};
use crate::json::GameJson;
use crate::output;
use crate::progress::Progress;
use crate::render::Style;

const AFTER_HELP: &str = "\
Grades:
  best      No move is better
  good      The same outcome, but slower to win or quicker to lose
  slip      The same outcome, but it overlooks a win or a loss within 4 moves
  mistake   A win to a draw, or a draw to a loss
  blunder   A win to a loss

Examples:
  c4 review 76654554244
  c4 review 76654554244 --try
  c4 review --file game.json --json";

/// Grade each move of a game, and say what went wrong and why
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    coach: CoachFlags,
    /// Then look for a better move than number N, or the first mistake, and play on from there
    #[arg(long = "try", value_name = "N", num_args = 0..=1, conflicts_with = "json")]
    try_again: Option<Option<usize>>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let saved = super::given_save(&self.position)?;
        let numbering = self.position.notation.numbering();
        if let Some(number) = self.try_again {
            return self.try_again(saved.game, number, numbering);
        }
        let game = saved.game.clone();
        let progress = Progress::new("moves", Some(game.moves().len()));
        let review = self
            .coach
            .build()?
            .review_with(&game, &self.coach.limits(), |graded| progress.set(graded.done()))?;
        drop(progress);
        if self.coach.json {
            return Ok(output::json(&ReviewJson::new(&review, numbering))?);
        }
        let (style, mut out) = (Style::detect(self.coach.plain), anstream::stdout());
        writeln!(
            out,
            "{}\n{}\n",
            style.board(&game, numbering),
            style.result(saved.status(), saved.resigned)
        )?;
        writeln!(out, "{}", report(&review, style, numbering, Answers::Shown))?;
        if review.faults().next().is_some() && io::stdout().is_terminal() {
            writeln!(out, "Add --try to look for the right moves yourself.")?;
        }
        Ok(())
    }

    /// Opens the review in the terminal game, which knows how to try again and play on.
    fn try_again(&self, game: Game, number: Option<usize>, numbering: Numbering) -> Result<()> {
        ensure!(!game.moves().is_empty(), Refusal::NothingToReview);
        let flags = GameFlags { think_ms: self.coach.think_ms, ..GameFlags::default() };
        let mut options = play::frontend().options(&flags, Store::locate());
        // A table that cannot be had is refused now, not in the middle of the review.
        self.coach.solver.build()?;
        options.solver = self.coach.solver.builder();
        let mut driver = Driver::new(options);
        driver.start(Start::Study(SavedGame::from_game(game, Seats::HUMANS)))?;
        Terminal::new(driver, Style::detect(self.coach.plain), numbering).try_again(number)
    }
}

#[derive(Serialize)]
struct ReviewJson {
    #[serde(flatten)]
    game: GameJson<MoveJson>,
    totals: BTreeMap<Color, BTreeMap<&'static str, usize>>,
    /// A move's `number`.
    deciding_move: Option<usize>,
    /// The `number`s of moves.
    key_moments: Vec<usize>,
    accuracy: BTreeMap<Color, Option<u32>>,
    graph: Vec<PointJson>,
    proven: bool,
}

#[derive(Serialize)]
struct MoveJson {
    number: usize,
    color: Color,
    column: usize,
    grade: &'static str,
    slip: Option<&'static str>,
    best: Vec<usize>,
    proven: bool,
    #[serde(flatten)]
    verdict: VerdictJson,
    #[serde(flatten)]
    explanation: ExplanationJson,
}

#[derive(Serialize)]
struct PointJson {
    advantage: f32,
    proven: bool,
}

impl ReviewJson {
    fn new(review: &Review, numbering: Numbering) -> Self {
        let moves = review.moves().iter().map(|judged| MoveJson::new(judged, numbering));
        let totals = |color| {
            let totals = review.totals(color);
            let grades = Grade::ALL.map(|grade| (grade.name(), totals.count(grade)));
            grades.into_iter().chain([(Rating::Slip.name(), totals.rated(Rating::Slip))]).collect()
        };
        let graph = review.graph().iter().map(|standing| PointJson {
            advantage: (standing.advantage() * 100.0).round() / 100.0,
            proven: standing.is_proven(),
        });
        Self {
            game: GameJson::new(review.game(), numbering).with_moves(moves.collect()),
            totals: Color::ALL.map(|color| (color, totals(color))).into(),
            deciding_move: review.deciding_move().map(|index| review.moves()[index].number()),
            key_moments: review.key_moments(),
            accuracy: Color::ALL.map(|color| (color, review.accuracy(color))).into(),
            graph: graph.collect(),
            proven: review.is_proven(),
        }
    }
}

impl MoveJson {
    fn new(judged: &MoveReview, numbering: Numbering) -> Self {
        Self {
            number: judged.number(),
            color: judged.color(),
            column: numbering.number(judged.column()),
            grade: judged.grade().name(),
            slip: judged.slip().map(Slip::name),
            best: numbers(judged.best(), numbering),
            proven: judged.is_proven(),
            verdict: judged.verdict().into(),
            explanation: ExplanationJson::new(judged.explanation(), numbering),
        }
    }
}
