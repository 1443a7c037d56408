//! `c4 analyze`: what each column leads to.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use c4_ai::{GameOver, Stop};
use c4_core::notation::Numbering;
use c4_core::{Color, Game};
use c4_play::flags::PositionFlags;
use serde::Serialize;

use crate::coaching::{CoachFlags, conclusion, diagram, verdict_line};
use crate::json::GameJson;
use crate::progress::Progress;
use crate::render::Style;
use crate::{output, wrap};

const AFTER_HELP: &str = "\
\"wins in 5\" and \"loses in 3\" count the winner's own moves. What cannot be
proved in the time is an estimate of the mover's chances.

Examples:
  c4 analyze 4453
  c4 analyze 4453 --json
  c4 analyze 55 --cols 9 --rows 7 --connect 5 --think-ms 5000";

/// Say what each column leads to, and show the best line
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, alias = "analyse")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionFlags,
    #[command(flatten)]
    coach: CoachFlags,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let game = super::given_game(&self.position)?;
        let to_move = game.position().to_move().ok_or(GameOver)?;
        let numbering = self.position.notation.numbering();
        if !self.coach.json {
            return self.print(&game, numbering);
        }
        let progress = Progress::new("columns", Some(game.position().legal_columns().len()));
        let mut done = 0;
        let analysis =
            self.coach.build()?.analyze_with(game.position(), &self.coach.limits(), |_, _| {
                done += 1;
                progress.set(done);
            })?;
        drop(progress);
        let (game, analysis) = (GameJson::new(&game, numbering), analysis.numbered(numbering));
        Ok(output::json(&AnalysisJson { game, to_move, analysis })?)
    }

    /// Prints each verdict as soon as it and those to its left are known.
    fn print(&self, game: &Game, numbering: Numbering) -> Result<()> {
        let (style, mut out) = (Style::detect(self.coach.plain), anstream::stdout());
        writeln!(out, "{}\n{}\n", style.board(game, numbering), style.status(game.status()))?;

        let position = game.position();
        let progress = Progress::new("columns", Some(position.legal_columns().len()));
        let (mut unprinted, mut known) =
            (position.legal_columns().iter().peekable(), BTreeMap::new());
        let (stop, mut written) = (Stop::new(), io::Result::Ok(()));
        let limits = self.coach.limits().with_stop(stop.clone());
        let analysis = self.coach.build()?.analyze_with(position, &limits, |column, verdict| {
            known.insert(column, verdict);
            progress.set(known.len());
            while let Some(column) = unprinted.next_if(|column| known.contains_key(column)) {
                let line = verdict_line(column, known[&column], style, numbering);
                if let Err(error) = progress.suspend(|| writeln!(out, "{line}")) {
                    written = Err(error);
                    stop.stop();
                }
            }
        })?;
        drop(progress);
        written?;
        writeln!(out, "\n{}", wrap::fit(conclusion(&analysis, numbering.into()), style))?;
        let explanation = analysis.hint().explanation();
        if let Some(drawn) =
            explanation.and_then(|reason| diagram(reason.diagram(), style, numbering))
        {
            writeln!(out, "\n{drawn}")?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct AnalysisJson<Analysis> {
    #[serde(flatten)]
    game: GameJson,
    to_move: Color,
    #[serde(flatten)]
    analysis: Analysis,
}
