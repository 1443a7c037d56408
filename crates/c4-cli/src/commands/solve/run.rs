//! Solving each position of a run, and printing its answer.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use c4_ai::{Limits, Solver};
use serde::Serialize;

use super::Args;
use super::question::proved_scores;
use super::table::ScoreTable;
use super::watch::Watch;
use crate::batch::{Batch, one_line};
use crate::input::{Entry, FULL_COLUMN, Listed};
use crate::json::GameJson;
use crate::output;
use crate::timed_out::TimedOut;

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

/// Answers each position before it reads the next. A bad one does not end the run.
pub(super) fn solve_all(args: &Args, mut solver: Solver, mut batch: Batch) -> Result<()> {
    let mut table = ScoreTable::new(args.question.all);
    let limits = args.timeout.map_or_else(Limits::none, |time| Limits::none().with_time(time));
    let (numbering, is_watched) = (args.notation.numbering(), io::stderr().is_terminal());
    while let Some(Entry { place, text, cells, listed }) = batch.next()? {
        let (moves, rules) = match &listed {
            Ok(listed) => (echo(args, listed), listed.game.rules()),
            Err(_) => (one_line(&text), args.notation.rules.rules()?),
        };
        let answer = listed.and_then(|listed| {
            let (position, mut limits) = (listed.game.position(), limits.clone());
            if is_watched {
                let watch = Watch::start(position, numbering);
                limits = limits.with_monitor(watch.monitor());
                batch.describe_work(move || watch.to_string());
            }
            let scores = args.question.answer(&mut solver, position, &limits, numbering)?;
            Ok((listed, scores))
        });
        if args.csv {
            let scores: Vec<_> = match answer.as_ref().map_err(anyhow::Error::downcast_ref) {
                Ok((_, scores)) => scores.iter().copied().map(Some).collect(),
                Err(Some(TimedOut::Columns { column_bounds, .. })) => {
                    proved_scores(column_bounds).collect()
                }
                Err(_) => Vec::new(),
            };
            let header = batch.take_header();
            batch.print(|| table.write(header, cells, &moves, rules, &scores))?;
        }
        let (listed, scores) = match answer {
            Ok(answer) => answer,
            Err(error) => {
                batch.give_up(place, &text, &error)?;
                continue;
            }
        };
        if args.json {
            batch.print(|| output::json(&solved(args, &listed, &scores)))?;
        } else if !args.csv {
            // Standard output is flushed at each line break, so a caller can wait for each answer.
            batch.print(|| writeln!(io::stdout(), "{moves} {}", spaced(&scores)))?;
        }
        if args.check && !args.question.confirms(&scores, &listed.claimed) {
            let (claimed, found) = (spaced(&listed.claimed), spaced(&scores));
            batch.fail(place, format_args!("the line says {claimed}, but the score is {found}"));
        }
    }
    batch.finish(args.check)
}

/// What stands before the score: the moves where they say it all, else the position as it was given.
fn echo(args: &Args, listed: &Listed) -> String {
    let game = &listed.game;
    if game.start().ply() == 0 && Ok(game.rules()) == args.notation.rules.rules() {
        args.notation.numbering().move_list(game.rules(), game.moves())
    } else {
        one_line(&listed.written)
    }
}

fn solved(args: &Args, listed: &Listed, scores: &[i32]) -> Solved {
    let all = args.question.all;
    let of_column = |&score: &i32| (score != FULL_COLUMN).then_some(score);
    Solved {
        game: GameJson::new(&listed.game, args.notation.numbering()),
        score: scores.first().copied().filter(|_| !all),
        scores: all.then(|| scores.iter().map(of_column).collect()),
    }
}

fn spaced(scores: &[i32]) -> String {
    scores.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}
