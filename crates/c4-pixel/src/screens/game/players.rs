//! Who is playing, and how the series stands.

use c4_core::Color;
use c4_play::present::game;

use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::Art;
use crate::theme::Rgb;
use crate::ui::{Button, Kind, RADIUS, Style, Ui};

/// A player's disc, name, doings or clock, and wins. The one to move has a border. A card is also the
/// button that changes the computer's level, or a person's name.
pub(super) fn card(ui: &mut Ui, context: Context, rect: Rect, color: Color) {
    let view = context.view;
    let to_move = view.actor() == Some(color);
    let control = game::card_control(view, color);
    ui.card(rect);
    if let Some(control) = control {
        ui.face(rect, Button::new("", control.command).kind(Kind::Quiet));
    }
    if to_move {
        ui.outline(rect, RADIUS, 2.0, Rgb::of(color));
    }
    let (pad, name, small) = if rect.h > 50.0 { (14.0, 16.0, 12.5) } else { (7.0, 13.0, 10.5) };
    let mut row = rect.inset(pad, 0.0);
    let diameter = 0.52 * rect.h;
    ui.disc(row.cut_left(diameter).center(), diameter, color);
    row.cut_left(0.8 * pad);
    let wins = view.tally.wins(color).to_string();
    let style = Style::bold(0.42 * rect.h, ui.palette.text).right();
    ui.text(row.cut_right(style.width(&wins).min(0.3 * row.w) + 3.0), &wins, style);

    let mut block = row.centered(row.w, 1.3 * (name + small));
    let (mut line, style) = (block.cut_top(1.3 * name), Style::bold(name, ui.palette.text));
    let arrow = if control.is_some() { name } else { 0.0 };
    let place = line.cut_left((line.w - arrow).min(style.width(&view.name(color)) + 1.0));
    ui.text(place, &view.name(color), style);
    if let Some(icon) = control.and_then(|control| control.icon) {
        ui.art(line.cut_left(arrow).centered(arrow, arrow), Art::Icon(icon, ui.palette.muted));
    }
    let is_pointed_at =
        control.is_some() && ui.attention.pointer.is_some_and(|at| rect.contains(at));
    let ink = if is_pointed_at { ui.palette.text } else { ui.palette.muted };
    let (doing, style) = match game::clock(view, color) {
        Some((time, true)) => (time, Style::bold(name, ui.palette.bad)),
        Some((time, _)) => (time, Style::bold(name, if to_move { ui.palette.text } else { ink })),
        None => (game::doing(view, color), Style::regular(small, ink)),
    };
    ui.text(block, &doing, style);
    if to_move && view.play().thinking {
        block.cut_left(style.width(&doing) + 4.0);
        dots(ui, context, block);
    }
}

/// Three dots that light in turn, as many as there is room for.
fn dots(ui: &mut Ui, context: Context, mut rect: Rect) {
    let lit = if context.board.motion.reduced { 3 } else { (context.now * 4.0) as usize % 4 };
    for index in 0..((rect.w / 6.0) as usize).min(3) {
        let color = if index < lit { ui.palette.text } else { ui.palette.line };
        ui.panel(rect.cut_left(6.0).centered(4.0, 4.0), 2.0, color);
    }
}
