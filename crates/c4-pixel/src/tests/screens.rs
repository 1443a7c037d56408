//! Every screen in a telling state, for the tests that look at them all.
//!
//! The coach is only asked about positions that it proves at once, so its words never vary.

use c4_ai::Level;
use c4_core::{Color, Rules};
use c4_play::online::{Offer, Presence};
use c4_play::{Connection, Entry, History, OnlineView, SavedGame, Seat, Seats};

use super::{rules, two_players, window};
use crate::Headless;
use crate::action::{Action, Edit, Mode};
use crate::app::Screen;

const MIDDLE_GAME: &str = "4453326525";
const ENDGAME: &str = "54712566226127126621574377";
const WON: &str = "76654554244";
/// On five columns and four rows, with errors by both sides.
pub(super) const REVIEWED: &str = "13232141334152544";

type Open = fn() -> Headless;

pub(super) const SCREENS: [(&str, Open); 14] = [
    ("game", || after(against(Level::Hard, MIDDLE_GAME), "")),
    ("won", || after(two_players(&WON[..10]), &WON[10..])),
    ("verdicts", || after(against(Level::Perfect, ENDGAME), "vh")),
    ("best_line", || after(against(Level::Perfect, ENDGAME), "l")),
    ("review", review),
    ("try_again", || after(review(), "t")),
    ("new_game", || after(against(Level::Hard, ""), "n")),
    ("join", join),
    ("history", history),
    ("help", || after(two_players(MIDDLE_GAME), "?")),
    ("settings", || after(two_players(MIDDLE_GAME), "s")),
    ("hosting", || online("", Presence::Waiting, None)),
    ("undo_request", || online(MIDDLE_GAME, Presence::Here, Some(Offer::Undo))),
    ("largest_board", || after(window(rules(20, 20, 10), "5665778", Seats::HUMANS), "12")),
];

fn against(level: Level, moves: &str) -> Headless {
    window(Rules::STANDARD, moves, Seats::human_as(Color::Red, Seat::Computer(level)))
}

fn after(mut window: Headless, keys: &str) -> Headless {
    window.type_keys(keys);
    window.rest();
    window
}

pub(super) fn review() -> Headless {
    after(window(rules(5, 4, 4), REVIEWED, Seats::HUMANS), "e")
}

fn join() -> Headless {
    let mut window = after(two_players(""), "n");
    window.click(Action::Edit(Edit::Mode(Mode::Join)));
    window.send(crate::Event::Left);
    after(window, "192.0.2.7:8080")
}

pub(super) fn history() -> Headless {
    let entry = |index: usize| {
        let game = [WON, MIDDLE_GAME, "21317141"][index % 3].parse().unwrap();
        let seats = Seats::human_as(Color::Red, Seat::Computer(Level::ALL[index % 5]));
        let saved = SavedGame { counts: true, ..SavedGame::from_game(game, seats) };
        Entry::sample(saved, 1_800_000_000 - 86_400 * index as i64)
    };
    let history = History { entries: (0..14).map(entry).collect(), problems: Vec::new() };
    let mut window = two_players("");
    window.app.show_history(history);
    // The local time differs from one machine to the next.
    if let Screen::History { dates, .. } = &mut window.app.screen {
        dates.fill("2027-01-15 08:00".to_owned());
    }
    window
}

/// The view that a connection would give, put in place of the driver's.
pub(super) fn online(moves: &str, opponent: Presence, offer: Option<Offer>) -> Headless {
    let mut window = after(two_players(moves), "");
    let view = &mut window.app.view;
    view.seats = Seats::human_as(Color::Red, Seat::Remote);
    (view.can.hint, view.can.verdicts, view.can.resign) = (false, false, offer.is_some());
    view.online = Some(OnlineView {
        address: "127.0.0.1:8080".to_owned(),
        invitations: vec!["192.0.2.7:8080".to_owned()],
        connection: Connection::Connected,
        color: Some(Color::Red),
        opponent,
        offer: offer.map(|offer| (offer, Color::Yellow)),
    });
    window
}
