//! Rooms, their names and their seats.

use c4_core::{Color, Game};

use super::*;
use crate::terms::Terms;

#[test]
fn a_client_that_knows_only_assign_and_move_follows_a_whole_game() {
    let mut house = House::new();
    let red = house.join("/");
    house.play(&red, A_WIN[0]);
    let mut players = [red, house.join("/")];
    for (ply, &col) in A_WIN.iter().enumerate().skip(1) {
        house.play(&players[ply % 2], col);
    }
    for (player, color, cols) in [(0, "red", &[1, 1, 1][..]), (1, "yellow", &[0, 0, 0, 0])] {
        let mut heard = players[player].hear();
        assert_has(&heard.remove(0), json!({"type": "assign", "color": color, "moves": []}));
        heard.retain(|message| message["type"] == "assign" || message["type"] == "move");
        assert!(heard.iter().map(|message| &message["col"]).eq(cols), "{heard:?}");
    }
}

#[test]
fn only_its_token_gets_a_seat_back() {
    let (mut house, [mut red, _yellow]) = House::table("/", &[3]);
    assert_eq!(house.try_join("/").err(), Some(Dismissal::RoomFull));
    assert_eq!(house.try_join("/?token=").err(), Some(Dismissal::NoSuchSeat));
    assert_eq!(house.rejoin(&red).last()["moves"], json!([3]));
    assert_eq!(red.last(), Dismissal::Replaced.to_string());
}

#[test]
fn a_host_keeps_their_seat_and_their_game_though_a_guest_is_quicker() {
    let (mut house, game) = (House::new(), "443".parse::<Game>().unwrap());
    let token =
        house.lobby.reserve("", (game, Terms::default()), Color::Yellow, house.now).unwrap();
    let mut guest = house.join("/");
    assert_has(&guest.last(), json!({"color": "red", "moves": [3, 3, 2]}));
    assert_eq!(house.join(&format!("/?token={token}")).last()["color"], "yellow");
}

#[test]
fn a_seat_that_was_left_goes_to_the_next_guest_with_any_unfinished_game() {
    for (moves, after) in [(&A_WIN[..4], &A_WIN[..4]), (&A_WIN, &[])] {
        let (mut house, [mut red, yellow]) = House::table("/", moves);
        house.leave(&yellow);
        assert_has(&house.join("/?name=Bo").last(), json!({"color": "yellow", "moves": after}));
        let tally = json!({"red": 0, "yellow": 0, "draws": 0});
        assert_has(&red.last(), json!({"opponent_name": "Bo", "moves": after, "tally": tally}));
        assert_eq!(house.try_join(&yellow.url()).err(), Some(Dismissal::NoSuchSeat));
    }
}

#[test]
fn the_seat_of_one_who_stays_away_is_free_only_once_the_game_is_over() {
    let (mut house, [red, yellow]) = House::table("/", &[3, 3]);
    house.cut(&yellow);
    house.wait(60.0);
    assert_eq!(house.try_join("/").err(), Some(Dismissal::RoomFull));
    house.say(&red, "claim");
    assert_has(&house.join("/").last(), json!({"color": "yellow", "moves": []}));
}

#[test]
fn a_room_goes_when_both_have_left_unless_its_game_is_under_way() {
    for (moves, is_kept) in [(&A_WIN[..1], false), (&A_WIN[..2], true), (&A_WIN, false)] {
        let (mut house, players) = House::table("/den", moves);
        players.iter().for_each(|player| house.leave(player));
        assert_eq!(house.join("/den").last()["opponent"], "waiting");
        assert_eq!(house.try_join(&players[0].url()).is_ok(), is_kept);
    }
}

#[test]
fn a_name_is_given_up_after_five_empty_minutes_and_its_game_goes_on_by_token() {
    let (mut house, players) = House::table("/den", &[3, 3]);
    players.iter().for_each(|player| house.cut(player));
    assert_eq!(house.try_join("/den").err(), Some(Dismissal::RoomFull));
    house.wait(300.0);
    let mut newcomer = house.join("/den");
    assert_has(&newcomer.last(), json!({"color": "red", "moves": []}));
    let [red, mut yellow] = players.map(|player| house.rejoin(&player));
    assert_eq!(yellow.last()["moves"], json!([3, 3]));
    house.play(&red, 0);
    assert_eq!([yellow.last(), newcomer.last()], [json!({"type": "move", "col": 0}), json!(null)]);
}

