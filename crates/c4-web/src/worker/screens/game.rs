//! A game, here or online.

use c4_core::Color;
use c4_play::present::{Banner, Control, Icon, Place, Tone, aids, game};
use c4_play::words::counted;
use c4_play::{Connection, Input, OnlineView, Seat};

use super::context::Context;
use crate::worker::action::Action;
use crate::worker::frame::{Part, Player, Screen};

pub(super) fn screen(context: Context, mut screen: Screen) -> Screen {
    let view = context.view;
    let players = Color::ALL.map(|color| player(context, color));
    let mut top = vec![Part::Players { players }];
    match &view.online {
        Some(online) if let Some(link) = online.link() => {
            let waiting = Banner::new(online.summary().unwrap_or_default(), "");
            screen.banner = Some(Banner { border: Some(Tone::Accent), ..waiting });
            top.push(Part::card(vec![Context::copyable("Send this link to a friend", link)]));
        }
        Some(OnlineView { connection: Connection::Closed(_), claim_in: None, .. }) => {
            let rejoin = context.button("Rejoin", Action::Rejoin);
            screen.banner.iter_mut().for_each(|banner| banner.buttons.insert(0, rejoin.clone()));
        }
        _ => {}
    }
    let mut tools = context.controls(game::tools(view));
    if view.can.redo {
        tools.insert(1, context.control(Control::tool("Redo", Icon::Redo, Input::Redo)));
    }
    let numbered = (view.game.start().ply() + 1..).zip(view.game.moves());
    let moves: Vec<_> =
        numbered.map(|(number, &column)| context.counter(number, column, None)).collect();
    let list = Part::Moves { label: counted(moves.len(), "move"), moves };
    let list = (!view.game.moves().is_empty()).then(|| Part::card(vec![list]));
    let switches = Part::Buttons { buttons: context.controls(aids::switches(view)) };
    Screen {
        title: format!("Connect {}", view.game.rules().connect()),
        subtitle: game::subtitle(view),
        corner: vec![context.share(), context.settings_button()],
        top,
        parts: list.into_iter().chain(view.can.verdicts.then_some(switches)).collect(),
        tools,
        ..screen
    }
}

fn player(context: Context, color: Color) -> Player {
    let view = context.view;
    // A guest who follows a link has had no chance to give a name.
    let is_guest = view.online.as_ref().is_some_and(|online| online.color == Some(color));
    let rename = Control::tool("Change the name", Icon::Pencil, Place::Name(color));
    let control = game::card_control(view, color)
        .or((is_guest && view.seats[color] == Seat::Human).then_some(rename));
    Player {
        color,
        name: view.name(color),
        doing: game::doing(view, color),
        clock: game::clock(view, color),
        wins: view.tally.wins(color),
        wins_label: "Wins:",
        is_to_move: view.actor() == Some(color),
        button: control.map(|control| context.control(control)),
    }
}
