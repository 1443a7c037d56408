//! `c4 openings`: what each move of an opening is like.

use std::io::Write;

use anyhow::{Result, ensure};
use c4_ai::GameOver;
use c4_ai::coach::Verdict;
use c4_core::notation::Numbering;
use c4_core::{Color, Column, Variations};
use c4_play::course::openings::{CREDIT, NamedOpening};
use c4_play::explorer::{ExploredMove, LEGEND};
use c4_play::flags::{PositionFlags, ProfileFlag};
use c4_play::present::analysis;
use c4_play::{Input, Pending, Results};
use clap::builder::Resettable;
use serde::Serialize;

use super::play;
use crate::json::GameJson;
use crate::render::Style;
use crate::{coaching, output, wrap};

const EXAMPLES: &str = "\
Examples:
  c4 openings
  c4 openings 44444
  c4 openings 4365 --json";

/// Name an opening, and give each move's verdict, difficulty and trap, and your results
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("moves", |moves| moves.required_unless_present(Resettable::Reset)))]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,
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
        let (game, numbering) =
            (super::given_game(&self.position)?, self.position.notation.numbering());
        let to_move = game.position().to_move().ok_or(GameOver)?;
        let mut driver = play::driver(&self.profile, None, None)?;
        driver.explore(Variations::new(game.clone()))?;
        driver.send(Input::Verdicts(false))?;
        driver.send(Input::Explorer(true))?;
        play::finish_work(&mut driver);
        let view = driver.view();
        let moves = view.explorer.as_ref().and_then(Pending::ready).ok_or(output::Reported)?;
        ensure!(!moves.is_empty(), "no move could be solved");
        if self.json {
            return Ok(output::json(&ExplorerJson {
                game: GameJson::new(&game, numbering),
                to_move,
                opening: NamedOpening::of(game.position())
                    .map(|it| OpeningJson::new(it, numbering)),
                columns: moves.iter().map(|explored| MoveJson::new(explored, numbering)).collect(),
            })?);
        }
        let (style, mut out) = (Style::detect(self.plain), anstream::stdout());
        writeln!(out, "{}", style.board(&game, numbering))?;
        writeln!(out, "{}. {}.", analysis::opening_title(&view), style.status(game.status()))?;
        if let Some(words) = analysis::opening_words(&view, numbering) {
            writeln!(out, "{}", wrap::paragraph(&words, ""))?;
        }
        writeln!(out, "\n{}\n", coaching::explorer(moves, style, numbering, true))?;
        Ok(writeln!(out, "{}", wrap::paragraph(LEGEND, ""))?)
    }
}

#[derive(Serialize)]
struct ExplorerJson {
    #[serde(flatten)]
    game: GameJson,
    to_move: Color,
    opening: Option<OpeningJson>,
    columns: Vec<MoveJson>,
}

#[derive(Serialize)]
struct OpeningJson {
    name: &'static str,
    plan: String,
    trap: String,
    credit: Option<&'static str>,
}

impl OpeningJson {
    fn new(opening: NamedOpening, numbering: Numbering) -> Self {
        Self {
            name: opening.name(),
            plan: opening.plan(numbering),
            trap: opening.trap(numbering),
            credit: opening.is_traditional().then_some(CREDIT),
        }
    }
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(flatten)]
    own: ColumnJson,
    opening: Option<&'static str>,
    line: Vec<usize>,
    only_moves: OnlyMoves,
    trap: Option<ColumnJson>,
    results: Results,
}

#[derive(Serialize)]
struct ColumnJson {
    column: usize,
    #[serde(flatten)]
    verdict: Verdict,
}

#[derive(Serialize)]
struct OnlyMoves {
    red: usize,
    yellow: usize,
}

impl MoveJson {
    fn new(ExploredMove { branch, opening, results }: &ExploredMove, numbering: Numbering) -> Self {
        let judged = |(column, verdict): (Column, Verdict)| ColumnJson {
            column: numbering.number(column),
            verdict,
        };
        let [red, yellow] = Color::ALL.map(|color| branch.only_moves(color));
        Self {
            own: judged((branch.column(), branch.verdict())),
            opening: opening.map(NamedOpening::name),
            line: branch.line().iter().map(|&column| numbering.number(column)).collect(),
            only_moves: OnlyMoves { red, yellow },
            trap: branch.trap().map(judged),
            results: *results,
        }
    }
}
