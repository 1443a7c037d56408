//! Each screen, as a function from the window's state to shapes and controls.

mod banner;
mod board;
mod dialogs;
mod frame;
mod game;
mod history;
mod new_game;
mod players;
mod review;
mod status;
mod verdicts;

pub(crate) use review::plot_within;

use c4_core::Rules;

use crate::action::Action;
use crate::app::{App, Screen};
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Attention, Button, GAP, Kind, Style, Ui};

pub(crate) fn draw(ui: &mut Ui, app: &App) {
    ui.panel(ui.window, 0.0, ui.palette.background);
    if app.dialog.is_some() {
        ui.attention = Attention::default();
    }
    let mut banner = None;
    match (&app.screen, &app.view.review) {
        (Screen::Board, None) => banner = Some(game::draw(ui, app)),
        (Screen::Board, Some(view)) => banner = Some(review::draw(ui, app, view)),
        (Screen::NewGame, _) => new_game::draw(ui, &app.form),
        (Screen::History { history, dates, first, .. }, _) => {
            history::draw(ui, history, dates, *first);
        }
    }
    ui.attention = app.attention;
    if let Some(dialog) = app.dialog {
        dialogs::draw(ui, app, dialog);
    }
    if let Some(toast) = &app.toast {
        // The banner's words and buttons may be what the message is about, so they stay clear.
        let room = banner.map_or(content(ui), |it| Rect { y: it.bottom() + GAP, ..it });
        dialogs::toast(ui, room, &toast.text);
    }
}

/// The window without its margins, which grow a little where there is room.
fn content(ui: &Ui) -> Rect {
    let margin = (ui.window.w.min(ui.window.h) / 12.0 - 20.0).clamp(10.0, 22.0);
    ui.window.inset(margin, margin)
}

/// A title, with the button that leaves its screen or dialog.
fn heading(ui: &mut Ui, mut rect: Rect, title: &str, close: Action) {
    let button = rect.cut_right(36.0).at_most(36.0, 36.0);
    ui.button(button, Button::new("", close).icon(Icon::Close).kind(Kind::Quiet));
    rect.cut_right(GAP);
    ui.text(rect, title, Style::bold((rect.h * 0.6).min(26.0), ui.palette.text));
}

/// The small words over a group of controls.
fn caption(ui: &mut Ui, rect: Rect, text: &str) {
    ui.text(rect, text, Style::regular(12.5, ui.palette.muted));
}

fn describe(rules: Rules) -> String {
    format!("{} × {}, {} in a row", rules.cols(), rules.rows(), rules.connect())
}

/// `1 move`, `2 moves`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
