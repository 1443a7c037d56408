//! `c4 history`: past games, and the player's record.

mod table;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use c4_ai::Level;
use c4_core::Color;
use c4_core::notation::Numbering;
use c4_online::Ending;
use c4_play::store::{Export, NO_HOME, replace_file};
use c4_play::{Entry, History, LaunchError, Names, Record, Results, Seats, Store, text};
use serde::Serialize;

use crate::json::{GameJson, status_name};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  c4 history
  c4 history --all --json
  c4 --resume 3              Continue or look at the third game of the list
  c4 history --delete 3 5    Delete the third and the fifth
  c4 history --import c4-games.json   Add what the page has exported";

/// How many games are listed without `--all`.
const RECENT: usize = 20;

/// List or delete games and studies, and show your record against each level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// List every game, not only the last 20
    #[arg(long)]
    all: bool,
    /// Print JSON, with each game's moves and file
    #[arg(long)]
    json: bool,
    /// Delete these games or studies of the list, for good. They leave your record too
    #[arg(long, value_name = "N", num_args = 1.., value_delimiter = ',', exclusive = true)]
    delete: Vec<NonZeroUsize>,
    /// Write all games, studies and progress to one file, for the page or another machine
    #[arg(long, value_name = "FILE", exclusive = true)]
    export: Option<PathBuf>,
    /// Add those of such a file. What is here already is not added again
    #[arg(long, value_name = "FILE", exclusive = true)]
    import: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let store = Store::locate().context(NO_HOME)?;
        if let Some(path) = &self.import {
            return Ok(writeln!(io::stdout(), "{}.", store.import_file(path)?)?);
        } else if let Some(path) = &self.export {
            return export(&store, path);
        }
        let history = store.history();
        history.problems.iter().for_each(output::warning);
        if !self.delete.is_empty() {
            return delete(&store, &history, &self.delete);
        }
        let listed = if self.all { usize::MAX } else { RECENT };
        let entries = (1..).zip(&history.entries).take(listed);
        if self.json {
            let games = entries.map(|(number, entry)| PastGame::new(number, entry)).collect();
            let record = Level::ALL.iter().map(|&level| Standing::new(&history, level)).collect();
            return Ok(output::json(&Listing { games, record })?);
        }
        let mut out = io::stdout().lock();
        if history.entries.is_empty() {
            return Ok(writeln!(out, "No games yet.")?);
        }
        for line in table::lines(entries) {
            writeln!(out, "{line}")?;
        }
        if let Some(more @ 1..) = history.entries.len().checked_sub(listed) {
            writeln!(out, "and {more} more, which --all lists")?;
        }
        writeln!(out, "\nYour record:")?;
        for &level in Level::ALL {
            let Record { alone, assisted } = history.record(level);
            let apart =
                if assisted.is_empty() { String::new() } else { format!("; assisted: {assisted}") };
            writeln!(out, "  {level:<9} {alone}{apart}")?;
        }
        Ok(writeln!(out, "\nc4 --resume N opens game N, and c4 history --delete N deletes it.")?)
    }
}

/// Replaces an earlier export or an empty file, and nothing else.
fn export(store: &Store, path: &Path) -> Result<()> {
    let name = text::file_name(path);
    let is_free = path.metadata().map_or(true, |found| found.is_file() && found.len() == 0);
    ensure!(
        is_free || Export::read_file(path).is_ok(),
        "{name} exists and is not an export, so it is left as it is"
    );
    let (export, problems) = store.export()?;
    problems.iter().for_each(output::warning);
    replace_file(path, export.as_bytes()).with_context(|| format!("cannot write {name}"))?;
    Ok(writeln!(io::stdout(), "Exported to {name}.")?)
}

/// Deletes nothing unless every number is that of a game.
fn delete(store: &Store, history: &History, numbers: &[NonZeroUsize]) -> Result<()> {
    let mut chosen = BTreeMap::new();
    for number in numbers.iter().map(|number| number.get()) {
        let entry = history.entries.get(number - 1).ok_or(LaunchError::NoSuchGame(number))?;
        chosen.insert(number, entry);
    }
    let table = table::lines(chosen.iter().map(|(&number, &entry)| (number, entry))).join("\n");
    writeln!(io::stdout(), "{table}")?;
    // A move in another copy of c4 changes the numbers, so a person gets to see what they now mean.
    if io::stdin().is_terminal() {
        write!(io::stderr(), "Delete for good? [y/N] ")?;
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
            return Ok(writeln!(io::stdout(), "Nothing was deleted.")?);
        }
    }
    chosen.values().try_for_each(|entry| store.delete(entry))?;
    Ok(writeln!(io::stdout(), "Deleted. The games after that have new numbers.")?)
}

#[derive(Serialize)]
struct Listing {
    games: Vec<PastGame>,
    record: Vec<Standing>,
}

#[derive(Serialize)]
struct PastGame {
    number: usize,
    saved: String,
    seats: Seats,
    names: Names,
    #[serde(flatten)]
    game: GameJson,
    status: &'static str,
    winner: Option<Color>,
    resigned: Option<Color>,
    ending: Option<Ending>,
    counts: bool,
    assisted: bool,
    /// Whether it is a study, whose main line the moves are.
    study: bool,
    file: String,
}

impl PastGame {
    fn new(number: usize, Entry { saved, path, time, .. }: &Entry) -> Self {
        Self {
            number,
            saved: time.to_string(),
            seats: saved.seats,
            names: saved.names.clone(),
            game: GameJson::new(&saved.game, Numbering::FromOne),
            status: status_name(saved.status()),
            winner: saved.status().winner(),
            resigned: saved.resigned(),
            ending: saved.end().map(|end| end.reason),
            counts: saved.counts,
            assisted: saved.assisted,
            study: saved.study.is_some(),
            file: path.display().to_string(),
        }
    }
}

#[derive(Serialize)]
struct Standing {
    level: &'static str,
    #[serde(flatten)]
    total: Results,
    /// The part of the total that was played with help.
    assisted: Results,
}

impl Standing {
    fn new(history: &History, level: Level) -> Self {
        let record = history.record(level);
        Self { level: level.name(), total: record.total(), assisted: record.assisted }
    }
}
