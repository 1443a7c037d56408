//! A game, here or online.

use c4_ai::coach::Caution;
use c4_core::Color;
use c4_online::{Offer, Presence};

use super::banner::{Banner, Pointer, Tone, Viewer};
use super::control::{Command, Control, Icon, Place};
use super::menus::LEARN;
use super::{aids, progress};
use crate::activity::{Activity, PuzzleKind};
use crate::seat::Seat;
use crate::session::{Connection, Input, OnlineInput, OnlineView, Opening, Origin, View};
use crate::words;

/// On a wider board than this, typing a number only selects its column.
pub const ONE_DIGIT: usize = 9;

/// Opens the review.
pub const REVIEW: Input = Input::OpenReview(Opening::KeyMoment);

pub(super) fn banner(view: &View, viewer: Viewer) -> Banner {
    let news = view.online.as_ref().and_then(|online| online_news(view, online));
    match view.actor() {
        _ if let Some(banner) = news => banner,
        _ if let Some(caution) = view.play().caution => question(caution, viewer),
        Some(_) if let Some(banner) = opening(view) => banner,
        Some(color) => turn(view, color, viewer),
        None if !viewer.has_landed => Banner::new("", ""),
        None => result(view),
    }
}

/// What a fair opening asks of the person at this keyboard, or keeps them waiting for.
fn opening(view: &View) -> Option<Banner> {
    let (headline, detail) = opening_task(view)?;
    let take_red = view.can.take_red.then(|| Control::new("Take red", Input::TakeRed));
    let disc = view.game.position().to_move();
    let banner =
        Banner { disc, buttons: Vec::from_iter(take_red), ..Banner::new(headline, detail) };
    view.hint.is_none().then_some(banner)
}

/// The same as a headline and a sentence.
pub fn opening_task(view: &View) -> Option<(String, &'static str)> {
    let (position, terms, actor) = (view.game.position(), view.terms, view.actor()?);
    let is_own = view.seats[actor] == Seat::Human;
    Some(match (terms.is_placing(position), terms.may_take_red(position)) {
        _ if terms.awaits_opening(position) => ("One moment".into(), "Finding an even opening"),
        (true, _) if is_own => {
            let headline = match terms.placed() {
                1 => "Place the first disc".to_owned(),
                discs => format!("Place disc {} of {discs}", position.ply() + 1),
            };
            (headline, "Keep it even: the other player picks a colour")
        }
        (true, _) => (format!("{} places the opening", view.name(actor)), ""),
        (_, true) if is_own => ("Pick a colour".into(), "Drop a disc to stay yellow"),
        (_, true) => (format!("{} picks a colour", view.name(actor)), ""),
        _ => return None,
    })
}

fn turn(view: &View, color: Color, viewer: Viewer) -> Banner {
    let headline = match view.seats[color] {
        _ if view.play().paused => "Paused".to_owned(),
        Seat::Computer(_) | Seat::Matched(_) => format!("{} is thinking", view.name(color)),
        Seat::Human if view.seats.lone_human().is_some() => "Your turn".to_owned(),
        _ if view.names.get(color).is_some() => format!("{}'s turn", view.name(color)),
        Seat::Human | Seat::Remote => view.status.to_string(),
    };
    let (detail, note) = match (aids::hint(view, viewer), &view.verdicts) {
        (Some(hint), _) => hint,
        (None, Some(found)) => (aids::detail(found, viewer), String::new()),
        (None, None) => (last_move(view, color.opponent(), viewer), String::new()),
    };
    let mut banner = Banner { disc: Some(color), note, ..Banner::new(headline, detail) };
    if !banner.note.is_empty() {
        // The hint needs the width more than these buttons do.
        return banner;
    }
    if view.verdicts.is_some() {
        banner.buttons.push(aids::line_switch(viewer));
    }
    banner.buttons.extend(view.play().origin.map(|origin| match origin {
        Origin::Review => Control::new("Review", REVIEW),
        Origin::Analysis => Control::new("Analysis", Input::Close),
    }));
    banner
}

