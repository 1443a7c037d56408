//! The flags that `analyze` and `review` share.

use std::time::Duration;

use c4_ai::Limits;

#[derive(clap::Args)]
pub(crate) struct CoachFlags {
    /// The time for the whole job, in milliseconds; what is not proved by then is estimated
    /// [default: none on 7x6, else 2000 to analyze and 3000 to review]
    #[arg(long, value_name = "N")]
    think_ms: Option<u64>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// Print sentences and no art, for screen readers
    #[arg(long, conflicts_with = "json")]
    pub(crate) plain: bool,
}

impl CoachFlags {
    pub(crate) fn think(&self) -> Option<Duration> {
        self.think_ms.map(Duration::from_millis)
    }

    pub(crate) fn limits(&self) -> Limits {
        self.think().map_or_else(Limits::none, |time| Limits::none().with_time(time))
    }
}
