//! What comes up over a screen: help, settings, a question, or a passing message.

use c4_play::{Input, Theme};

use super::{caption, content, heading};
use crate::action::{Action, Dialog};
use crate::app::App;
use crate::geometry::Rect;
use crate::ui::{Button, GAP, Kind, RADIUS, Style, Ui};

const KEYS: [(&str, &str); 15] = [
    ("← →", "Choose a column; step through a review"),
    ("Enter", "Drop a disc (so do Space and ↓)"),
    ("1–9", "Play that column; on a wide board, choose it"),
    ("U Y", "Undo, redo"),
    ("H", "Hint"),
    ("V L", "Verdicts, best line"),
    ("E", "Review the game"),
    ("T O", "In a review: try again, play on"),
    ("R N", "Restart, new game"),
    ("M", "Two players, or against the computer"),
    ("P", "Pause two computers"),
    ("G S", "Past games, settings"),
    ("Tab", "Move between buttons"),
    ("Esc", "Go back"),
    ("F1 Q", "This help, quit"),
];

pub(super) fn draw(ui: &mut Ui, app: &App, dialog: Dialog) {
    ui.veil();
    let (title, width, height) = match dialog {
        Dialog::Help => ("How to play", 460.0, 580.0),
        Dialog::Settings => ("Settings", 380.0, 310.0),
        Dialog::Resign => ("Resign?", 360.0, 170.0),
    };
    let card = content(ui).at_most(width, height);
    ui.shadow(card.inset(-18.0, -18.0).moved(0.0, 8.0), 30.0);
    ui.panel(card, 16.0, ui.palette.background);
    ui.outline(card, 16.0, 1.0, ui.palette.line);
    let mut body = card.inset(if card.w < 360.0 { 14.0 } else { 22.0 }, 12.0);
    let head = body.cut_top(38.0);
    body.cut_bottom(GAP);
    match dialog {
        Dialog::Help => help(ui, app, body),
        Dialog::Settings => settings(ui, app, body),
        Dialog::Resign => resign(ui, body),
    }
    heading(ui, head, title, Action::Back);
}

fn help(ui: &mut Ui, app: &App, mut body: Rect) {
    let connect = app.view.game.rules().connect();
    let aim = format!(
        "Take turns to drop a disc. The first with {connect} in a row wins: across, up or slanting."
    );
    ui.paragraph(body.cut_top(0.11 * body.h), &aim, Style::regular(13.5, ui.palette.muted));
    body.cut_top(4.0);
    for (mut row, (keys, effect)) in body.rows(KEYS.len(), 0.0).zip(KEYS) {
        let size = (0.5 * row.h).clamp(12.0, 13.5);
        let mut caps = row.cut_left(68.0).centered(68.0, row.h.min(26.0) - 3.0);
        for key in keys.split(' ') {
            let style = Style::bold(size - 1.0, ui.palette.text).centered();
            let cap = caps.cut_left((style.width(key) + 12.0).max(24.0));
            ui.panel(cap, 5.0, ui.palette.control);
            ui.text(cap, key, style);
            caps.cut_left(4.0);
        }
        ui.text(row, effect, Style::regular(size, ui.palette.text));
    }
}

fn settings(ui: &mut Ui, app: &App, body: Rect) {
    let theme =
        |label, it| Button::new(label, Action::SetTheme(it)).lit(app.settings().theme == it);
    let motion =
        |label, it| Button::new(label, Action::ReduceMotion(it)).lit(app.motion.reduced == it);
    let marks =
        |label, it| Button::new(label, Action::ShowMarks(it)).lit(app.settings().marks == it);
    let groups = [
        ("Theme", [theme("Dark", Theme::Dark), theme("Light", Theme::Light)]),
        ("Motion", [motion("Full", false), motion("Reduced", true)]),
        ("Discs", [marks("Marked", true), marks("Plain", false)]),
    ];
    for (mut rect, (name, choices)) in body.rows(groups.len(), 0.0).zip(groups) {
        ui.choices(rect.cut_bottom(44.0), &choices);
        caption(ui, rect.cut_bottom(28.0), name);
    }
}

fn resign(ui: &mut Ui, mut body: Rect) {
    let confirm = Button::new("Resign", Action::Game(Input::Resign)).kind(Kind::Accent);
    ui.buttons(
        body.cut_bottom(42.0),
        GAP,
        &[Button::new("Keep playing", Action::DismissDialog), confirm],
    );
    ui.paragraph(body, "Your opponent will win this game.", Style::regular(14.0, ui.palette.muted));
}

/// A message that hangs from the top of `room`, as tall as its words need.
pub(super) fn toast(ui: &mut Ui, room: Rect, text: &str) {
    let style = Style::regular(13.5, ui.palette.background).centered();
    let widest = room.w.min(560.0);
    let width = (style.width(text) + 40.0).min(widest);
    let lines = if width < widest { 1.0 } else { (style.width(text) / (width - 90.0)).ceil() };
    let rect = room.centered(width, room.h).cut_top(lines.min(8.0) * 18.0 + 24.0);
    ui.shadow(rect.inset(-10.0, -10.0).moved(0.0, 5.0), 18.0);
    ui.panel(rect, RADIUS, ui.palette.text);
    ui.paragraph(rect.inset(16.0, 8.0), text, style);
    ui.control(rect, Action::DismissToast, true);
}
