//! The screen on which a game is played.

use c4_core::Color;
use c4_play::{Input, Seats, View};

use super::frame::{Frame, Panels};
use super::{board, counted, describe, players, status, verdicts};
use crate::action::{Action, Dialog};
use crate::app::App;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Kind, Style, Ui};

/// Returns the place of the banner.
pub(super) fn draw(ui: &mut Ui, app: &App) -> Rect {
    let frame = Frame::new(ui, &app.view, 48.0);
    board::draw(ui, app, frame.grid);
    verdicts::draw(ui, app, &frame);
    let banner = if app.view.status.is_over() {
        frame.tall_banner(0.55 * app.motion.after_landing(app.now))
    } else {
        ui.board(frame.grid);
        frame.banner
    };
    status::banner(app, ui.palette).draw(ui, app, banner);
    match frame.panels {
        Panels::Side(side) => side_panel(ui, app, side),
        Panels::Bars { header, footer } => bars(ui, app, header, footer),
    }
    banner
}

fn side_panel(ui: &mut Ui, app: &App, mut side: Rect) {
    let roomy = side.h >= 540.0;
    let (title, card, button) = if roomy { (66.0, 62.0, 42.0) } else { (54.0, 54.0, 36.0) };
    let mut title = side.cut_top(title);
    side.cut_top(GAP);
    for color in Color::ALL {
        players::card(ui, app, side.cut_top(card), color);
        side.cut_top(GAP);
    }
    let new_game = side.cut_bottom(button + 2.0);
    side.cut_bottom(GAP);
    let rows = side.cut_bottom(3.0 * button + 2.0 * GAP).rows(3, GAP);
    side.cut_bottom(GAP);
    players::moves(ui, &app.view, side);
    for (row, pair) in rows.zip(tools(&app.view, true).chunks(2)) {
        ui.buttons(row, GAP, pair);
    }
    let button = Button::new("New game", Action::OpenNewGame).icon(Icon::Plus);
    ui.button(new_game, button);
    corner_buttons(ui, title.cut_right(72.0));
    name_plate(ui, &app.view, title);
}

fn name_plate(ui: &mut Ui, view: &View, mut rect: Rect) {
    crate::logo::draw(ui, rect.cut_left(40.0).centered(40.0, 40.0));
    rect.cut_left(12.0);
    let (rules, mut block) = (view.game.rules(), rect.centered(rect.w, 44.0));
    let name = format!("Connect {}", rules.connect());
    ui.text(block.cut_top(26.0), &name, Style::bold(21.0, ui.palette.text));
    let about = match view.tally.draws() {
        0 => describe(rules),
        draws => format!("{} so far", counted(draws as usize, "draw")),
    };
    ui.text(block, &about, Style::regular(12.5, ui.palette.muted));
}

fn bars(ui: &mut Ui, app: &App, mut header: Rect, footer: Rect) {
    let mut buttons = tools(&app.view, false).to_vec();
    buttons.push(Button::new("New", Action::OpenNewGame).icon(Icon::Plus));
    ui.buttons(footer, if footer.w < 440.0 { 4.0 } else { GAP }, &buttons);
    corner_buttons(ui, header.cut_right(64.0));
    header.cut_right(4.0);
    for (rect, color) in header.columns(2, 6.0).zip(Color::ALL) {
        players::card(ui, app, rect, color);
    }
}

fn corner_buttons(ui: &mut Ui, rect: Rect) {
    let button = |icon, dialog| Button::new("", Action::Open(dialog)).icon(icon).kind(Kind::Quiet);
    let buttons = [button(Icon::Settings, Dialog::Settings), button(Icon::Help, Dialog::Help)];
    ui.buttons(rect.centered(rect.w, 36.0), 0.0, &buttons);
}

/// The six buttons of a game, with their `long` labels or their short ones.
fn tools(view: &View, long: bool) -> [Button<'static>; 6] {
    let can = view.can;
    let input =
        |label, icon, input, able| Button::new(label, Action::Game(input)).icon(icon).enabled(able);
    let verdicts = Button::new("Verdicts", Action::ToggleVerdicts).icon(Icon::Verdicts);
    let [fifth, sixth] = if view.online.is_some() {
        let resign = Button::new("Resign", Action::Open(Dialog::Resign)).icon(Icon::Flag);
        [resign.enabled(can.resign), input("Leave", Icon::Leave, Input::Leave, true)]
    } else {
        let (label, icon, action) = match view.seats {
            Seats::HUMANS => (
                if long { "Vs computer" } else { "1 player" },
                Icon::Computer,
                Action::ToggleOpponent,
            ),
            seats if seats.has_human() => (
                if long { "Two players" } else { "2 players" },
                Icon::People,
                Action::ToggleOpponent,
            ),
            _ if view.paused => ("Resume", Icon::Play, Action::TogglePause),
            _ => ("Pause", Icon::Pause, Action::TogglePause),
        };
        let sixth =
            Button::new(label, action).icon(icon).enabled(view.seats.has_human() || can.pause);
        [input("Restart", Icon::Restart, Input::Restart, can.restart), sixth]
    };
    [
        input("Undo", Icon::Undo, Input::Undo, can.undo),
        input("Redo", Icon::Redo, Input::Redo, can.redo),
        input("Hint", Icon::Hint, Input::Hint, can.hint),
        verdicts.lit(view.verdicts.is_some()).enabled(can.verdicts),
        fifth,
        sixth,
    ]
}
