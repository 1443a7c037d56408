//! What the banner says during a game.

use c4_ai::coach::Caution;
use c4_core::{Color, Game, Status};
use c4_online::{Offer, Presence};
use c4_play::{Connection, Input, OnlineView, Origin, Seat, View, words};

use super::REVIEW;
use crate::action::{Action, Page, ScreenAction};
use crate::board::ONE_DIGIT;
use crate::context::Context;
use crate::paint::Icon;
use crate::theme::{Palette, Rgb};
use crate::ui::{Button, Kind};
use crate::widgets::banner::Banner;
use crate::widgets::{hint, verdicts};

/// `proven` says whether the last move is proved best, if the perfect level made it.
pub(super) fn banner(context: Context, proven: Option<bool>, palette: &Palette) -> Banner {
    let view = context.view;
    let news = view.online.as_ref().and_then(|online| online_news(view, online, palette));
    match view.status {
        _ if let Some(banner) = news => banner,
        _ if let Some(caution) = view.play().caution => question(context, caution, palette),
        Status::Playing(color) => turn(context, color, proven),
        // The result waits for the disc that brings it about.
        _ if !context.board.motion.has_landed(context.now) => Banner::default(),
        _ => result(view, palette),
    }
}

/// While the board shows `earlier` in place of the game.
pub(super) fn looking_back(context: Context, earlier: &Game, palette: &Palette) -> Banner {
    let (ply, played) = (earlier.position().ply(), context.view.game.position().ply());
    let mover = earlier.position().to_move().map(Color::opponent);
    let mut banner = match mover.zip(earlier.moves().last()) {
        Some((color, &column)) => {
            let detail = words::played(context.view.name(color), column, context.numbering());
            Banner { disc: Some(color), ..Banner::new(format!("Move {ply} of {played}"), detail) }
        }
        None => Banner::new("The start", ""),
    };
    banner.border = Some(palette.accent);
    let turn = |by, icon| Button::new("", ScreenAction::Turn(by)).icon(icon);
    banner.buttons = vec![
        turn(-1, Icon::Previous).enabled(!earlier.moves().is_empty()),
        turn(1, Icon::Next),
        Button::new("Return", ScreenAction::ShowGame).kind(Kind::Main),
    ];
    banner
}

fn turn(context: Context, color: Color, proven: Option<bool>) -> Banner {
    let view = context.view;
    let headline = match view.seats[color] {
        _ if view.play().paused => "Paused".to_owned(),
        Seat::Computer(_) => format!("{} is thinking", view.name(color)),
        Seat::Human if view.seats.lone_human().is_some() => "Your turn".to_owned(),
        _ if view.names.get(color).is_some() => format!("{}'s turn", view.name(color)),
        Seat::Human | Seat::Remote => view.status.to_string(),
    };
    let (detail, note) = match (hint::text(context), &view.verdicts) {
        (Some(hint), _) => (hint.summary, hint.why),
        (None, Some(found)) => (verdicts::detail(context, found), String::new()),
        (None, None) => (last_move(context, color.opponent(), proven), String::new()),
    };
    let mut banner = Banner { disc: Some(color), note, ..Banner::new(headline, detail) };
    if !banner.note.is_empty() {
        // The hint needs the width more than these buttons do.
        return banner;
    }
    if view.verdicts.is_some() {
        banner.buttons.push(verdicts::line_button(context));
    }
    banner.buttons.extend(view.play().origin.map(|origin| match origin {
        Origin::Review => Button::new("Review", REVIEW),
        Origin::Analysis => Button::new("Analysis", Input::Close),
    }));
    banner
}

fn question(context: Context, caution: Caution, palette: &Palette) -> Banner {
    Banner {
        note: caution.question(context.numbering()),
        buttons: vec![
            Button::new("Yes", Input::Answer(true)),
            Button::new("No, wait", Input::Answer(false)).kind(Kind::Main),
        ],
        border: Some(palette.doubtful),
        ..Banner::new("Are you sure?", "")
    }
}

