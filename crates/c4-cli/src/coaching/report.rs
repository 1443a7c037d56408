//! A whole review: each move's grade, the graph, the totals and what decided the game.

use anstyle::Style as Ink;
use c4_ai::coach::{Grade, MoveReview, Review, Verdict};
use c4_core::Color;
use c4_core::notation::Numbering;

use super::graph::graph;
use super::{BAD, DOUBTFUL, list};
use crate::render::Style;

/// Whether a review names the columns that would have avoided each mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    Shown,
    /// The player is to look for them.
    Withheld,
}

impl Answers {
    fn hide(self, judged: &MoveReview) -> bool {
        self == Self::Withheld && judged.grade().is_error()
    }
}

/// What the coach says of one move.
pub(crate) fn sentence(judged: &MoveReview, numbering: Numbering, answers: Answers) -> String {
    if !answers.hide(judged) {
        return judged.describe(numbering);
    }
    let (color, column) = (judged.color(), numbering.number(judged.column()));
    let probably = if judged.is_proven() { "" } else { "probably " };
    let (grade, verdict) = (judged.grade(), judged.verdict());
    format!("{color} played column {column}: {probably}a {grade}. It {verdict}.")
}

/// The review in paragraphs, with no line break at the end.
pub(crate) fn report(
    review: &Review,
    style: Style,
    numbering: Numbering,
    answers: Answers,
) -> String {
    if review.moves().is_empty() {
        return review.summary();
    }
    let moves = match style {
        Style::Plain => sentences(review, numbering, answers),
        _ => format!("{}\n\n{}", table(review, style, numbering, answers), graph(review, style)),
    };
    let [red, yellow] =
        Color::ALL.map(|color| format!("{}: {}", style.tint(color, color), review.totals(color)));
    format!("{moves}\n\n{red}\n{yellow}\n{}", review.summary())
}

/// A line a move. In place of the graph, it says who is winning wherever that changes.
fn sentences(review: &Review, numbering: Numbering, answers: Answers) -> String {
    let lines = review.moves().iter().zip(&review.graph()[1..]).map(|(judged, after)| {
        let turn = if judged.grade().is_error() { format!(" {after}.") } else { String::new() };
        format!("Move {}. {}{turn}", judged.number(), sentence(judged, numbering, answers))
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn table(review: &Review, style: Style, numbering: Numbering, answers: Answers) -> String {
    let width = review.moves().iter().map(|it| brief(it.verdict()).len()).max().unwrap_or(0).max(6);
    let header = format!("Move  Player  Column  Grade     {:width$}  Better", "Result");
    let mut lines = vec![style.paint(Ink::new().bold(), header)];
    for judged in review.moves() {
        let (color, grade) = (judged.color(), judged.grade());
        let ink = match grade {
            Grade::Best | Grade::Good => Ink::new(),
            Grade::Mistake => DOUBTFUL.bold(),
            Grade::Blunder => BAD.bold(),
        };
        let marked = format!("{}{grade}", if judged.is_proven() { "" } else { "~" });
        let better = match grade {
            Grade::Best => String::new(),
            _ if answers.hide(judged) => "?".to_owned(),
            _ => format!("{} ({})", list(judged.best(), numbering), brief(judged.best_verdict())),
        };
        let line = format!(
            "{:>4}  {}  {:>6}  {}  {:width$}  {better}",
            judged.number(),
            style.tint(color, format_args!("{color:6}")),
            numbering.number(judged.column()),
            style.paint(ink, format_args!("{marked:8}")),
            brief(judged.verdict()),
        );
        lines.push(line.trim_end().to_owned());
    }
    if !review.is_proven() {
        lines.push("A grade with ~ is an estimate, and may be wrong.".to_owned());
    }
    lines.join("\n")
}

/// A verdict that fits a table.
fn brief(verdict: Verdict) -> String {
    match verdict {
        Verdict::Estimate(estimate) => format!("estimate {:+}", estimate.value()),
        proved => proved.to_string(),
    }
}
