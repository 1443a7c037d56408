//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_core::Color;
use c4_play::View;
use c4_play::present::{Control, Place, game};

use super::move_list::MoveList;
use super::players;
use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Kind, Style, Ui};
use crate::widgets::page::is_roomy;

/// The height of the lower bar: the tools, and the other places to go under them.
pub(super) const FOOTER: f32 = 46.0 + 4.0 + PLACES_BAR;
const PLACES_BAR: f32 = 26.0;

pub(super) fn side(ui: &mut Ui, context: Context, list: &MoveList, mut side: Rect) {
    let roomy = is_roomy(side);
    let (title, card, button) = if roomy { (66.0, 62.0, 44.0) } else { (54.0, 54.0, 36.0) };
    let mut title = side.cut_top(title);
    side.cut_top(GAP);
    for color in Color::ALL {
        players::card(ui, context, side.cut_top(card), color);
        side.cut_top(GAP);
    }
    let bar = side.cut_bottom(42.0);
    side.cut_bottom(GAP);
    let rows = side.cut_bottom(2.0 * button + GAP).rows(2, GAP);
    side.cut_bottom(GAP);
    list.draw(ui, &context.view.game, side);
    for (row, pair) in rows.zip(game::tools(context.view).map(Button::from).chunks(2)) {
        ui.buttons(row, GAP, pair);
    }
    ui.buttons(bar, 0.0, &game::places(context.view).map(Button::quiet));
    corner_buttons(ui, title.cut_right(72.0));
    name_plate(ui, context.view, title);
}

fn name_plate(ui: &mut Ui, view: &View, mut rect: Rect) {
    crate::logo::draw(ui, rect.cut_left(40.0).centered(40.0, 40.0));
    rect.cut_left(12.0);
    let (rules, mut block) = (view.game.rules(), rect.centered(rect.w, 44.0));
    let name = format!("Connect {}", rules.connect());
    ui.text(block.cut_top(26.0), &name, Style::bold(21.0, ui.palette.text));
    ui.text(block, &game::subtitle(view), Style::regular(12.5, ui.palette.muted));
}

/// There is room for the moves only in place of the buttons, while the player looks back.
pub(super) fn bars(
    ui: &mut Ui,
    context: Context,
    list: &MoveList,
    mut header: Rect,
    mut footer: Rect,
) {
    if list.is_looking_back() {
        list.draw(ui, &context.view.game, footer);
    } else {
        let bar = footer.cut_bottom(PLACES_BAR);
        footer.cut_bottom(4.0);
        ui.buttons(footer, GAP, &game::tools(context.view).map(Button::from));
        let places = game::places(context.view).map(|place| Control { icon: None, ..place });
        ui.buttons(bar, GAP, &places.map(Button::quiet));
    }
    corner_buttons(ui, header.cut_right(64.0));
    header.cut_right(4.0);
    for (rect, color) in header.columns(2, 6.0).zip(Color::ALL) {
        players::card(ui, context, rect, color);
    }
}

fn corner_buttons(ui: &mut Ui, rect: Rect) {
    let button = |icon, page: Place| Button::new("", page).icon(icon).kind(Kind::Quiet);
    let buttons = [button(Icon::Settings, Place::Settings), button(Icon::Help, Place::Help)];
    ui.buttons(rect.centered(rect.w, 36.0), 0.0, &buttons);
}
