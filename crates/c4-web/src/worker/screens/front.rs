//! The front page: a board on which the first move starts a game, and the way to everything else.

use c4_core::Color;
use c4_online::{Challenge, Lobby, ROOM_LIFE};
use c4_play::present::{Banner, Icon, Place, game, menus, progress};
use c4_play::words::{board_size, table};
use c4_play::{Activity, Entry, Name};

use super::context::{Context, Listing, game_line};
use super::{board, profiles};
use crate::worker::action::{Action, Form, Opponent, ProfileAction, key_of_room};
use crate::worker::frame::{Button, Part, Screen};

/// How many of the games that are under way it offers. The history has the rest.
const UNDER_WAY: usize = 3;

pub(super) fn screen(context: Context, listing: &Listing) -> Screen {
    let Form { opponent, computer, rules, .. } = context.form;
    let headline = match opponent {
        Opponent::Computer => format!("Play {}", computer.title(rules)),
        Opponent::Here | Opponent::Online => "Two players".to_owned(),
    };
    let banner = Banner {
        disc: Some(Color::Red),
        buttons: vec![context.button("Change", Place::NewGame)],
        ..Banner::new(headline, game::how_to_move(rules.cols(), context.viewer.pointer))
    };
    let entries = listing.history.entries.iter().filter_map(|entry| under_way(context, entry));
    let buttons: Vec<_> = entries.take(UNDER_WAY).collect();
    let games = (!buttons.is_empty()).then_some(Part::Tiles { buttons });
    let in_use = Some(context.store.profile());
    let who = profiles::choice(context, &listing.profiles, in_use, ProfileAction::Switch);
    let room = room(context);
    // Someone who is awaited has not come for a question.
    let welcome = (listing.is_newcomer && room.is_none()).then(|| profiles::welcome(context));
    Screen {
        title: format!("Connect {}", rules.connect()),
        subtitle: board_size(rules),
        corner: vec![context.settings_button()],
        top: [room, who, games].into_iter().flatten().collect(),
        banner: Some(banner),
        board: Some(board::empty(rules)),
        parts: welcome
            .into_iter()
            .chain(challenges(context))
            .chain([Part::Tiles { buttons: places(context) }])
            .collect(),
        tools: Vec::new(),
    }
}

fn under_way(context: Context, entry: &Entry) -> Option<Button> {
    let goes_on = match entry.seat() {
        Some(_) => entry.is_live(ROOM_LIFE) && context.memo.seat_for(entry.tag()).is_some(),
        None => entry.is_live(ROOM_LIFE) && !entry.saved.game.moves().is_empty(),
    };
    let label = if entry.seat().is_some() { "Continue online" } else { "Continue" };
    let button = context.button(label, Action::Reopen(entry.tag().filter(|_| goes_on)?));
    Some(button.with_icon(Icon::Play).with_detail(game_line(&entry.saved)))
}

fn places(context: Context) -> Vec<Button> {
    let tile = |label, icon, action: Action, detail: &str| {
        context.button(label, action).with_icon(icon).with_detail(detail)
    };
    let offer = |opponent| Action::Offer(Form { opponent, ..context.form });
    let online = tile("Play online", Icon::People, offer(Opponent::Online), "A friend, or anyone");
    let others = [
        tile("New game", Icon::Plus, Place::NewGame.into(), "Level and board"),
        tile("Puzzles", Icon::Star, Place::Puzzles.into(), "A new one daily"),
        tile(menus::LEARN, Icon::Book, Place::Lessons.into(), "Lessons, openings"),
        tile("Analysis", Icon::Branch, Action::Explore, "Try any position"),
        tile(progress::TITLE, Icon::Chart, Activity::Progress.into(), "And past games"),
    ];
    context.has_server.then_some(online).into_iter().chain(others).collect()
}

fn someone(name: &Option<String>) -> String {
    name.as_deref().and_then(Name::new).map_or("Someone".into(), |it| it.as_str().to_owned())
}

/// Those who wait for anyone.
fn challenges(context: Context) -> Option<Part> {
    let button = |Challenge { room, player }: &Challenge| {
        let label = format!("Play {}", someone(&player.name));
        let button = context.button(label, Action::Accept(key_of_room(room)));
        button.with_icon(Icon::People).with_detail(table(player.rules, player.terms))
    };
    let buttons: Vec<_> = context.lobby.challenges.iter().map(button).collect();
    (!buttons.is_empty()).then(|| Part::titled("Open challenges", vec![Part::Tiles { buttons }]))
}

/// Whoever is in the server's own room: that is where a program that hosts openly waits.
fn room(context: Context) -> Option<Part> {
    let Lobby { waiting, playing, .. } = context.lobby;
    if let Some(host) = waiting {
        let name = context.settings.name.as_ref().map(Name::as_str);
        let parts = vec![
            Part::aside(table(host.rules, host.terms)),
            context.name_field(name, Action::Join),
            Part::Buttons { buttons: vec![context.button("Join", Action::Join).main(true)] },
        ];
        return Some(Part::titled(format!("{} is waiting to play", someone(&host.name)), parts));
    }
    let [one, other] = playing.as_deref()? else { return None };
    let watch = Part::Buttons { buttons: vec![context.button("Watch", Action::Watch)] };
    Some(Part::titled(format!("{} is playing {}", someone(one), someone(other)), vec![watch]))
}
