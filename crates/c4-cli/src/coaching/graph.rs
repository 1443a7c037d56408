//! Who was winning after each move, as a bar chart in text.

use c4_ai::coach::{MoveReview, Rating, Review, Standing};
use c4_core::Color;

use crate::render::Style;

/// The rows on each side of the axis.
const HEIGHT: i32 = 4;
/// The points in one strip, which then fits 80 columns. A longer game takes several strips.
const STRIP: usize = 70;
/// The width of the labels on the left.
const MARGIN: usize = 8;

/// The standing after one move.
struct Point {
    number: usize,
    standing: Standing,
    /// The start has none.
    rating: Option<Rating>,
}

/// The chart and its legend, with no line break at the end.
pub(super) fn graph(review: &Review, style: Style) -> String {
    let ratings = [None].into_iter().chain(review.moves().iter().map(MoveReview::rating).map(Some));
    let points: Vec<Point> = (review.game().start().ply()..)
        .zip(review.graph().iter().zip(ratings))
        .map(|(number, (&standing, rating))| Point { number, standing, rating })
        .collect();
    let mut lines: Vec<String> =
        points.chunks(STRIP).flat_map(|points| strip(points, style)).collect();
    let [proved, estimated] = bars(style);
    let estimates = points.iter().any(|point| !point.standing.is_proven());
    let estimates = if estimates { format!("   {estimated} ~ estimate") } else { String::new() };
    lines.push(labelled(
        "",
        format!("{proved} can win   - draw{estimates}   s slip   ? mistake   ! blunder"),
    ));
    lines.join("\n")
}

fn strip(points: &[Point], style: Style) -> Vec<String> {
    let row = |level: i32| {
        let label = match level {
            HEIGHT => Color::Red.to_string(),
            _ if level == -HEIGHT => Color::Yellow.to_string(),
            0 => "Even".to_owned(),
            _ => String::new(),
        };
        let cells: String = points.iter().map(|point| cell(point.standing, level, style)).collect();
        match level.signum() {
            0 => labelled(&label, cells),
            1 => labelled(&label, style.tint(Color::Red, cells.trim_end())),
            _ => labelled(&label, style.tint(Color::Yellow, cells.trim_end())),
        }
    };
    let marks = points.iter().map(|point| match point.rating {
        Some(Rating::Slip) => 's',
        Some(Rating::Mistake) => '?',
        Some(Rating::Blunder) => '!',
        _ => ' ',
    });
    let footer = [labelled("", marks.collect()), labelled("Move", ruler(points))];
    (-HEIGHT..=HEIGHT).rev().map(row).chain(footer).collect()
}

/// The character of one bar at `level` rows above the axis.
fn cell(standing: Standing, level: i32, style: Style) -> char {
    let height = (standing.advantage() * HEIGHT as f32).round() as i32;
    let [proved, estimated] = bars(style);
    let bar = if standing.is_proven() { proved } else { estimated };
    match level {
        0 if standing.is_proven() => '-',
        0 => '~',
        _ if (height.min(0)..=height.max(0)).contains(&level) => bar,
        _ => ' ',
    }
}

/// What a proved bar and an estimated one are drawn with.
fn bars(style: Style) -> [char; 2] {
    if style == Style::Color { ['█', '░'] } else { ['#', ':'] }
}

/// The number of the first point and of every fifth after it, starting under its bar.
fn ruler(points: &[Point]) -> String {
    points.iter().step_by(5).map(|point| format!("{:<5}", point.number)).collect()
}

fn labelled(label: &str, text: String) -> String {
    format!("{label:MARGIN$}{text}").trim_end().to_owned()
}
