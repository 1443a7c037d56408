//! What `setoption` and the flags can change.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use c4_ai::{Level, Solver};
use c4_core::Rules;
use c4_play::flags::{RulesFlags, level_parser};

use crate::search::SolverFlags;
use crate::ugi::excerpt;

#[derive(clap::Args, Clone, Copy, PartialEq)]
pub(super) struct Options {
    /// How well to play
    #[arg(long, default_value = "perfect", value_parser = level_parser(), ignore_case = true)]
    pub(super) level: Level,
    /// Make random choices repeatable
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) solver: SolverFlags,
    #[command(flatten)]
    pub(super) rules: RulesFlags,
}

/// An option whose value is a number.
struct Spin {
    name: &'static str,
    range: RangeInclusive<usize>,
    get: fn(&Options) -> usize,
    set: fn(&mut Options, usize),
}

const SPINS: [Spin; 5] = [
    Spin {
        name: "cols",
        range: Rules::MIN_SIDE..=Rules::MAX_SIDE,
        get: |options| options.rules.cols.unwrap_or(Rules::STANDARD.cols()),
        set: |options, cols| options.rules.cols = Some(cols),
    },
    Spin {
        name: "rows",
        range: Rules::MIN_SIDE..=Rules::MAX_SIDE,
        get: |options| options.rules.rows.unwrap_or(Rules::STANDARD.rows()),
        set: |options, rows| options.rules.rows = Some(rows),
    },
    Spin {
        name: "connect",
        range: Rules::MIN_CONNECT..=Rules::MAX_CONNECT,
        get: |options| options.rules.connect.unwrap_or(Rules::STANDARD.connect()),
        set: |options, connect| options.rules.connect = Some(connect),
    },
    Spin {
        name: "hash",
        range: 1..=1 << 20,
        get: |options| options.solver.hash,
        set: |options, hash| options.solver.hash = hash,
    },
    Spin {
        name: "threads",
        // As for the solver, 0 is one for each core.
        range: 0..=Solver::MAX_THREADS,
        get: |options| options.solver.threads.unwrap_or(0),
        set: |options, threads| options.solver.threads = Some(threads),
    },
];

impl Options {
    /// An `option` line for each, with its present value as the default.
    pub(super) fn declare(&self) -> Vec<String> {
        let levels: Vec<_> = Level::ALL.iter().map(|level| format!("var {level}")).collect();
        let level =
            format!("option name level type combo default {} {}", self.level, levels.join(" "));
        let spins = SPINS.iter().map(|Spin { name, range, get, .. }| {
            let (value, min, max) = (get(self), range.start(), range.end());
            format!("option name {name} type spin default {value} min {min} max {max}")
        });
        [level].into_iter().chain(spins).collect()
    }

    /// Follows the words after `setoption`, or changes nothing.
    pub(super) fn set(&mut self, words: &[&str]) -> Result<()> {
        let ["name", name, "value", value] = *words else {
            bail!("the form is: setoption name NAME value VALUE");
        };
        if name.eq_ignore_ascii_case("level") {
            self.level = value.parse()?;
            return Ok(());
        }
        let Spin { name, range, set, .. } = SPINS
            .iter()
            .find(|spin| spin.name.eq_ignore_ascii_case(name))
            .with_context(|| format!("there is no option \"{}\"", excerpt(name)))?;
        let number = value.parse().ok().filter(|number| range.contains(number));
        let (min, max) = (range.start(), range.end());
        set(self, number.with_context(|| format!("{name} is a number from {min} to {max}"))?);
        Ok(())
    }
}
