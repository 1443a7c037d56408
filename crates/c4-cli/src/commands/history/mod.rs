//! `c4 history`: past games, and the player's record.

mod table;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use c4_ai::Level;
use c4_core::notation::Numbering;
use c4_core::{Color, Rules};
use c4_online::Ending;
use c4_play::flags::ProfileFlag;
use c4_play::store::{BoardRecord, NO_HOME};
use c4_play::{
    Entry, History, LaunchError, Names, Record, Results, Seat, Seats, Store, text, words,
};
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
#[command(group = clap::ArgGroup::new("change").conflicts_with_all(["all", "json"]))]
pub(crate) struct Args {
    /// List every game, not only the last 20
    #[arg(long)]
    all: bool,
    /// Print JSON, with each game's moves and file
    #[arg(long)]
    json: bool,
    /// Delete these games or studies of the list, for good. They leave your record too
    #[arg(long, value_name = "N", num_args = 1.., value_delimiter = ',', group = "change")]
    delete: Vec<NonZeroUsize>,
    /// Write all games, studies and progress to one file, for the page or another machine
    #[arg(long, value_name = "FILE", group = "change")]
    export: Option<PathBuf>,
    /// Add those of such a file. What is here already is not added again
    #[arg(long, value_name = "FILE", group = "change")]
    import: Option<PathBuf>,
    #[command(flatten)]
    profile: ProfileFlag,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let store = self.profile.store()?.context(NO_HOME)?;
        if let Some(path) = &self.import {
            return Ok(writeln!(io::stdout(), "{}.", store.import_file(path)?)?);
        } else if let Some(path) = &self.export {
            store.export_file(path)?.iter().for_each(output::warning);
            return Ok(writeln!(io::stdout(), "Exported to {}.", text::file_name(path))?);
        }
        let history = store.history();
        history.problems.iter().for_each(output::warning);
        if !self.delete.is_empty() {
            return delete(&store, &history, &self.delete);
        }
        let boards = history.records();
        let listed = if self.all { usize::MAX } else { RECENT };
        let entries = (1..).zip(&history.entries).take(listed);
        if self.json {
            let games = entries.map(|(number, entry)| PastGame::new(number, entry)).collect();
            let record = Level::ALL.iter().map(|&level| Standing::on_all(&boards, level)).collect();
            let boards = boards.iter().map(Board::new).collect();
            return Ok(output::json(&Listing { games, record, boards })?);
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
        for BoardRecord { rules, opponents } in &boards {
            writeln!(out, "\nYour record on {}:", words::board_size(*rules))?;
            for (seat, Record { alone, assisted }) in opponents {
                let apart = Some(assisted).filter(|assisted| !assisted.is_empty());
                let apart = apart.map(|assisted| format!("; assisted: {assisted}"));
                if !alone.is_empty() || apart.is_some() {
                    writeln!(out, "  {:<9} {alone}{}", seat.name(), apart.unwrap_or_default())?;
                }
            }
        }
        Ok(writeln!(out, "\nc4 --resume N opens game N, and c4 history --delete N deletes it.")?)
    }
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
        if !["y", "yes"].contains(&super::answer()?.as_str()) {
            return Ok(writeln!(io::stdout(), "Nothing was deleted.")?);
        }
    }
    chosen.values().try_for_each(|entry| store.delete(entry))?;
    Ok(writeln!(io::stdout(), "Deleted. The games after that have new numbers.")?)
}

#[derive(Serialize)]
struct Listing {
    games: Vec<PastGame>,
    /// On all boards together.
    record: Vec<Standing>,
    boards: Vec<Board>,
}

#[derive(Serialize)]
struct Board {
    #[serde(flatten)]
    rules: Rules,
    record: Vec<Standing>,
}

impl Board {
    fn new(BoardRecord { rules, opponents }: &BoardRecord) -> Self {
        let record = opponents.iter().map(|&(seat, record)| Standing::new(seat, [record]));
        Self { rules: *rules, record: record.collect() }
    }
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
    title: Option<String>,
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
            title: saved.study.as_ref().and_then(|study| study.title.clone()),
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
    fn new(seat: Seat, records: impl IntoIterator<Item = Record>) -> Self {
        let none = Results::default();
        records.into_iter().fold(
            Self { level: seat.name(), total: none, assisted: none },
            |sum, record| Self {
                total: sum.total + record.total(),
                assisted: sum.assisted + record.assisted,
                ..sum
            },
        )
    }

    fn on_all(boards: &[BoardRecord], level: Level) -> Self {
        let all = boards.iter().flat_map(|board| &board.opponents);
        Self::new(
            level.into(),
            all.filter(|(seat, _)| *seat == level.into()).map(|&(_, record)| record),
        )
    }
}
