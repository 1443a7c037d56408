//! What the coach found, for serde. These are the fields of `c4 analyze --json` and
//! `c4 review --json`, so none may be removed, renamed or redefined.

use std::collections::BTreeMap;

use c4_core::notation::Numbering;
use c4_core::{Color, Column};
use serde::{Serialize, Serializer};

use super::{Analysis, Explanation, Grade, Hint, MoveReview, Rating, Review, Slip, Verdict};
use crate::{Chances, Score};

/// Serializes `$type` as `$data`, in either numbering.
macro_rules! serialize_as {
    ($type:ty, $data:ty) => {
        impl $type {
            /// What `Serialize` writes, but with columns counted as `numbering` says, in the
            /// sentences too.
            pub fn numbered(&self, numbering: Numbering) -> impl Serialize + use<> {
                <$data>::new(self, numbering)
            }
        }

        /// Columns count from 1.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.numbered(Numbering::FromOne).serialize(serializer)
            }
        }
    };
}

serialize_as!(Hint, HintData);
serialize_as!(Analysis, AnalysisData);
serialize_as!(MoveReview, MoveData);
serialize_as!(Review, ReviewData);

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let data = VerdictData {
            verdict: self.to_string(),
            outcome: self.outcome().map(|outcome| outcome.to_string()),
            moves_to_win: self.moves(),
            estimate: self.chances().map(Chances::edge),
            chances: self.chances(),
        };
        data.serialize(serializer)
    }
}

#[derive(Serialize)]
struct VerdictData {
    verdict: String,
    outcome: Option<String>,
    moves_to_win: Option<usize>,
    estimate: Option<i32>,
    chances: Option<Chances>,
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("win", self.win()), ("draw", self.draw()), ("loss", self.loss())])
    }
}

/// An explanation, or three nulls.
#[derive(Serialize)]
struct ExplanationData {
    why: Option<String>,
    motif: Option<&'static str>,
    refutation: Option<Vec<usize>>,
}

impl ExplanationData {
    fn new(explanation: Option<&Explanation>, numbering: Numbering) -> Self {
        Self {
            why: explanation.map(|explanation| explanation.why(numbering)),
            motif: explanation.map(|explanation| explanation.motif().name()),
            refutation: explanation.map(|explanation| numbers(explanation.refutation(), numbering)),
        }
    }
}

#[derive(Serialize)]
struct HintData {
    column: usize,
    reason: String,
    #[serde(flatten)]
    explanation: ExplanationData,
    proven: bool,
}

impl HintData {
    fn new(hint: &Hint, numbering: Numbering) -> Self {
        Self {
            column: numbering.number(hint.column()),
            reason: hint.reason().to_string(),
            explanation: ExplanationData::new(hint.explanation(), numbering),
            proven: hint.is_proven(),
        }
    }
}

#[derive(Serialize)]
struct AnalysisData {
    columns: Vec<ColumnData>,
    best: Vec<usize>,
    best_line: Vec<usize>,
    #[serde(flatten)]
    explanation: ExplanationData,
    proven: bool,
}

#[derive(Serialize)]
struct ColumnData {
    column: usize,
    #[serde(flatten)]
    verdict: Verdict,
    proven: bool,
}

impl AnalysisData {
    fn new(analysis: &Analysis, numbering: Numbering) -> Self {
        let columns = analysis.verdicts().iter().map(|&(column, verdict)| ColumnData {
            column: numbering.number(column),
            verdict,
            proven: verdict.is_proven(),
        });
        Self {
            columns: columns.collect(),
            best: numbers(analysis.best_columns(), numbering),
            best_line: numbers(analysis.best_line(), numbering),
            explanation: ExplanationData::new(analysis.hint().explanation(), numbering),
            proven: analysis.is_proven(),
        }
    }
}

#[derive(Serialize)]
struct MoveData {
    number: usize,
    color: Color,
    column: usize,
    grade: &'static str,
    slip: Option<&'static str>,
    best: Vec<usize>,
    score: Option<i32>,
    best_score: Option<i32>,
    choice_mattered: bool,
    proven: bool,
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    explanation: ExplanationData,
}

impl MoveData {
    fn new(judged: &MoveReview, numbering: Numbering) -> Self {
        Self {
            number: judged.number(),
            color: judged.color(),
            column: numbering.number(judged.column()),
            grade: judged.grade().name(),
            slip: judged.slip().map(Slip::name),
            best: numbers(judged.best(), numbering),
            score: judged.score().map(Score::get),
            best_score: judged.best_score().map(Score::get),
            choice_mattered: judged.choice_mattered(),
            proven: judged.is_proven(),
            verdict: judged.verdict(),
            explanation: ExplanationData::new(judged.explanation(), numbering),
        }
    }
}

#[derive(Serialize)]
struct ReviewData {
    moves: Vec<MoveData>,
    totals: BTreeMap<Color, BTreeMap<&'static str, usize>>,
    /// A move's `number`.
    deciding_move: Option<usize>,
    /// Likewise.
    turning_point: Option<usize>,
    /// The `number`s of moves.
    key_moments: Vec<usize>,
    accuracy: BTreeMap<Color, Option<u32>>,
    graph: Vec<PointData>,
    proven: bool,
}

#[derive(Serialize)]
struct PointData {
    advantage: f32,
    /// Red's.
    chances: Option<Chances>,
    proven: bool,
}

impl ReviewData {
    fn new(review: &Review, numbering: Numbering) -> Self {
        let totals = |color| {
            let totals = review.totals(color);
            let grades = Grade::ALL.map(|grade| (grade.name(), totals.count(grade)));
            grades.into_iter().chain([(Rating::Slip.name(), totals.slips())]).collect()
        };
        let graph = review.graph().iter().map(|standing| PointData {
            advantage: (standing.advantage() * 100.0).round() / 100.0,
            chances: standing.chances(Color::Red),
            proven: standing.is_proven(),
        });
        Self {
            moves: review.moves().iter().map(|judged| MoveData::new(judged, numbering)).collect(),
            totals: Color::ALL.map(|color| (color, totals(color))).into(),
            deciding_move: review.deciding_move().map(|index| review.moves()[index].number()),
            turning_point: review.turning_point().map(MoveReview::number),
            key_moments: review.key_moments(),
            accuracy: Color::ALL.map(|color| (color, review.accuracy(color))).into(),
            graph: graph.collect(),
            proven: review.is_proven(),
        }
    }
}

fn numbers(columns: &[Column], numbering: Numbering) -> Vec<usize> {
    columns.iter().map(|&column| numbering.number(column)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{json, to_value};

    use super::*;
    use crate::Limits;
    use crate::coach::Coach;

    #[test]
    fn columns_count_from_one_unless_told_otherwise() {
        let hint = Coach::new().hint(&"12121".parse().unwrap(), &Limits::none()).unwrap();
        let usual = to_value(&hint).unwrap();
        assert_eq!((&usual["column"], &usual["reason"]), (&json!(1), &json!("blocks a four")));
        assert_eq!(to_value(hint.numbered(Numbering::FromZero)).unwrap()["column"], 0);
    }

    #[test]
    fn a_verdict_has_its_words_and_its_parts() {
        assert_eq!(
            to_value(Verdict::Loss { moves: Some(3) }).unwrap(),
            json!({"verdict": "loses in 3", "outcome": "loss", "moves_to_win": 3, "estimate": null, "chances": null})
        );
    }
}
