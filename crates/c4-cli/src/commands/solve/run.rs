//! One run over many positions: printing each answer, and remembering what went wrong.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use c4_ai::Solver;
use serde::Serialize;

use super::Args;
use super::line::Line;
use super::question::FULL;
use crate::json::GameJson;
use crate::output::{self, Reported};
use crate::progress::Progress;

pub(super) struct Run<'a> {
    args: &'a Args,
    solver: Solver,
    progress: Progress,
    prints_on_terminal: bool,
    done: usize,
    failed: usize,
    skipped_title: bool,
}

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    game: GameJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    /// With `--all`; nothing for a full column.
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<Option<i32>>>,
}

impl<'a> Run<'a> {
    pub(super) fn new(args: &'a Args, solver: Solver, total: Option<usize>) -> Self {
        Self {
            args,
            solver,
            progress: Progress::new("positions", total),
            prints_on_terminal: io::stdout().is_terminal(),
            done: 0,
            failed: 0,
            skipped_title: false,
        }
    }

    /// Solves and prints one position. Only a failure to print ends the run.
    pub(super) fn solve(&mut self, place: &str, text: &str) -> io::Result<()> {
        let (line, scores) = match self.answer(text) {
            Ok(answer) => answer,
            Err(error) => {
                self.fail(place, error);
                return Ok(());
            }
        };
        self.without_bar(self.prints_on_terminal, || self.print(&line, &scores))?;
        if self.args.check && !self.args.question.confirms(&scores, &line.claimed) {
            let (claimed, found) = (spaced(&line.claimed), spaced(&scores));
            self.fail(place, format_args!("the line says {claimed}, but the score is {found}"));
        } else {
            self.advance();
        }
        Ok(())
    }

    pub(super) fn fail(&mut self, place: &str, error: impl Display) {
        self.progress.suspend(|| output::error(format_args!("{place}: {error}")));
        self.failed += 1;
        self.advance();
    }

    pub(super) fn skip_title(&mut self, number: usize) {
        self.progress
            .suspend(|| output::warning(format_args!("line {number}: skipped as a title")));
        self.skipped_title = true;
    }

    /// Runs `action`, with the progress bar off the screen if the action `uses_terminal`.
    pub(super) fn without_bar<T>(&self, uses_terminal: bool, action: impl FnOnce() -> T) -> T {
        if uses_terminal { self.progress.suspend(action) } else { action() }
    }

    pub(super) fn finish(self) -> Result<()> {
        let Self { done, failed, .. } = self;
        ensure!(done > 0 || !(self.args.check || self.skipped_title), "there are no positions");
        ensure!(failed == 0 || !self.args.check, "{failed} of {done} positions failed the check");
        ensure!(failed == 0, Reported);
        Ok(())
    }

    fn answer(&mut self, text: &str) -> Result<(Line, Vec<i32>)> {
        let Args { question, check, timeout, notation, .. } = self.args;
        let claims = if *check { question.scores(notation.rules.rules()?) } else { 0 };
        let line = Line::read(text, claims, notation)?;
        let scores = question.answer(&mut self.solver, line.game.position(), *timeout)?;
        Ok((line, scores))
    }

    /// Standard output is flushed at each line break, so a caller can wait for each answer.
    fn print(&self, line: &Line, scores: &[i32]) -> io::Result<()> {
        if !self.args.json {
            return writeln!(io::stdout(), "{} {}", line.echo, spaced(scores));
        }
        let all = self.args.question.all;
        output::json(&Solved {
            game: GameJson::new(&line.game, self.args.notation.numbering()),
            score: scores.first().copied().filter(|_| !all),
            scores: all
                .then(|| scores.iter().map(|&score| (score != FULL).then_some(score)).collect()),
        })
    }

    fn advance(&mut self) {
        self.done += 1;
        self.progress.set(self.done);
    }
}

fn spaced(scores: &[i32]) -> String {
    scores.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}
