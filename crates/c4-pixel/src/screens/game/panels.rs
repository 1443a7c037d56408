//! What stands beside the board in a wide window, and above and below it in a narrow one.

use c4_core::Color;
use c4_play::words::counted;
use c4_play::{Activity, Input, OnlineInput, PuzzleKind, Seats, View};

use super::players;
use crate::action::{Action, Page, ScreenAction};
use crate::context::Context;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Kind, Style, Ui};
use crate::widgets::page::board_size;

/// The height of the lower bar: the tools, and the ways to study under them.
pub(super) const FOOTER: f32 = 46.0 + 4.0 + STUDY_BAR;
const STUDY_BAR: f32 = 26.0;

pub(super) fn side(ui: &mut Ui, context: Context, mut side: Rect) {
    let roomy = side.h >= 540.0;
    let (title, card, button) = if roomy { (66.0, 62.0, 42.0) } else { (54.0, 54.0, 36.0) };
    let mut title = side.cut_top(title);
    side.cut_top(GAP);
    for color in Color::ALL {
        players::card(ui, context, side.cut_top(card), color);
        side.cut_top(GAP);
    }
    let study = side.cut_bottom(46.0);
    side.cut_bottom(GAP);
    let rows = side.cut_bottom(4.0 * button + 3.0 * GAP).rows(4, GAP);
    side.cut_bottom(GAP);
    players::moves(ui, context.view, side);
    for (row, pair) in rows.zip(tools(context.view, "New game").chunks(2)) {
        ui.buttons(row, GAP, pair);
    }
    ui.card(study);
    let icons = [Icon::Branch, Icon::Star, Icon::Book];
    let ways = ways_to_study(context.view).into_iter().zip(icons).map(|(way, icon)| way.icon(icon));
    ui.buttons(study.inset(3.0, 3.0), 0.0, &ways.collect::<Vec<_>>());
    corner_buttons(ui, title.cut_right(72.0));
    name_plate(ui, context.view, title);
}

fn name_plate(ui: &mut Ui, view: &View, mut rect: Rect) {
    crate::logo::draw(ui, rect.cut_left(40.0).centered(40.0, 40.0));
    rect.cut_left(12.0);
    let (rules, mut block) = (view.game.rules(), rect.centered(rect.w, 44.0));
    let name = format!("Connect {}", rules.connect());
    ui.text(block.cut_top(26.0), &name, Style::bold(21.0, ui.palette.text));
    let about = match view.tally.draws() {
        0 => board_size(rules),
        draws => format!("{} so far", counted(draws as usize, "draw")),
    };
    ui.text(block, &about, Style::regular(12.5, ui.palette.muted));
}

pub(super) fn bars(ui: &mut Ui, context: Context, mut header: Rect, mut footer: Rect) {
    let study = footer.cut_bottom(STUDY_BAR);
    footer.cut_bottom(4.0);
    // Seven fit. The new-game screen offers two players too; where that button is another,
    // the threats give way, which matter least online and between computers.
    let mut buttons = tools(context.view, "New").to_vec();
    let toggle = ScreenAction::ToggleOpponent.into();
    let threats = Input::Threats(true).into();
    let spare = if buttons.iter().any(|button| button.action == toggle) { toggle } else { threats };
    buttons.retain(|button| !button.action.same_control(spare));
    ui.buttons(footer, if footer.w < 440.0 { 4.0 } else { GAP }, &buttons);
    ui.buttons(study, GAP, &ways_to_study(context.view));
    corner_buttons(ui, header.cut_right(64.0));
    header.cut_right(4.0);
    for (rect, color) in header.columns(2, 6.0).zip(Color::ALL) {
        players::card(ui, context, rect, color);
    }
}

fn ways_to_study(view: &View) -> [Button<'static>; 3] {
    let ways = [
        Button::new("Analyse", Activity::Analysis),
        Button::new("Puzzles", Activity::Puzzles(PuzzleKind::Mixed)),
        Button::new("Lessons", Page::Lessons),
    ];
    ways.map(|way| way.kind(Kind::Quiet).enabled(view.can.open))
}

fn corner_buttons(ui: &mut Ui, rect: Rect) {
    let button = |icon, page: Page| Button::new("", page).icon(icon).kind(Kind::Quiet);
    let buttons = [button(Icon::Settings, Page::Settings), button(Icon::Help, Page::Help)];
    ui.buttons(rect.centered(rect.w, 36.0), 0.0, &buttons);
}

/// The eight buttons of a game. The last has the label `new_game`.
fn tools(view: &View, new_game: &'static str) -> [Button<'static>; 8] {
    let can = view.can;
    let tool =
        |label, icon, action: Action, able| Button::new(label, action).icon(icon).enabled(able);
    let toggle = ScreenAction::ToggleOpponent.into();
    let give_up = match view.online {
        Some(_) => tool("Resign", Icon::Flag, Page::Resign.into(), can.resign),
        None => tool("Restart", Icon::Restart, Input::Restart.into(), can.restart),
    };
    let players = match view.seats {
        _ if view.online.is_some() => tool("Leave", Icon::Leave, OnlineInput::Leave.into(), true),
        _ if view.play().paused => {
            tool("Resume", Icon::Play, Input::Pause(false).into(), can.pause)
        }
        Seats::HUMANS => tool("Vs computer", Icon::Computer, toggle, true),
        seats if seats.has_human() => tool("Two players", Icon::People, toggle, true),
        _ => tool("Pause", Icon::Pause, Input::Pause(true).into(), can.pause),
    };
    let verdicts = Input::Verdicts(!view.switches.verdicts).into();
    let threats = Input::Threats(!view.switches.threats).into();
    [
        tool("Undo", Icon::Undo, Input::Undo.into(), can.undo),
        tool("Redo", Icon::Redo, Input::Redo.into(), can.redo),
        tool("Hint", Icon::Hint, Input::Hint.into(), can.hint),
        tool("Verdicts", Icon::Verdicts, verdicts, can.verdicts).lit(view.verdicts.is_some()),
        tool("Threats", Icon::Target, threats, can.threats).lit(view.threats.is_some()),
        give_up,
        players,
        tool(new_game, Icon::Plus, Page::NewGame.into(), true),
    ]
}
