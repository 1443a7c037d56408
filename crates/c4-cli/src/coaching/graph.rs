//! Who was winning after each move, as a bar chart in text.

use c4_ai::coach::{MoveReview, Rating, Review, Standing};
use c4_core::Color;

use crate::render::Style;
use crate::wrap::Size;

/// The rows on each side of the axis, in the whole graph and in the small one.
const HEIGHT: i32 = 4;
const SMALL_HEIGHT: i32 = 2;
/// The width of the labels on the left.
const MARGIN: usize = 8;
/// The points from one number of the ruler to the next.
const RULER_STEP: usize = 5;
const MARKS: &str = "s slip   ? mistake   ! blunder";

/// The standing after one move.
struct Point {
    number: usize,
    standing: Standing,
    /// The start has none.
    rating: Option<Rating>,
}

/// The chart and its legend, with no line break at the end. A long game takes several strips.
pub(super) fn graph(review: &Review, style: Style) -> String {
    let points = points(review);
    let strips = points.chunks(strip_length(Size::now().text_width()));
    let mut lines: Vec<String> =
        strips.flat_map(|points| strip(points, style, HEIGHT, None)).collect();
    let [proved, estimated] = bars(style);
    let estimates = points.iter().any(|point| !point.standing.is_proven());
    let estimates = if estimates { format!("   {estimated} ~ estimate") } else { String::new() };
    lines.push(labelled("", format!("{proved} can win   - draw{estimates}   {MARKS}")));
    lines.join("\n")
}

/// A chart to stand beside the board: the strip of `width` that has move `current`, which is marked.
pub(crate) fn small_graph(review: &Review, style: Style, current: usize, width: usize) -> String {
    let points = points(review);
    let has_current = |strip: &&[Point]| strip.iter().any(|point| point.number == current);
    let shown = points.chunks(strip_length(width)).find(has_current).unwrap_or_default();
    let mut lines = strip(shown, style, SMALL_HEIGHT, Some(current));
    lines.push(labelled("", MARKS.to_owned()));
    lines.join("\n")
}

fn points(review: &Review) -> Vec<Point> {
    let ratings = [None].into_iter().chain(review.moves().iter().map(MoveReview::rating).map(Some));
    (review.game().start().ply()..)
        .zip(review.graph().iter().zip(ratings))
        .map(|(number, (&standing, rating))| Point { number, standing, rating })
        .collect()
}

/// The points that fit `width`, in whole steps of the ruler.
fn strip_length(width: usize) -> usize {
    (width.saturating_sub(MARGIN) / RULER_STEP).max(1) * RULER_STEP
}

fn strip(points: &[Point], style: Style, height: i32, current: Option<usize>) -> Vec<String> {
    let row = |level: i32| {
        let label = match level {
            _ if level == height => Color::Red.to_string(),
            _ if level == -height => Color::Yellow.to_string(),
            0 => "Even".to_owned(),
            _ => String::new(),
        };
        let cell = |point: &Point| match cell(point.standing, level, height, style) {
            _ if current == Some(point.number) && level == 0 => '+',
            ' ' if current == Some(point.number) => '|',
            symbol => symbol,
        };
        let cells: String = points.iter().map(cell).collect();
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
    (-height..=height).rev().map(row).chain(footer).collect()
}

/// The character of one bar at `level` rows above the axis, out of `most`.
fn cell(standing: Standing, level: i32, most: i32, style: Style) -> char {
    let height = (standing.advantage() * most as f32).round() as i32;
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
    points
        .iter()
        .step_by(RULER_STEP)
        .map(|point| format!("{:<RULER_STEP$}", point.number))
        .collect()
}

fn labelled(label: &str, text: String) -> String {
    format!("{label:MARGIN$}{text}").trim_end().to_owned()
}
