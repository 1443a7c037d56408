//! A run over many positions, as `solve`, `best` and `review` make it: where they come from, what
//! is said about those that get no answer, and how the run ends.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{iter, mem};

use anyhow::{Context, Result, ensure};
use c4_ai::GameOver;
use c4_core::Game;
use c4_play::text::{self, Lines, printable};
use serde::Serialize;

use crate::input::{Entry, Header, Item, List, Options, Place};
use crate::jobs;
use crate::output::{self, Reported};
use crate::progress::Progress;
use crate::timed_out::TimedOut;

/// The line that `--every-line` prints in place of an answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StandIn {
    /// None is printed.
    Nothing,
    /// A word that says why.
    Word,
    /// The input and that word.
    Echo,
    Json,
}

impl StandIn {
    /// What the flags ask for, where `plain` is the command's choice without `--json`.
    pub(crate) const fn choose(every_line: bool, json: bool, plain: Self) -> Self {
        if !every_line {
            Self::Nothing
        } else if json {
            Self::Json
        } else {
            plain
        }
    }
}

/// MOVES and `--file`.
#[derive(clap::Args)]
pub(crate) struct SourceFlags {
    /// The positions, one an argument, such as 4453; "" is the empty board
    #[arg(allow_negative_numbers = true)]
    pub(crate) moves: Vec<String>,
    /// Read a position a line, a table, or one position or save from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "moves")]
    pub(crate) file: Option<PathBuf>,
}

/// The positions of a run.
pub(crate) struct Source {
    items: Box<dyn Iterator<Item = Result<Item>> + Send>,
    total: Option<usize>,
    is_typed: bool,
    /// Whether it is a file, which is empty only if its export has failed.
    needs_one: bool,
}

impl Source {
    /// The arguments, or if there are none the lines of the file or of standard input.
    pub(crate) fn open(flags: &SourceFlags, mut options: Options) -> Result<Self> {
        let SourceFlags { moves: arguments, file } = flags;
        if arguments.is_empty() {
            let path = file.as_deref().unwrap_or(Path::new("-"));
            options.blank_is_board = file.is_none() || text::is_stdin(path) && options.line_by_line;
            let source = text::open(path).with_context(|| text::file_name(path))?;
            return Ok(Self::of_lines(Lines::new(source), path, options));
        }
        let entry = |(text, number): (&String, usize)| {
            Ok(Item::Entry(Entry::read(Place::Argument(number), text.clone(), &options).into()))
        };
        let items: Vec<_> = arguments.iter().zip(1..).map(entry).collect();
        Ok(Self {
            total: Some(items.len()),
            items: Box::new(items.into_iter()),
            is_typed: false,
            needs_one: false,
        })
    }

    /// The `lines` of the file at `path`.
    pub(crate) fn of_lines(lines: Lines, path: &Path, options: Options) -> Self {
        let name = text::file_name(path);
        Self {
            total: count_positions(path, &options),
            is_typed: text::is_stdin(path) && io::stdin().is_terminal(),
            needs_one: !options.blank_is_board && !options.line_by_line,
            items: Box::new(
                List::new(lines, options).map(move |item| item.with_context(|| name.clone())),
            ),
        }
    }
}

/// How many positions a file holds, if there is a bar to show it and the file can be read twice.
fn count_positions(path: &Path, options: &Options) -> Option<usize> {
    if !io::stderr().is_terminal() || text::is_stdin(path) || !path.is_file() {
        return None;
    }
    let items = List::open(path, options.clone()).ok()?.map_while(Result::ok);
    Some(items.filter(|item| matches!(item, Item::Entry(_))).count())
}

pub(crate) struct Batch {
    source: Source,
    stand_in: StandIn,
    progress: Progress,
    /// The header of a table that has just begun.
    header: Option<Header>,
    done: usize,
    failed: usize,
}

#[derive(Serialize)]
struct Unanswered<'a> {
    input: &'a str,
    unanswered: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(flatten)]
    proved: Option<&'a TimedOut>,
}

impl Batch {
    /// A run over what the bar calls `noun`.
    pub(crate) fn new(source: Source, noun: &'static str, stand_in: StandIn) -> Self {
        Self {
            progress: Progress::new(noun, source.total),
            source,
            stand_in,
            header: None,
            done: 0,
            failed: 0,
        }
    }

    /// The next entry, once all that stands before it has been dealt with.
    pub(crate) fn next(&mut self) -> Result<Option<Entry>> {
        loop {
            let Source { items, is_typed, .. } = &mut self.source;
            let item =
                if *is_typed { self.progress.suspend(|| items.next()) } else { items.next() };
            let Some(item) = item.transpose()? else { return Ok(None) };
            if let Some(entry) = self.take(item)? {
                return Ok(Some(entry));
            }
        }
    }