#[test]
fn a_finished_room_that_is_empty_goes_to_the_next_arrival() {
    let (mut house, players) = House::table("/", &A_WIN);
    players.iter().for_each(|player| house.cut(player));
    assert_eq!(house.join("/").last()["opponent"], "waiting");
}

#[test]
fn a_friends_room_waits_thirty_days() {
    let (mut house, [mut red, yellow]) = House::table("/x?for=friend", &[3, 3]);
    house.cut(&red);
    house.cut(&yellow);
    house.wait(29.9 * DAY);
    assert_eq!(house.try_join("/x").err(), Some(Dismissal::RoomFull));
    red = house.rejoin(&red);
    house.wait(30.0 * DAY);
    assert_eq!(red.last(), Dismissal::Idle.to_string());
    assert_eq!(house.try_join(&yellow.url()).err(), Some(Dismissal::NoSuchSeat));
}

#[test]
fn at_the_limit_only_an_empty_room_gives_way_and_a_game_under_way_last() {
    let mut house = House::with(ServerLimits { rooms: 2, ..ServerLimits::default() });
    let [older, newer] =
        [("/a", &[3, 3][..]), ("/b", &[])].map(|(url, moves)| house.pair(url, moves));
    assert_eq!(house.try_join("/c").err(), Some(Dismissal::ServerFull));
    for player in older.iter().chain(&newer) {
        house.cut(player);
        house.wait(1.0);
    }
    let _guest = house.join("/c");
    assert_eq!([older, newer].map(|[red, _]| house.try_join(&red.url()).is_ok()), [true, false]);
}

#[test]
fn a_player_who_never_reads_is_cut_off() {
    let (mut house, [red, mut yellow]) = House::table("/", &[]);
    (0..40).for_each(|_| house.say(&red, "accept"));
    assert_eq!(yellow.last()["presence"], "away");
}

#[test]
fn a_link_names_its_room_however_it_is_encoded_or_ends() {
    let mut house = House::new();
    for url in ["/caf%C3%A9", "/caf%c3%a9/", "/caf%C3%A9.", "/caf%C3%A9/.", "/caf%C3%A9),"] {
        assert_eq!(house.join(&format!("{url}?watch=full")).room, "café");
    }
    for (letters, refusal) in [(64, None), (65, Some(Dismissal::LongName))] {
        assert_eq!(house.try_join(&format!("/{}", "%E5%9B%9B".repeat(letters))).err(), refusal);
    }
}

#[test]
fn each_player_hears_the_others_name_and_any_change_of_it() {
    let mut house = House::new();
    let [mut red, mut yellow] = ["/?name=Ann", "/?name=%1BZo%C3%AB+B"].map(|url| house.join(url));
    assert_eq!(yellow.last()["opponent_name"], "Ann");
    assert_eq!(red.last(), json!({"type": "opponent", "presence": "here", "name": "Zoë B"}));
    let _renamed = house.join(&format!("{}&name=Annie", red.url()));
    assert_eq!(yellow.last()["name"], "Annie");
}

#[test]
fn the_computer_grants_all_but_a_draw_ignores_a_stale_answer_and_resigns_if_it_fails() {
    let mut house = House::new();
    let mut guest = house.join("/?computer=easy");
    assert_eq!(guest.last()["computer"], "easy");
    house.play(&guest, 3);
    house.flush();
    assert_eq!(house.turns, [""]);
    let stale = house.think();
    house.say(&guest, "undo");
    assert_eq!(guest.last(), json!({"type": "undone", "ply": 0}));
    house.play(&guest, 0);
    house.answer(&stale, 3);
    assert_eq!(guest.last(), Value::Null);

    let position = house.think();
    house.answer(&position, 3);
    house.say(&guest, "draw");
    assert_eq!(guest.last(), json!({"type": "declined"}));
    house.play(&guest, 0);
    let position = house.think();
    house.answer(&position, 99);
    assert_eq!(guest.last()["reason"], "resignation");
    house.leave(&guest);
    assert!(house.lobby.room("").is_none());
}

#[test]
fn a_room_that_cannot_be_had_is_refused_with_the_reason() {
    let mut house = House { lobby: Lobby::new(ServerLimits::default(), false), ..House::new() };
    for (url, why) in [
        ("/?computer=easy", "no computer"),
        ("/?computer=brutal", "one of the levels"),
        ("/?clock=soon", "a clock is"),
        ("/?opening=gambit", "an opening is"),
    ] {
        let text = house.try_join(url).err().unwrap().to_string();
        // It has to fit a close frame.
        assert!(text.contains(why) && text.len() <= 123, "{text}");
    }
}
