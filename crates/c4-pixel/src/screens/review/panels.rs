//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_ai::coach::Review;
use c4_play::{Activity, Input, ReviewInput, ReviewView, View};

use super::{graph, totals};
use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Kind, Style, Ui};
use crate::widgets::page::{TOOLS, caption, cut_heading, heading, is_roomy};

/// The height of the lower bar.
pub(super) fn footer_height(ui: &Ui) -> f32 {
    (ui.window.h * 0.09).min(110.0) + 6.0 + TOOLS
}

pub(super) fn side(ui: &mut Ui, context: Context, view: &ReviewView, mut side: Rect) {
    let roomy = is_roomy(side);
    let title = cut_heading(&mut side);
    let summary = side.cut_top(if roomy { 44.0 } else { 34.0 });
    let moments = side.cut_top(if roomy { 38.0 } else { 32.0 });
    if let Some(review) = &view.review {
        ui.paragraph(summary, &review.summary(), Style::regular(13.5, ui.palette.muted));
        key_moments(ui, review, view.number, moments.inset(0.0, 2.0));
    }
    let rows = side.cut_bottom(2.0 * TOOLS + 6.0).rows(2, 6.0);
    side.cut_bottom(GAP);
    totals::table(ui, context.view, view, side.cut_bottom(if roomy { 190.0 } else { 146.0 }));
    graph::draw(ui, view, side.inset(0.0, GAP));
    for (row, three) in rows.zip(tools(context.view, view, "Next mistake").chunks(3)) {
        ui.buttons(row, 6.0, three);
    }
    let place = Rect { x: title.right() - 36.0 - GAP - 112.0, w: 112.0, ..title };
    ui.button(place.at_most(112.0, 34.0), analyse().kind(Kind::Quiet));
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
    let mut buttons = tools(context.view, view, "Mistake").to_vec();
    buttons.push(analyse());
    buttons.push(Button::new("Close", Input::Close).icon(Icon::Close));
    ui.buttons(row, if row.w < 440.0 { 4.0 } else { GAP }, &buttons);
}

fn analyse() -> Button<'static> {
    Button::new("Analyse", Activity::Analysis).icon(Icon::Branch)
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

fn tools(game: &View, view: &ReviewView, mistake: &'static str) -> [Button<'static>; 6] {
    let tool = |label, icon, input: Input, able| Button::new(label, input).icon(icon).enabled(able);
    let verdicts = Input::Verdicts(!game.switches.verdicts);
    let threats = Input::Threats(!game.switches.threats);
    [
        tool("Back", Icon::Previous, ReviewInput::Turn(-1).into(), view.number > view.start),
        tool("Forward", Icon::Next, ReviewInput::Turn(1).into(), view.number < view.last),
        tool(mistake, Icon::Flag, ReviewInput::NextMistake.into(), view.next_mistake().is_some()),
        tool("Verdicts", Icon::Verdicts, verdicts, game.can.verdicts).lit(game.verdicts.is_some()),
        tool("Threats", Icon::Target, threats, game.can.threats).lit(game.threats.is_some()),
        tool("Play on", Icon::Play, ReviewInput::PlayOn.into(), game.can.play_on),
    ]
}