fn question(caution: Caution, viewer: Viewer) -> Banner {
    Banner {
        note: caution.question(viewer.numbering),
        buttons: vec![
            Control::new("Yes", Input::Answer(true)),
            Control::main("No, wait", Input::Answer(false)),
        ],
        border: Some(Tone::Doubtful),
        ..Banner::new("Are you sure?", "")
    }
}

/// How to make the first move on a board of so many columns.
pub fn how_to_move(cols: usize, pointer: Pointer) -> &'static str {
    match (pointer, cols) {
        (Pointer::Finger, _) => "Tap a column",
        (Pointer::Mouse, ..=ONE_DIGIT) => "Click a column, or type its number",
        (Pointer::Mouse, _) => "Click a column, or type its number and Enter",
    }
}

fn last_move(view: &View, by: Color, viewer: Viewer) -> String {
    let rules = view.game.rules();
    let proof = match view.play().proven {
        Some(true) => ": proven best",
        Some(false) => ": a guess, not proven",
        None => "",
    };
    match view.game.moves().last() {
        Some(_) if view.game.position().ply() == view.terms.placed() => {
            if view.terms.is_red_taken() {
                format!("{} took red", view.name(Color::Red))
            } else {
                "The opening is on the board".to_owned()
            }
        }
        Some(&column) => words::played(view.name(by), column, viewer.numbering) + proof,
        None if view.can.play => how_to_move(rules.cols(), viewer.pointer).to_owned(),
        None => format!("{} in a row wins", rules.connect()),
    }
}

fn result(view: &View) -> Banner {
    let winner = view.status.winner();
    let ply = view.game.position().ply();
    // Whether the one person at this keyboard has won, if there is one and someone has.
    let has_won = view.seats.lone_human().zip(winner).map(|(human, winner)| human == winner);
    let detail = match (view.early, winner) {
        (Some(end), _) => words::early_end(end, |color| view.name(color)),
        (None, Some(winner)) if has_won == Some(true) => {
            format!("You beat {} on move {ply}", view.name(winner.opponent()))
        }
        (None, Some(winner)) => format!("{} won on move {ply}", view.name(winner)),
        (None, None) => "The board is full".to_owned(),
    };
    let (headline, ink, border) = match has_won {
        Some(true) => ("You win!".to_owned(), Some(Tone::Good), Tone::Good),
        Some(false) => ("You lose".to_owned(), None, Tone::Faint),
        None if view.is_aborted() => ("No result".to_owned(), None, Tone::Faint),
        None => (view.status.to_string(), None, winner.map_or(Tone::Muted, Tone::from)),
    };
    let detail = view.online.as_ref().and_then(OnlineView::summary).unwrap_or(detail);
    // It does not take the place of Play again, where a double click would land on it.
    let other = withdraw(view).unwrap_or(Control::new("Review", REVIEW).enabled(view.can.review));
    let again = Control::main("Play again", Input::Rematch).enabled(view.can.rematch);
    let mut banner = Banner {
        disc: winner,
        ink,
        border: Some(border),
        buttons: vec![other, again],
        ..Banner::new(headline, detail)
    };
    if let Some(offer) = view.play().offer {
        let label = if offer.is_step_up() { "Move up" } else { "Move down" };
        banner.note = offer.to_string();
        banner.note_button = Some(Control::new(label, Input::Opponent(offer.level.into())));
    }
    banner
}

fn withdraw(view: &View) -> Option<Control> {
    view.can.withdraw.then(|| Control::new("Withdraw", OnlineInput::Withdraw))
}

