//! A whole review: each move's rating, the graph, the reasons, the totals and what decided the game.

use c4_ai::coach::{Answers, MoveReview, Rating, Review, Verdict, Wording};
use c4_core::Color;
use c4_core::notation::Numbering;
use c4_play::words;

use super::graph::graph;
use super::{BAD, DOUBTFUL, diagram, list};
use crate::render::Style;
use crate::wrap;

/// The review in paragraphs, with no line break at the end.
pub(crate) fn report(review: &Review, style: Style, wording: Wording, answers: Answers) -> String {
    if review.moves().is_empty() {
        return review.summary();
    }
    let numbering = wording.numbering();
    let mut paragraphs = match style {
        Style::Plain => vec![sentences(review, numbering, answers)],
        _ => vec![table(review, style, numbering, answers), graph(review, style)],
    };
    if style != Style::Plain {
        let key_moments = review.key_moments();
        for fault in review.faults() {
            paragraphs.extend(reason(fault, style, wording, answers));
            // The short wording leaves the rest to the marks.
            let is_drawn = key_moments.contains(&fault.number()) || wording.is_simple();
            let drawn = fault.diagram(answers).filter(|_| is_drawn);
            paragraphs.extend(drawn.and_then(|drawn| diagram(drawn, style, numbering)));
        }
    }
    let mut conclusion = vec![totals(review, style), words::summary(review)];
    conclusion.extend(review.describe_key_moments());
    paragraphs.push(conclusion.join("\n"));
    paragraphs.join("\n\n")
}

/// A line for each side, on how its moves were graded.
pub(crate) fn totals(review: &Review, style: Style) -> String {
    let line = |color| format!("{}: {}", style.tint(color, color), review.describe_totals(color));
    Color::ALL.map(line).join("\n")
}

/// A line a move. In place of the graph, it says who is winning wherever that changes.
fn sentences(review: &Review, numbering: Numbering, answers: Answers) -> String {
    let lines = review.moves().iter().zip(&review.graph()[1..]).map(|(judged, after)| {
        let mut told = vec![format!("Move {}.", judged.number()), judged.tell(numbering, answers)];
        told.extend(judged.describe_refutation(numbering, answers));
        told.extend(judged.grade().is_error().then(|| format!("{after}.")));
        told.join(" ")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// A fault's headline, why it is one, and the moves that show it.
fn reason(fault: &MoveReview, style: Style, wording: Wording, answers: Answers) -> Option<String> {
    let (numbering, mut lines) = (wording.numbering(), vec![fault.why(wording, answers)?]);
    lines.extend(fault.describe_refutation(numbering, answers).filter(|_| !wording.is_simple()));
    let headline = style.paint(ink(fault.rating()), fault.headline());
    let (color, column) = (fault.color(), numbering.number(fault.column()));
    Some(format!(
        "{headline} ({color}, column {column})\n{}",
        wrap::paragraph(&lines.join("\n"), "  ")
    ))
}

fn table(review: &Review, style: Style, numbering: Numbering, answers: Answers) -> String {
    let widths = review.moves().iter().map(|judged| brief(judged.verdict()).len());
    let width = widths.fold("Result".len(), usize::max);
    let header = format!("Move  Player  Column  Grade     {:width$}  Better", "Result");
    let mut lines = vec![style.paint(anstyle::Style::new().bold(), header)];
    for judged in review.moves() {
        let (color, rating) = (judged.color(), judged.rating());
        let marked = format!("{}{rating}", if judged.is_rating_proven() { "" } else { "~" });
        let better = match rating {
            Rating::Best => String::new(),
            _ if answers == Answers::Withheld && rating.is_fault() => "?".to_owned(),
            _ => format!("{} ({})", list(judged.best(), numbering), brief(judged.best_verdict())),
        };
        let line = format!(
            "{:>4}  {}  {:>6}  {}  {:width$}  {better}",
            judged.number(),
            style.tint(color, format_args!("{color:6}")),
            numbering.number(judged.column()),
            style.paint(ink(rating), format_args!("{marked:8}")),
            brief(judged.verdict()),
        );
        lines.push(line.trim_end().to_owned());
    }
    if !review.moves().iter().all(MoveReview::is_rating_proven) {
        lines.push(
            "~ marks an estimate, which may be wrong. ~60% is the share of the points to expect."
                .to_owned(),
        );
    }
    lines.join("\n")
}

const fn ink(rating: Rating) -> anstyle::Style {
    match rating {
        Rating::Best | Rating::Good => anstyle::Style::new(),
        Rating::Slip | Rating::Mistake => DOUBTFUL.bold(),
        Rating::Blunder => BAD.bold(),
    }
}

/// A verdict that fits a table.
fn brief(verdict: Verdict) -> String {
    match verdict {
        Verdict::Estimate(_) => verdict.label(),
        proved => proved.to_string(),
    }
}
