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
    value: fn(&mut Options) -> &mut usize,
}

const SPINS: [Spin; 5] = [
    Spin {
        name: "cols",
        range: Rules::MIN_SIDE..=Rules::MAX_SIDE,
        value: |options| options.rules.cols.get_or_insert(Rules::STANDARD.cols()),
    },
    Spin {
        name: "rows",
        range: Rules::MIN_SIDE..=Rules::MAX_SIDE,
        value: |options| options.rules.rows.get_or_insert(Rules::STANDARD.rows()),
    },
    Spin {
        name: "connect",
        range: Rules::MIN_CONNECT..=Rules::MAX_CONNECT,
        value: |options| options.rules.connect.get_or_insert(Rules::STANDARD.connect()),
    },
    Spin { name: "hash", range: 1..=1 << 20, value: |options| &mut options.solver.hash },
    Spin {
        name: "threads",
        // As for the solver, 0 is one for each core.
        range: 0..=Solver::MAX_THREADS,
        value: |options| options.solver.threads.get_or_insert(0),
    },
];

impl Options {
    /// An `option` line for each, with its present value as the default.
    pub(super) fn declare(mut self) -> Vec<String> {
        let levels: Vec<_> = Level::ALL.iter().map(|level| format!("var {level}")).collect();
        let level =
            format!("option name level type combo default {} {}", self.level, levels.join(" "));
        let spins = SPINS.iter().map(|Spin { name, range, value }| {
            let (value, min, max) = (value(&mut self), range.start(), range.end());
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
        let Spin { name, range, value: field } = SPINS
            .iter()
            .find(|spin| spin.name.eq_ignore_ascii_case(name))
            .with_context(|| format!("there is no option \"{}\"", excerpt(name)))?;
        let number = value.parse().ok().filter(|number| range.contains(number));
        let (min, max) = (range.start(), range.end());
        let number = number.with_context(|| format!("{name} is a number from {min} to {max}"))?;
        *field(self) = number;
        Ok(())
    }
}
