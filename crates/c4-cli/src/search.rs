//! The flags that commands with computer players share.

use std::time::Duration;

use c4_ai::Limits;

#[derive(clap::Args)]
pub(crate) struct SearchFlags {
    /// Make random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The time for a move that cannot be searched to the end, in milliseconds [default: 1000]
    #[arg(long, value_name = "N")]
    think_ms: Option<u64>,
}

impl SearchFlags {
    /// The seed that was given, or a fresh one that any JSON reader holds exactly.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u32(..).into())
    }

    pub(crate) fn limits(&self) -> Limits {
        time_limit(self.think_ms)
    }
}

/// The limits that a `--think-ms` sets.
pub(crate) fn time_limit(think_ms: Option<u64>) -> Limits {
    let time = think_ms.map(Duration::from_millis);
    time.map_or_else(Limits::none, |time| Limits::none().with_time(time))
}
