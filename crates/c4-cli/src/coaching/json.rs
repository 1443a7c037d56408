//! A verdict as JSON.

use c4_ai::coach::Verdict;
use serde::Serialize;

/// A verdict in words and in parts. Flatten it into an output.
#[derive(Serialize)]
pub(crate) struct VerdictJson {
    verdict: String,
    outcome: Option<String>,
    moves_to_win: Option<usize>,
    estimate: Option<i32>,
}

impl From<Verdict> for VerdictJson {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict: verdict.to_string(),
            outcome: verdict.outcome().map(|outcome| outcome.to_string()),
            moves_to_win: verdict.moves(),
            estimate: match verdict {
                Verdict::Estimate(estimate) => Some(estimate.value()),
                _ => None,
            },
        }
    }
}
