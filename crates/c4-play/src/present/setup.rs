//! Setting up a position by hand.

use c4_core::Color;

use super::banner::{Banner, Pointer, Tone, Viewer};
use super::control::{Command, Control, Icon};
use crate::session::{SetupInput, SetupView, View};
use crate::words::NO_POSITION_YET;

pub(super) fn banner(view: &View, setup: &SetupView, viewer: Viewer) -> Banner {
    match setup.objection() {
        Some(objection) => {
            Banner { border: Some(Tone::Doubtful), ..Banner::new(NO_POSITION_YET, objection) }
        }
        None => {
            let detail = format!("{} to place and remove discs", viewer.pointer.verb());
            let disc = view.game.position().to_move();
            Banner { disc, ..Banner::new(view.status.to_string(), detail) }
        }
    }
}

/// How it is done.
pub fn advice(pointer: Pointer) -> [String; 3] {
    let verb = pointer.verb();
    [
        format!("Choose a colour, and {} a column to drop a disc of it.", verb.to_lowercase()),
        format!("{verb} a disc to give it that colour, or to remove it if it has it already."),
        "Red moves first here. If yellow began your game, swap the colours.".to_owned(),
    ]
}

/// Red, Yellow and Remove.
pub fn brushes(setup: &SetupView) -> [Control; 3] {
    let brushes = [("Red", Some(Color::Red)), ("Yellow", Some(Color::Yellow)), ("Remove", None)];
    brushes.map(|(label, brush)| {
        Control::new(label, SetupInput::Brush(brush)).lit(setup.brush == brush)
    })
}

/// Clear, Swap, Paste and Done.
pub fn tools(setup: &SetupView) -> [Control; 4] {
    let done = Control { icon: Some(Icon::Check), ..Control::main("Done", SetupInput::Done) };
    [
        Control::tool("Clear", Icon::Bin, SetupInput::Clear),
        Control::tool("Swap", Icon::Swap, SetupInput::Swap),
        Control::tool("Paste", Icon::Paste, Command::Paste),
        done.enabled(setup.error.is_none()),
    ]
}
