//! Who was winning, move by move; and until that is known, how far the work has come.

use c4_ai::coach::Standing;
use c4_play::ReviewView;
use c4_play::present::review::{GRAPH_LEGEND, graph_caption, graph_step, tone};

use crate::action::Action;
use crate::geometry::{Point, Rect};
use crate::paint::Art;
use crate::ui::{Style, Ui};
use crate::widgets::page::caption;

/// A graph at least this tall has room for words above and below.
const CAPTIONED: f32 = 100.0;
const CAPTION: f32 = 28.0;

/// The part of the graph's card that the moves are spread over.
fn plot_within(card: Rect) -> Rect {
    card.inset(14.0, if card.h >= CAPTIONED { CAPTION } else { 6.0 })
}

/// The number of the move that `point` is over in the graph on `card`.
pub(super) fn move_at(point: Point, card: Rect, view: &ReviewView) -> usize {
    let plot = plot_within(card);
    view.start + ((point.x - plot.x) / plot.w * (view.last - view.start) as f32).round() as usize
}

pub(super) fn draw(ui: &mut Ui, view: &ReviewView, card: Rect) {
    ui.card(card);
    let plot = plot_within(card);
    let Some(review) = &view.review else {
        let track = plot.centered(plot.w, 8.0);
        ui.panel(track, 4.0, ui.palette.control);
        return ui.panel(Rect { w: track.w * view.progress, ..track }, 4.0, ui.palette.accent);
    };
    ui.target(card, Action::SCRUB);
    ui.panel(plot.centered(plot.w, 1.0), 0.0, ui.palette.line);
    let shown = graph_step(view);
    let steps = view.last - view.start;
    let x = |step: usize| plot.x + plot.w * step as f32 / steps.max(1) as f32;
    let points = review.graph().iter().map(|standing| (standing.advantage() * 127.0) as i8);
    ui.art(plot, Art::Graph(points.collect(), ui.palette.text));
    ui.panel(Rect::new(x(shown) - 1.0, plot.y - 2.0, 2.0, plot.h + 4.0), 1.0, ui.palette.focus);

    let dot = |ui: &mut Ui, step: usize, standing: Standing, size: f32, color| {
        let y = plot.center().y - standing.advantage() * (plot.h / 2.0 - 1.5);
        let rect = Rect::around(Point { x: x(step), y }, size, size);
        ui.panel(rect.inset(-2.0, -2.0), size, ui.palette.surface);
        ui.panel(rect, size, color);
    };
    for fault in review.faults() {
        let size = if card.h >= CAPTIONED { 7.0 } else { 5.0 };
        let step = fault.number() - view.start;
        dot(ui, step, review.graph()[step], size, ui.palette.of(tone(fault.rating())));
    }
    // It leaves the curve where the board shown leaves the game.
    if let Some(standing) = view.standing() {
        dot(ui, shown, standing, 8.0, ui.palette.focus);
    }

    if card.h >= CAPTIONED {
        let mut words = card.inset(14.0, 0.0);
        ui.text(words.cut_top(CAPTION), &graph_caption(view), Style::bold(13.0, ui.palette.text));
        caption(ui, words.cut_bottom(CAPTION), GRAPH_LEGEND);
    }
}
