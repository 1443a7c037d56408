//! The aim of the game, and the keys of the screen under it.

use c4_core::notation::Numbering;

use super::parts::{dialog, key_cap};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::screens::{KeyHelp, Screen};
use crate::ui::{GAP, Style, Ui};

/// The keys that work on every screen.
const COMMON_KEYS: [KeyHelp; 3] = [
    ("Tab", "Move between buttons"),
    ("Esc", "Go back"),
    ("F1 B Q", "This help, sound off or on, quit"),
];
/// The heights of a key's row, of all that is not one, and of the aim of the game within that.
const ROW: f32 = 29.0;
const AROUND: f32 = 70.0 + AIM + GAP;
const AIM: f32 = 42.0;

#[derive(Debug)]
pub(crate) struct HelpDialog {
    keys: Vec<KeyHelp>,
}

impl HelpDialog {
    /// The help for a screen that has these `keys` of its own.
    pub(crate) fn new(keys: &[KeyHelp]) -> Self {
        Self { keys: [keys, &COMMON_KEYS].concat() }
    }
}

impl Screen for HelpDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let connect = context.view.game.rules().connect();
        let size = (440.0, AROUND + ROW * self.keys.len() as f32);
        dialog(ui, "How to play", size, |ui, body| help(ui, body, connect, &self.keys))
    }

    fn shortcut(&self, key: Key, _context: Context) -> Option<Action> {
        (key == Key::Char('?')).then_some(Action::Back)
    }
}

fn help(ui: &mut Ui, mut body: Rect, connect: usize, keys: &[KeyHelp]) {
    let aim = format!(
        "Take turns to drop a disc. The first with {connect} in a row wins: across, up or slanting."
    );
    ui.paragraph(body.cut_top(AIM), &aim, Style::regular(13.5, ui.palette.muted));
    body.cut_top(GAP);
    for (mut row, (keys, effect)) in body.rows(keys.len(), 0.0).zip(keys) {
        let size = (0.5 * row.h).clamp(12.0, 13.5);
        let mut caps = row.cut_left(88.0).centered(88.0, row.h.min(26.0) - 3.0);
        for key in keys.split(' ') {
            let key =
                if key == "1–9" && ui.numbering == Numbering::FromZero { "0–8" } else { key };
            let width = Style::bold(size - 1.0, ui.palette.text).width(key) + 12.0;
            key_cap(ui, caps.cut_left(width.max(24.0)), key);
            caps.cut_left(4.0);
        }
        ui.text(row, effect, Style::regular(size, ui.palette.text));
    }
}
