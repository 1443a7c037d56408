//! What the banner says during a game.

use c4_ai::coach::{Advice, Caution};
use c4_core::{Color, Status};
use c4_online::{Offer, Presence};
use c4_play::words::{self, LOOKING_FOR_HINT};
use c4_play::{Connection, Input, OnlineView, Origin, Pending, Seat, View};

use super::REVIEW;
use crate::action::Page;
use crate::board::ONE_DIGIT;
use crate::context::Context;
use crate::theme::{Palette, Rgb};
use crate::ui::{Button, Kind};
use crate::widgets::banner::Banner;
use crate::widgets::verdicts;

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

fn turn(context: Context, color: Color, proven: Option<bool>) -> Banner {
    let view = context.view;
    let headline = match view.seats[color] {
        _ if view.play().paused => "Paused".to_owned(),
        Seat::Computer(_) => format!("{} is thinking", view.name(color)),
        Seat::Human if view.seats.lone_human().is_some() => "Your turn".to_owned(),
        _ if view.names.get(color).is_some() => format!("{}'s turn", view.name(color)),
        Seat::Human | Seat::Remote => view.status.to_string(),
    };
    let detail = match (&view.hint, &view.verdicts) {
        (_, Some(found)) if context.board.shows_line => verdicts::detail(context, found),
        (Some(Pending::Working), _) => LOOKING_FOR_HINT.to_owned(),
        (Some(Pending::Ready(hint)), _) => words::hint(hint, context.numbering()),
        (None, Some(found)) => verdicts::detail(context, found),
        (None, None) => last_move(context, color.opponent(), proven),
    };
    let mut banner = Banner { disc: Some(color), ..Banner::new(headline, detail) };
    let hint = view.hint.as_ref().and_then(Pending::ready).filter(|_| !context.board.shows_line);
    if let Some(explanation) = hint.and_then(Advice::explanation) {
        banner.note = explanation.why(context.numbering());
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
    let detail = match (view.resigned, winner) {
        (Some(loser), _) => words::resigned(view.name(loser)),
        (None, Some(winner)) => {
            format!("{} won on move {}", view.name(winner), view.game.position().ply())
        }
        (None, None) => "The board is full".to_owned(),
    };
    let detail = view.online.as_ref().and_then(OnlineView::summary).unwrap_or(detail);
    let review = Button::new("Review", REVIEW).enabled(view.can.review);
    let again =
        Button::new("Play again", Input::Rematch).kind(Kind::Main).enabled(view.can.rematch);
    let mut banner = Banner {
        disc: winner,
        border: Some(winner.map_or(palette.muted, Rgb::of)),
        buttons: vec![review, again],
        ..Banner::new(view.status.to_string(), detail)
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
            let (address, kind) = match online.link() {
                Some(link) => (link, "link"),
                None => (online.invitation().to_string(), "address"),
            };
            let detail = format!("{summary}: give them this {kind}");
            Banner { border: Some(palette.accent), ..Banner::new(address, detail) }
        }
        Connection::Connected => Banner {
            border: (online.opponent != Presence::Here).then_some(palette.bad),
            ..Banner::new(summary.as_str(), "")
        },
    })
}
