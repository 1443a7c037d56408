//! The flags that `analyze` and `review` share.

use anyhow::Result;
use c4_ai::Limits;
use c4_ai::coach::Coach;

use crate::search::{SolverFlags, time_limit};

#[derive(clap::Args)]
pub(crate) struct CoachFlags {
    /// The time for a position or a game, in milliseconds; what is not proved by then is estimated
    /// [default: none on 7x6, else 2000 to analyze and 3000 to review]
    #[arg(long, value_name = "N")]
    pub(crate) think_ms: Option<u64>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Print sentences and no art, for screen readers
    #[arg(long, conflicts_with = "json")]
    pub(crate) plain: bool,
    #[command(flatten)]
    pub(crate) solver: SolverFlags,
}

impl CoachFlags {
    pub(crate) fn build(&self) -> Result<Coach> {
        self.solver.build().map(Coach::with_solver)
    }

    pub(crate) fn limits(&self) -> Limits {
        time_limit(self.think_ms)
    }
}
