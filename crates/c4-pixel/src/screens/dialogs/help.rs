//! The aim of the game, and the keys.

use c4_core::notation::Numbering;

use super::parts::{dialog, key_cap};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Style, Ui};

const KEYS: [(&str, &str); 18] = [
    ("← →", "Choose a column; step through a review"),
    ("Enter", "Drop a disc; press the highlighted button"),
    ("1–9", "Play that column; on a wide board, choose it"),
    ("U Y", "Undo, redo"),
    ("H W", "Hint, threats (winning cells)"),
    ("V L", "Verdicts, best line"),
    ("J E", "Look back, review the game"),
    ("T A", "In a review: try again, show the answer"),
    ("P O", "In a review: play the reason out, play on"),
    ("R N", "Restart, new game"),
    ("C M", "Change the level, one or two players"),
    ("P", "Pause two computers"),
    ("X K I", "Analysis board, puzzles, lessons"),
    ("Ctrl", "With C, copy the moves; with V, paste a game"),
    ("G S B", "Past games, settings, sound off or on"),
    ("Tab", "Move between buttons"),
    ("Esc", "Go back"),
    ("F1 Q", "This help, quit"),
];

const ANALYSIS_KEYS: [(&str, &str); 13] = [
    ("1–9", "Play that column, for either side"),
    ("← →", "Step through the line"),
    ("Home", "Go to its start; End goes to its end"),
    ("↑ ↓", "Switch lines"),
    ("P", "Make this line the main one"),
    ("Delete", "Remove this line"),
    ("H W", "Hint, threats (winning cells)"),
    ("V L", "Verdicts, best line"),
    ("E O", "Set up a position, play on from here"),
    ("Ctrl", "With C, copy the moves; with V, paste a game"),
    ("Tab", "Move between buttons"),
    ("Esc", "Go back"),
    ("F1 Q", "This help, quit"),
];

#[derive(Debug)]
pub(crate) struct HelpDialog;

impl Screen for HelpDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let connect = context.view.game.rules().connect();
        let keys = if context.view.analysis().is_some() { &ANALYSIS_KEYS[..] } else { &KEYS };
        dialog(ui, "How to play", (480.0, 630.0), |ui, body| help(ui, body, connect, keys))
    }

    fn shortcut(&self, key: Key, _context: Context) -> Option<Action> {
        (key == Key::Char('?')).then_some(Action::Back)
    }
}

fn help(ui: &mut Ui, mut body: Rect, connect: usize, keys: &[(&str, &str)]) {
    let aim = format!(
        "Take turns to drop a disc. The first with {connect} in a row wins: across, up or slanting."
    );
    ui.paragraph(body.cut_top(0.11 * body.h), &aim, Style::regular(13.5, ui.palette.muted));
    body.cut_top(4.0);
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
