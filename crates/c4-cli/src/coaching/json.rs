//! Verdicts and explanations as JSON.

use c4_ai::coach::{Estimate, Explanation, Verdict};
use c4_core::notation::Numbering;
use serde::Serialize;

use super::numbers;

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
            estimate: verdict.estimate().map(Estimate::value),
        }
    }
}

/// An explanation, or three nulls. Flatten it into an output.
#[derive(Serialize)]
pub(crate) struct ExplanationJson {
    why: Option<String>,
    motif: Option<&'static str>,
    refutation: Option<Vec<usize>>,
}

impl ExplanationJson {
    pub(crate) fn new(explanation: Option<&Explanation>, numbering: Numbering) -> Self {
        Self {
            why: explanation.map(|explanation| explanation.why(numbering)),
            motif: explanation.map(|explanation| explanation.motif().name()),
            refutation: explanation.map(|explanation| numbers(explanation.refutation(), numbering)),
        }
    }
}
