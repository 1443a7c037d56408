//! What can be done in a game, beyond the few things that have a button beside the board.

use c4_play::present::{Command, Emphasis, game};
use c4_play::{Input, OnlineInput, Seats, View};

use super::parts::{dialog, key_cap};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::paint::{Art, Icon};
use crate::screens::Screen;
use crate::ui::{Button, Style, Ui};

const ROW: f32 = 50.0;

#[derive(Debug)]
pub(crate) struct MoreDialog;

/// A row of the menu. It does what its key does in the game, and so teaches that key.
struct Entry {
    key: char,
    icon: Icon,
    title: &'static str,
    detail: &'static str,
    enabled: bool,
    is_on: bool,
}

impl Screen for MoreDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let entries = entries(context.view);
        dialog(ui, "More", (400.0, 72.0 + ROW * entries.len() as f32), |ui, mut body| {
            body.cut_top(4.0);
            for (rect, entry) in body.rows(entries.len(), 4.0).zip(&entries) {
                row(ui, rect, entry);
            }
        })
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let mut entries = entries(context.view).into_iter().filter(|entry| entry.enabled);
        entries.find(|entry| key == Key::Char(entry.key)).map(|entry| Action::Choose(entry.key))
    }
}

fn entries(view: &View) -> Vec<Entry> {
    let entry = |key, icon, title, detail, enabled| Entry {
        key,
        icon,
        title,
        detail,
        enabled,
        is_on: false,
    };
    let shared = game::more(view).into_iter().filter_map(|(control, detail)| {
        let (key, icon) = (key_of(control.command)?, control.icon?);
        let is_on = control.emphasis == Emphasis::On;
        Some(Entry { is_on, ..entry(key, icon, control.label, detail, control.enabled) })
    });
    let mut entries: Vec<_> = shared.collect();
    let has_moves = !view.game.moves().is_empty();
    entries
        .insert(4, entry('j', Icon::Previous, "Look back", "See the board as it was", has_moves));
    if view.online.is_none() {
        entries.push(if view.seats == Seats::HUMANS {
            entry('m', Icon::Computer, "Play the computer", "Start again by yourself", true)
        } else {
            entry(
                'm',
                Icon::People,
                "Two players",
                "Start again with a friend here",
                view.seats.has_human(),
            )
        });
    }
    entries
}

const fn key_of(command: Command) -> Option<char> {
    match command {
        Command::Input(Input::Verdicts(_)) => Some('v'),
        Command::Input(Input::Threats(_)) => Some('w'),
        Command::Input(Input::OpenReview(_)) => Some('e'),
        Command::Input(Input::Open(_)) => Some('x'),
        Command::Input(Input::Redo) => Some('y'),
        Command::Input(Input::Restart) => Some('r'),
        Command::Input(Input::Online(OnlineInput::OfferDraw)) => Some('d'),
        _ => None,
    }
}

fn row(ui: &mut Ui, rect: Rect, entry: &Entry) {
    let button = Button::new("", Action::Choose(entry.key)).lit(entry.is_on).enabled(entry.enabled);
    let ink = ui.face(rect, button);
    let mut row = rect.inset(12.0, 0.0);
    ui.art(row.cut_left(20.0).centered(20.0, 20.0), Art::Icon(entry.icon, ink));
    row.cut_left(12.0);
    key_cap(ui, row.cut_right(24.0).centered(24.0, 23.0), &entry.key.to_uppercase().to_string());
    let mut block = row.centered(row.w, 35.0);
    ui.text(block.cut_top(19.0), entry.title, Style::bold(14.0, ink));
    ui.text(block, entry.detail, Style::regular(12.0, ink));
}