/// Whatever holds an online game up.
fn online_news(view: &View, online: &OnlineView) -> Option<Banner> {
    let summary = online.summary()?;
    if let Some(offer) = online.question().filter(|_| online.claim_in.is_none()) {
        let headline = match offer {
            Offer::Rematch => "Play again?",
            Offer::Draw => "Call it a draw?",
            Offer::Undo | Offer::Unknown => "Allow an undo?",
        };
        return Some(Banner {
            buttons: vec![
                Control::new("Decline", Input::Answer(false)),
                Control::main("Accept", Input::Answer(true)),
            ],
            border: Some(Tone::Accent),
            ..Banner::new(headline, summary)
        });
    }
    let trouble = |headline| Banner { border: Some(Tone::Bad), ..Banner::new(headline, &summary) };
    Some(match &online.connection {
        _ if view.status.is_over() => return None,
        _ if let Some(countdown) = online.countdown() => {
            let claim = |draw| OnlineInput::Claim { draw };
            let buttons = [Control::new("Draw", claim(true)), Control::new("Win", claim(false))];
            Banner {
                border: Some(Tone::Bad),
                buttons: if view.can.claim { buttons.into() } else { Vec::new() },
                ..Banner::new(summary.as_str(), countdown)
            }
        }
        Connection::Connecting => Banner::new("Connecting", online.address.to_string()),
        Connection::Reconnecting => trouble("Cut off"),
        Connection::Closed(_) => Banner {
            buttons: vec![Control::main("New game", Place::NewGame)],
            ..trouble("Not connected")
        },
        Connection::Connected if online.opponent == Presence::Waiting => {
            let link = online.invitation().link();
            Banner {
                border: Some(Tone::Accent),
                buttons: vec![Control::new("Copy", Command::Copy)],
                ..Banner::new(link, format!("{summary}: give them this link"))
            }
        }
        Connection::Connected => Banner {
            border: (online.opponent != Presence::Here).then_some(Tone::Bad),
            buttons: Vec::from_iter(withdraw(view)),
            ..Banner::new(summary.as_str(), "")
        },
    })
}

/// What to say of an opponent's new request while the game, whose banner puts it, is out of sight.
pub fn unseen_request(old: &View, new: &View) -> Option<String> {
    let question = |view: &View| view.online.as_ref()?.question();
    question(new).filter(|&asked| Some(asked) != question(old))?;
    Some(format!("{}: go back to the game to answer", new.online.as_ref()?.summary()?))
}

/// The four things that this kind of game needs most. The rest are under the last.
pub fn tools(view: &View) -> [Control; 4] {
    let (can, tool) = (view.can, Control::tool);
    let help = match view.online {
        Some(_) if can.abort => tool("Call off", Icon::Close, OnlineInput::Abort.into()),
        Some(_) => Control::tool("Resign", Icon::Flag, Place::Resign).enabled(can.resign),
        None if view.play().paused => {
            tool("Resume", Icon::Play, Input::Pause(false)).enabled(can.pause)
        }
        None if view.seats.has_human() => aids::hint_tool(view),
        None => tool("Pause", Icon::Pause, Input::Pause(true)).enabled(can.pause),
    };
    let next = match &view.online {
        Some(online) if can.resign && online.opponent != Presence::Left => {
            Control::tool("Leave", Icon::Leave, Place::Leave)
        }
        Some(_) => tool("Leave", Icon::Leave, OnlineInput::Leave.into()),
        None => Control::tool("New game", Icon::Plus, Place::NewGame),
    };
    let undo = tool("Undo", Icon::Undo, Input::Undo).enabled(can.undo);
    [undo, help, next, Control::tool("More", Icon::More, Place::More)]
}

/// What is under [`Place::More`], each with a few words on what it does.
pub fn more(view: &View) -> Vec<(Control, &'static str)> {
    let tool = |label, icon, input: Input, able| Control::tool(label, icon, input).enabled(able);
    let (can, [verdicts, threats]) = (view.can, aids::switches(view));
    let mut entries = vec![
        (verdicts, "Which columns win, draw or lose"),
        (threats, "Where each side would win"),
        (tool("Review", Icon::Check, REVIEW, can.review), "The coach grades every move"),
        (
            tool("Analyse", Icon::Branch, Activity::Analysis.into(), can.open),
            "Try moves for both sides",
        ),
    ];
    if view.online.is_some() {
        let draw =
            tool("Offer a draw", Icon::People, OnlineInput::OfferDraw.into(), can.offer_draw);
        entries.push((draw, "It stands until your opponent moves"));
    } else {
        entries
            .push((tool("Redo", Icon::Redo, Input::Redo, can.redo), "Replay what you took back"));
        entries
            .push((tool("Restart", Icon::Restart, Input::Restart, can.restart), "Clear the board"));
    }
    entries
}

