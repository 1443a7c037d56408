//! `c4 match`: a series between two levels.

use std::io::{self, Write};

use anyhow::Result;
use c4_ai::{Level, Series};
use c4_core::Rules;
use c4_play::flags::{RulesFlags, level_parser, within};
use serde::Serialize;

use crate::output;
use crate::progress::Progress;
use crate::search::SearchFlags;

const EXAMPLES: &str = "\
Examples:
  c4 match hard medium --games 20
  c4 match medium easy --games 200 --seed 1 --json
  c4 match perfect hard --games 10 --cols 9 --rows 7 --connect 5 --think-ms 100";

/// Play a series between two levels, with alternating colours and varied openings
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The level whose results are counted
    #[arg(value_name = "LEVEL", value_parser = level_parser(), ignore_case = true)]
    first: Level,
    /// Its opponent
    #[arg(value_name = "OPPONENT", value_parser = level_parser(), ignore_case = true)]
    second: Level,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = within(1..=1_000_000_000))]
    games: usize,
    #[command(flatten)]
    search: SearchFlags,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    rules: Rules,
    first: &'static str,
    second: &'static str,
    seed: u64,
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let Self { first, second, games, .. } = self;
        let (rules, seed) = (self.rules.rules()?, self.search.seed());
        let series = Series::new(rules).games(games).seed(seed).limits(self.search.limits());
        let progress = Progress::new("games", Some(games));
        let tally = series.play_with(
            self.search.player(first, seed.wrapping_add(1))?,
            self.search.player(second, seed.wrapping_add(2))?,
            |_, tally| progress.set(tally.games()),
        )?;
        drop(progress);
        if !self.json {
            return Ok(writeln!(io::stdout(), "{first} against {second}: {tally}")?);
        }
        let (wins, draws, losses) = (tally.wins(), tally.draws(), tally.losses());
        let (first, second) = (first.name(), second.name());
        Ok(output::json(&Report { rules, first, second, seed, games, wins, draws, losses })?)
    }
}