fn last_move(context: Context, by: Color, proven: Option<bool>) -> String {
    let view = context.view;
    let rules = view.game.rules();
    let Some(column) = view.game.moves().last() else {
        return match (view.can.play, rules.cols()) {
            (false, _) => format!("{} in a row wins", rules.connect()),
            (true, ..=ONE_DIGIT) => "Click a column, or type its number".to_owned(),
            (true, _) => "Click a column, or type its number and Enter".to_owned(),
        };
    };
    let proof = match proven {
        Some(true) => ": proven best",
        Some(false) => ": a guess, not proven",
        None => "",
    };
    words::played(view.name(by), *column, context.numbering()) + proof
}

fn result(view: &View, palette: &Palette) -> Banner {
    let winner = view.status.winner();
    let ply = view.game.position().ply();
    // Whether the one person at this keyboard has won, if there is one and someone has.
    let has_won = view.seats.lone_human().zip(winner).map(|(human, winner)| human == winner);
    let detail = match (view.resigned, winner) {
        (Some(loser), _) => words::resigned(view.name(loser)),
        (None, Some(winner)) if has_won == Some(true) => {
            format!("You beat {} on move {ply}", view.name(winner.opponent()))
        }
        (None, Some(winner)) => format!("{} won on move {ply}", view.name(winner)),
        (None, None) => "The board is full".to_owned(),
    };
    let (headline, ink, border) = match has_won {
        Some(true) => ("You win!".to_owned(), Some(palette.good), palette.good),
        Some(false) => ("You lose".to_owned(), None, palette.faint),
        None => (view.status.to_string(), None, winner.map_or(palette.muted, Rgb::of)),
    };
    let detail = view.online.as_ref().and_then(OnlineView::summary).unwrap_or(detail);
    let review = Button::new("Review", REVIEW).enabled(view.can.review);
    let again =
        Button::new("Play again", Input::Rematch).kind(Kind::Main).enabled(view.can.rematch);
    let mut banner = Banner {
        disc: winner,
        ink,
        border: Some(border),
        buttons: vec![review, again],
        ..Banner::new(headline, detail)
    };
    if let Some(offer) = view.play().offer {
        let label = if offer.is_step_up() { "Move up" } else { "Move down" };
        banner.note = offer.to_string();
        banner.note_button = Some(Button::new(label, Input::Level(offer.level)));
    }
    banner
}

/// Whatever holds an online game up.
fn online_news(view: &View, online: &OnlineView, palette: &Palette) -> Option<Banner> {
    let summary = online.summary()?;
    if let Some(offer) = online.question() {
        let headline = match offer {
            Offer::Rematch => "Play again?",
            Offer::Undo | Offer::Unknown => "Allow an undo?",
        };
        let answer = |label, yes| Button::new(label, Input::Answer(yes)).main(yes);
        return Some(Banner {
            buttons: vec![answer("Decline", false), answer("Accept", true)],
            border: Some(palette.accent),
            ..Banner::new(headline, summary)
        });
    }
    let trouble =
        |headline| Banner { border: Some(palette.bad), ..Banner::new(headline, &summary) };
    Some(match &online.connection {
        _ if view.status.is_over() => return None,
        Connection::Connecting => Banner::new("Connecting", online.address.to_string()),
        Connection::Reconnecting => trouble("Cut off"),
        Connection::Closed(_) => Banner {
            buttons: vec![Button::new("New game", Page::NewGame).kind(Kind::Main)],
            ..trouble("Not connected")
        },
        Connection::Connected if online.opponent == Presence::Waiting => {
            let (address, kind, buttons) = match online.link() {
                Some(link) => (link, "link", vec![Button::new("Copy", Action::Copy)]),
                None => (online.invitation().to_string(), "address", vec![]),
            };
            let detail = format!("{summary}: give them this {kind}");
            Banner { border: Some(palette.accent), buttons, ..Banner::new(address, detail) }
        }
        Connection::Connected => Banner {
            border: (online.opponent != Presence::Here).then_some(palette.bad),
            ..Banner::new(summary.as_str(), "")
        },
    })
}