/// Where there is to go besides a game.
pub fn places(view: &View) -> [Control; 3] {
    let puzzles = Activity::Puzzles(PuzzleKind::Mixed);
    [
        Control::tool(LEARN, Icon::Book, Place::Lessons).enabled(view.can.open),
        Control::tool("Puzzles", Icon::Star, puzzles).enabled(view.can.open),
        Control::tool(progress::TITLE, Icon::Chart, Activity::Progress).enabled(view.can.open),
    ]
}

/// What the card of `color` leads to: the computer's level, or a person's name.
pub fn card_control(view: &View, color: Color) -> Option<Control> {
    match view.seats[color] {
        Seat::Computer(_) | Seat::Matched(_) if view.can.level => {
            Some(Control::tool("Change the level", Icon::Unfold, Place::Level))
        }
        _ if view.can_rename(color) => {
            Some(Control::tool("Change the name", Icon::Pencil, Place::Name(color)))
        }
        _ => None,
    }
}

/// What that card says the player is doing, or else how strong they are.
pub fn doing(view: &View, color: Color) -> String {
    let (to_move, game) = (view.actor() == Some(color), view.play());
    let rating = game.rating.filter(|_| view.seats.against_computer().is_some());
    let doing = match (view.seats[color], &view.online) {
        (Seat::Remote, Some(online)) if !online.is_watching => match online.opponent {
            _ if online.connection != Connection::Connected => "No link",
            Presence::Waiting => "Not here yet",
            Presence::Here | Presence::Unknown => "Connected",
            Presence::Away => "Cut off",
            Presence::Left => "Has left",
        },
        _ if to_move && game.thinking => "Thinking",
        (Seat::Human, None) if let Some(rating) = rating => {
            return format!("Rated {}", words::rating(rating, game.gain));
        }
        _ if to_move => "To move",
        _ if view.status.winner() == Some(color) => "Winner",
        (Seat::Computer(level), _) => {
            return format!("Level {}, {}", level.number(), level.rating());
        }
        (Seat::Matched(rating), _) => return format!("Rated {rating}"),
        _ if color == Color::Red => "Red",
        _ => "Yellow",
    };
    doing.to_owned()
}

/// The clock on that card, and whether it is nearly out.
pub fn clock(view: &View, color: Color) -> Option<(String, bool)> {
    let seconds = view.clocks?[color.index()];
    Some((words::clock(seconds), view.is_short_of_time(color)))
}

/// How many watch, or else the draws of the series, or else what is played.
pub fn subtitle(view: &View) -> String {
    match (&view.online, view.tally.draws()) {
        (Some(online), _) if online.is_watching => "You are watching".to_owned(),
        (Some(OnlineView { watchers: watchers @ 1.., .. }), _) => format!("{watchers} watching"),
        (_, 0) => words::table(view.game.rules(), view.terms),
        (_, draws) => format!("{} so far", words::counted(draws as usize, "draw")),
    }
}

/// When a change of level takes effect.
pub fn level_effect(view: &View) -> &'static str {
    if view.status.is_over() {
        "For the next game, which starts at once"
    } else {
        "It takes over this game"
    }
}

/// A question before something that cannot be undone.
#[derive(Clone, Copy, Debug)]
pub struct Confirmation {
    /// The answer yes. With a question mark, it is the question.
    pub verb: &'static str,
    /// What would follow.
    pub consequence: &'static str,
    /// What a yes does.
    pub input: OnlineInput,
}

impl Confirmation {
    /// The answer no.
    pub const NO: &str = "Keep playing";
    /// For [`Place::Resign`].
    pub const RESIGN: Self = Self {
        verb: "Resign",
        consequence: "Your opponent will win this game.",
        input: OnlineInput::Resign,
    };
    /// For [`Place::Leave`].
    pub const LEAVE: Self = Self {
        verb: "Leave",
        consequence: "You give up your seat, and a game under way can be claimed.",
        input: OnlineInput::Leave,
    };
}
