//! The review of many games: a line for each, or with `--csv` a row for each move.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::iter;

use anyhow::{Context, Result, ensure};
use c4_ai::coach::{Coach, Review};
use c4_core::notation::Numbering;
use c4_core::{Color, Game};
use c4_play::Refusal;
use c4_play::words::counted;
use serde::Serialize;

use super::Args;
use super::rows::MoveTable;
use crate::batch::{Batch, Source, StandIn};
use crate::coaching::Accuracy;
use crate::input::{Header, Place};
use crate::json::review_json;
use crate::output::Misuse;
use crate::{jobs, output};

/// Reviews a game on each thread, and prints them in the order of the input. A bad one does not end
/// the run.
pub(super) fn review_all(args: &Args, source: Source) -> Result<()> {
    args.position.notation.rules.rules()?;
    ensure!(
        !args.reasons || args.csv || args.coach.json,
        Misuse("a list has room for --reasons only with --json or --csv")
    );
    let flags = args.coach.solver;
    let threads = flags.threads.unwrap_or_else(jobs::cores);
    let solver = flags.builder().threads(1).table_mb(flags.hash.div_ceil(threads));
    let solvers = (0..threads).map(|_| solver.clone().build().context("--hash"));
    let workers = solvers.collect::<Result<Vec<_>>>()?.into_iter().map(|solver| {
        let (mut coach, limits) = (Coach::with_solver(solver), args.coach.limits());
        let review = if args.reasons { Coach::review } else { Coach::grade };
        move |game: &Game| {
            ensure!(!game.moves().is_empty(), Refusal::NothingToReview);
            Ok(review(&mut coach, game, &limits)?)
        }
    });

    let mut printer = Printer::new(args);
    let mut batch = Batch::new(source, "games", StandIn::Nothing);
    batch.answer_on_threads(workers, |batch, place, cells, review| {
        let header = batch.take_header();
        if let Err(error) = batch.print(|| printer.print(header, place, cells, &review)) {
            batch.fail(place, error.downcast::<NotUtf8>()?);
        }
        Ok(())
    })?;
    batch.print(|| printer.finish())?;
    batch.finish(false)
}

enum Printer {
    Words { games: usize, accuracy: [Accuracy; 2] },
    Json { numbering: Numbering, header: Option<Header> },
    Csv(MoveTable),
}

#[derive(Serialize)]
struct ListedJson<Fields> {
    line: Option<usize>,
    input: BTreeMap<String, String>,
    #[serde(flatten)]
    review: Fields,
}

#[derive(Debug, thiserror::Error)]
#[error("JSON cannot hold \"{0}\", which is not UTF-8; save the table as UTF-8, or use --csv")]
struct NotUtf8(String);

/// The other cells of a table's row, by the names of their columns. As in pandas, a name that
/// comes again is `name.1`, `name.2` and so on.
fn named_cells(header: &Header, cells: &[Vec<u8>]) -> Result<BTreeMap<String, String>, NotUtf8> {
    let text = |cell: Vec<u8>| {
        String::from_utf8(cell).map_err(|it| NotUtf8(String::from_utf8_lossy(it.as_bytes()).into()))
    };
    let mut named = BTreeMap::new();
    for (name, cell) in header.others(&header.cells).into_iter().zip(header.others(cells)) {
        let name = text(name)?;
        let mut names = iter::once(name.clone()).chain((1..).map(|n| format!("{name}.{n}")));
        let free = names.find(|name| !named.contains_key(name)).expect("there is no end of names");
        named.insert(free, text(cell)?);
    }
    Ok(named)
}

impl Printer {
    fn new(args: &Args) -> Self {
        let numbering = args.position.notation.numbering();
        if args.csv {
            Self::Csv(MoveTable::new(numbering, args.reasons))
        } else if args.coach.json {
            Self::Json { numbering, header: None }
        } else {
            Self::Words { games: 0, accuracy: Default::default() }
        }
    }

    /// Prints the `review` of a game with these `cells`, under the header of a table that has
    /// just `begun`.
    fn print(
        &mut self,
        begun: Option<Header>,
        place: Place,
        cells: &[Vec<u8>],
        review: &Review,
    ) -> Result<()> {
        match self {
            Self::Words { games, accuracy } => {
                *games += 1;
                Color::ALL.iter().for_each(|&color| accuracy[color.index()].add(review, color));
                writeln!(io::stdout(), "{place}: {}", describe(review))?;
            }
            Self::Json { numbering, header } => {
                *header = begun.or(header.take());
                let input = header.as_ref().map(|header| named_cells(header, cells)).transpose()?;
                output::json(&ListedJson {
                    line: place.line(),
                    input: input.unwrap_or_default(),
                    review: review_json(review, *numbering),
                })?;
            }
            Self::Csv(table) => table.write(begun, place, cells, review)?,
        }
        Ok(())
    }

    fn finish(&self) -> io::Result<()> {
        let Self::Words { games: games @ 1.., accuracy } = self else { return Ok(()) };
        let ([red, yellow], games) = (accuracy, counted(*games, "game"));
        writeln!(io::stdout(), "\nIn {games}:\nRed: {red}\nYellow: {yellow}")
    }
}

/// `Red wins. Accuracy 80% and 55%. Move 8, Yellow's blunder, decided the game.`
fn describe(review: &Review) -> String {
    let percent = |color| review.accuracy(color).map_or("none".to_owned(), |it| format!("{it}%"));
    let [red, yellow] = Color::ALL.map(percent);
    format!("{}. Accuracy {red} and {yellow}. {}", review.game().status(), review.summary())
}