    /// Has the `workers` answer the games, each on a thread of its own, and passes the answers to
    /// `consume` in the order of the input, with the place and the cells of each.
    pub(crate) fn answer_on_threads<Answer: Send>(
        &mut self,
        workers: impl Iterator<Item = impl FnMut(&Game) -> Result<Answer> + Send>,
        mut consume: impl FnMut(&mut Self, Place, &[Vec<u8>], Answer) -> Result<()>,
    ) -> Result<()> {
        let items = mem::replace(&mut self.source.items, Box::new(iter::empty()));
        let workers = workers.map(|mut work| {
            move |item: Result<Item>| {
                let item = item?;
                let answer = match &item {
                    Item::Entry(entry) => entry.listed.as_ref().ok().map(|it| work(&it.game)),
                    Item::Skipped(_) | Item::Header(_) => None,
                };
                Ok((item, answer))
            }
        });
        jobs::in_order(items, workers, |(item, answer)| {
            if let Some(Entry { place, text, cells, listed }) = self.take(item)? {
                match listed.and_then(|_| answer.expect("each game is answered")) {
                    Ok(answer) => consume(self, place, &cells, answer)?,
                    Err(error) => self.give_up(place, &text, &error)?,
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }

    /// Deals with `item`, unless it is an entry.
    fn take(&mut self, item: Item) -> io::Result<Option<Entry>> {
        match item {
            Item::Skipped(line) => self.stand_in(&line, "skipped", None)?,
            Item::Header(header) => {
                let names = header.cells.join(&header.delimiter);
                self.stand_in(&String::from_utf8_lossy(&names), "skipped", None)?;
                self.header = Some(header);
            }
            Item::Entry(entry) => {
                self.progress.set(self.done);
                self.done += 1;
                return Ok(Some(*entry));
            }
        }
        Ok(None)
    }

    /// The header of a table that has begun since this was last asked.
    pub(crate) const fn take_header(&mut self) -> Option<Header> {
        self.header.take()
    }

    /// Has the progress bar say how the work on this position stands.
    pub(crate) fn describe_work(&self, describe: impl Fn() -> String + Send + 'static) {
        self.progress.describe(describe);
    }

    /// Runs `print`, with the progress bar off the screen if the output is on it.
    pub(crate) fn print<T>(&self, print: impl FnOnce() -> T) -> T {
        if io::stdout().is_terminal() { self.progress.suspend(print) } else { print() }
    }

    pub(crate) fn warn(&self, place: Place, warning: impl Display) {
        self.progress.suspend(|| output::warning(format_args!("{place}: {warning}")));
    }

    /// Reports that the `input` at `place` gets no answer.
    pub(crate) fn give_up(
        &mut self,
        place: Place,
        input: &str,
        error: &anyhow::Error,
    ) -> io::Result<()> {
        self.fail(place, error);
        let word = if error.is::<GameOver>() {
            "over"
        } else if error.is::<TimedOut>() {
            "timeout"
        } else {
            "error"
        };
        self.stand_in(input, word, Some(error))
    }

    pub(crate) fn fail(&mut self, place: Place, error: impl Display) {
        self.progress.suspend(|| output::error(format_args!("{place}: {error}")));
        self.failed += 1;
    }

    /// Ends the run, which has failed if any position has. A check needs at least one.
    pub(crate) fn finish(self, is_check: bool) -> Result<()> {
        let Self { done, failed, .. } = self;
        ensure!(done > 0 || !(is_check || self.source.needs_one), "there are no positions");
        ensure!(failed == 0 || !is_check, "{failed} of {done} positions failed the check");
        ensure!(failed == 0, Reported);
        Ok(())
    }

    fn stand_in(
        &self,
        input: &str,
        unanswered: &'static str,
        error: Option<&anyhow::Error>,
    ) -> io::Result<()> {
        match self.stand_in {
            StandIn::Nothing => Ok(()),
            StandIn::Word => self.print(|| writeln!(io::stdout(), "{unanswered}")),
            StandIn::Echo => {
                self.print(|| writeln!(io::stdout(), "{} {unanswered}", one_line(input)))
            }
            StandIn::Json => {
                let message = error.map(ToString::to_string);
                let proved = error.and_then(anyhow::Error::downcast_ref);
                self.print(|| output::json(&Unanswered { input, unanswered, message, proved }))
            }
        }
    }
}

/// `text` as it can safely stand in front of an answer.
pub(crate) fn one_line(text: &str) -> String {
    printable(&text.trim().replace('\t', " "))
}
