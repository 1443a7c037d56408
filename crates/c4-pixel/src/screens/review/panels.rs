//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_ai::coach::Review;
use c4_play::present::review::{summary, tools};
use c4_play::{Input, ReviewInput, ReviewView};

use super::{graph, totals};
use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::page::{TOOLS, caption, cut_heading, heading, is_roomy};

/// The height of the lower bar.
pub(super) fn footer_height(ui: &Ui) -> f32 {
    (ui.window.h * 0.09).min(110.0) + 6.0 + TOOLS
}

pub(super) fn side(ui: &mut Ui, context: Context, view: &ReviewView, mut side: Rect) {
    let roomy = is_roomy(side);
    let title = cut_heading(&mut side);
    let story = side.cut_top(if roomy { 70.0 } else { 56.0 });
    let moments = side.cut_top(if roomy { 38.0 } else { 32.0 });
    if let Some((review, summary)) = view.review.as_ref().zip(summary(context.view, view)) {
        ui.paragraph(story, &summary, Style::regular(13.5, ui.palette.muted));
        key_moments(ui, review, view.number, moments.inset(0.0, 2.0));
    }
    let rows = side.cut_bottom(2.0 * TOOLS + 6.0).rows(2, 6.0);
    side.cut_bottom(GAP);
    totals::table(ui, context.view, view, side.cut_bottom(if roomy { 190.0 } else { 146.0 }));
    graph::draw(ui, view, side.inset(0.0, GAP));
    let [tools @ .., analyse] = tools(context.view, view, true);
    for (row, three) in rows.zip(tools.map(Button::from).chunks(3)) {
        ui.buttons(row, 6.0, three);
    }
    let place = Rect { x: title.right() - 36.0 - GAP - 112.0, w: 112.0, ..title };
    ui.button(place.at_most(112.0, 34.0), Button::quiet(analyse));
    heading(ui, title, "Review", Input::Close.into());
}

pub(super) fn bars(
    ui: &mut Ui,
    context: Context,
    view: &ReviewView,
    header: Rect,
    mut footer: Rect,
) {
    totals::bar(ui, view, header);
    let row = footer.cut_bottom(TOOLS);
    footer.cut_bottom(6.0);
    graph::draw(ui, view, footer);
    let mut buttons = tools(context.view, view, false).map(Button::from).to_vec();
    buttons.push(Button::new("Close", Input::Close).icon(Icon::Close));
    ui.buttons(row, if row.w < 440.0 { 4.0 } else { GAP }, &buttons);
}

/// A button for each of the moves with most to teach, the most instructive first.
fn key_moments(ui: &mut Ui, review: &Review, shown: usize, mut row: Rect) {
    let numbers = review.key_moments();
    if !numbers.is_empty() {
        caption(ui, row.cut_left(72.0), "Key moves");
    }
    for (rect, number) in row.columns(5, 4.0).zip(numbers) {
        let label = number.to_string();
        ui.button(rect, Button::new(&label, ReviewInput::Step(number)).lit(number == shown));
    }
}
