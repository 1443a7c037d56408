//! An earlier board of the game, in place of the one that is played on.

use c4_core::{Color, Game};
use c4_play::present::{self, Icon, Tone};
use c4_play::words;

use crate::action::ScreenAction;
use crate::context::Context;
use crate::event::Key;
use crate::ui::{Button, Kind};
use crate::widgets::banner::Banner;

pub(super) fn banner(context: Context, earlier: &Game) -> Banner {
    let (ply, played) = (earlier.position().ply(), context.view.game.position().ply());
    let mover = earlier.position().to_move().map(Color::opponent);
    let mut banner = present::Banner::new("The start", "");
    if let Some((color, &column)) = mover.zip(earlier.moves().last()) {
        banner.disc = Some(color);
        banner.headline = format!("Move {ply} of {played}");
        banner.detail = words::played(context.view.name(color), column, context.numbering());
    }
    banner.border = Some(Tone::Accent);
    let turn = |by, icon| Button::new("", ScreenAction::Turn(by)).icon(icon);
    banner.buttons = vec![
        turn(-1, Icon::Previous).enabled(!earlier.moves().is_empty()),
        turn(1, Icon::Next),
        Button::new("Return", ScreenAction::ShowGame).kind(Kind::Main),
    ];
    Banner(banner)
}

/// What `key` does there. Those that would drop a disc lead back to the game instead.
pub(super) const fn action(key: Key) -> Option<ScreenAction> {
    match key {
        Key::Left => Some(ScreenAction::Turn(-1)),
        Key::Right => Some(ScreenAction::Turn(1)),
        Key::Home => Some(ScreenAction::Turn(isize::MIN)),
        Key::End | Key::Down | Key::Escape | Key::Char(' ' | '0'..='9') => {
            Some(ScreenAction::ShowGame)
        }
        _ => None,
    }
}
