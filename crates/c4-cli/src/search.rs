//! The flags that commands with computer players share.

use std::time::Duration;

use anyhow::{Context, Result};
use c4_ai::{Level, Limits, Player, Solver, SolverBuilder};
use c4_play::flags::within;

/// `--threads` and `--hash`.
#[derive(clap::Args, Clone, Copy, PartialEq)]
pub(crate) struct SolverFlags {
    /// Threads to search with [default: one a core]
    #[arg(long, value_name = "N", value_parser = within(1..=Solver::MAX_THREADS), help_heading = "Engine")]
    pub(crate) threads: Option<usize>,
    /// Memory for the table of solved positions
    #[arg(long, value_name = "MB", default_value_t = Solver::DEFAULT_TABLE_MB, value_parser = within(1..=usize::MAX), help_heading = "Engine")]
    pub(crate) hash: usize,
}

impl SolverFlags {
    pub(crate) fn builder(&self) -> SolverBuilder {
        Solver::builder().table_mb(self.hash).threads(self.threads.unwrap_or(0))
    }

    pub(crate) fn build(&self) -> Result<Solver> {
        self.builder().build().context("--hash")
    }
}

#[derive(clap::Args)]
pub(crate) struct SearchFlags {
    /// Make random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The most time for a move of expert or perfect, in milliseconds
    /// [default: none on 7x6, else 1000 for perfect]
    #[arg(long, value_name = "N")]
    pub(crate) think_ms: Option<u64>,
    #[command(flatten)]
    pub(crate) solver: SolverFlags,
}

impl SearchFlags {
    /// The seed that was given, or a fresh one that any JSON reader holds exactly.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u32(..).into())
    }

    pub(crate) fn limits(&self) -> Limits {
        time_limit(self.think_ms)
    }

    pub(crate) fn player(&self, level: Level, seed: u64) -> Result<Box<dyn Player + Send>> {
        level.player_with(seed, self.solver.builder()).context("--hash")
    }
}

/// The limits that a `--think-ms` sets.
pub(crate) fn time_limit(think_ms: Option<u64>) -> Limits {
    let time = think_ms.map(Duration::from_millis);
    time.map_or_else(Limits::none, |time| Limits::none().with_time(time))
}
