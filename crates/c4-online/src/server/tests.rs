//! Rooms against a clock that the test turns, and the time limits on real loopback sockets.

use std::io::{ErrorKind, Read};
use std::net::TcpStream;

use serde_json::{Value, json};
use tokio::sync::mpsc::{Receiver, channel};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::dismissal::Dismissal;
use super::lobby::Lobby;
use super::request::Request;
use super::room::{Outgoing, Peer};
use super::*;
use crate::protocol::Presence;

struct Guest {
    id: u64,
    outgoing: Receiver<Outgoing>,
}

impl Guest {
    fn join(lobby: &mut Lobby, url: &str) -> Result<Self, Dismissal> {
        let id = fastrand::u64(..);
        let (outbox, outgoing) = channel(16);
        let request = Request::new(&url.parse().unwrap(), &Default::default()).unwrap();
        lobby.seat(&request, Peer { id, outbox, name: request.name() }, Instant::now())?;
        Ok(Self { id, outgoing })
    }

    fn say(&self, lobby: &mut Lobby, message: Value) {
        let message = serde_json::from_value(message).unwrap();
        lobby.room("").unwrap().handle(self.id, message, Instant::now());
    }

    fn last(&mut self) -> Value {
        match std::iter::from_fn(|| self.outgoing.try_recv().ok()).last() {
            Some(Outgoing::Message(message)) => serde_json::to_value(message).unwrap(),
            Some(Outgoing::Dismissal(why)) => why.to_string().into(),
            None => Value::Null,
        }
    }
}

fn table(moves: &[usize]) -> (Lobby, [Guest; 2]) {
    let mut lobby = Lobby::new(ServerLimits { rooms: 1, ..ServerLimits::default() }, false);
    let guests = ["/", "/"].map(|url| Guest::join(&mut lobby, url).unwrap());
    for (guest, col) in guests.iter().cycle().zip(moves) {
        guest.say(&mut lobby, json!({"type": "move", "col": col}));
    }
    (lobby, guests)
}

#[test]
fn an_undo_needs_the_opponents_consent_and_goes_back_to_the_askers_turn() {
    let (mut lobby, [mut red, yellow]) = table(&[0, 1, 2, 3]);
    red.say(&mut lobby, json!({"type": "undo"}));
    red.say(&mut lobby, json!({"type": "accept"}));
    assert_eq!(red.last()["message"], "there is no request to answer");
    yellow.say(&mut lobby, json!({"type": "decline"}));
    assert_eq!(red.last(), json!({"type": "declined"}));
    red.say(&mut lobby, json!({"type": "undo"}));
    yellow.say(&mut lobby, json!({"type": "accept"}));
    assert_eq!(red.last(), json!({"type": "undone", "ply": 2}));
    red.say(&mut lobby, json!({"type": "move", "col": 0, "ply": 4}));
    assert_eq!(red.last()["message"], "the board changed before your move arrived");
}

#[test]
fn a_move_voids_a_request() {
    let (mut lobby, [red, mut yellow]) = table(&[0, 1]);
    red.say(&mut lobby, json!({"type": "undo"}));
    red.say(&mut lobby, json!({"type": "move", "col": 0}));
    yellow.say(&mut lobby, json!({"type": "accept"}));
    assert_eq!(yellow.last()["type"], "error");
}

#[test]
fn only_its_token_gets_a_seat_back() {
    let mut lobby = Lobby::new(ServerLimits::default(), true);
    let mut red = Guest::join(&mut lobby, "/").unwrap();
    let url = format!("/?token={}", red.last()["token"].as_str().unwrap());
    let _yellow = Guest::join(&mut lobby, "/").unwrap();
    red.say(&mut lobby, json!({"type": "move", "col": 3}));
    assert_eq!(Guest::join(&mut lobby, "/").err(), Some(Dismissal::RoomFull));
    assert_eq!(Guest::join(&mut lobby, "/?token=").err(), Some(Dismissal::NoSuchSeat));
    assert_eq!(Guest::join(&mut lobby, &url).unwrap().last()["moves"], json!([3]));
    assert_eq!(red.last(), Dismissal::Replaced.to_string());
}

#[test]
fn a_guest_who_arrives_before_the_host_is_still_yellow() {
    let mut lobby = Lobby::new(ServerLimits::default(), true);
    let token = lobby.reserve(Rules::new(9, 7, 5).unwrap(), Instant::now()).unwrap();
    let mut guest = Guest::join(&mut lobby, "/").unwrap();
    let assign = guest.last();
    assert_eq!((&assign["color"], &assign["cols"]), (&json!("yellow"), &json!(9)));
    let mut host = Guest::join(&mut lobby, &format!("/?token={token}")).unwrap();
    assert_eq!(host.last()["color"], "red");
}

#[test]
fn a_room_is_freed_when_both_leave_and_held_for_a_while_when_they_are_cut_off() {
    let now = Instant::now() + Duration::from_secs(60);
    for (presence, held) in [(Presence::Left, false), (Presence::Away, true)] {
        let (mut lobby, guests) = table(&[0]);
        guests.iter().for_each(|guest| lobby.hang_up("", guest.id, presence, now));
        lobby.sweep(now);
        assert_eq!(lobby.room("").is_some(), held);
        lobby.sweep(now + ServerLimits::default().vacant);
        assert!(lobby.room("").is_none());
    }
}

#[test]
fn the_computer_waits_for_a_player_who_is_cut_off_until_the_room_is_idle() {
    let (limits, now) = (ServerLimits::default(), Instant::now());
    let mut lobby = Lobby::new(limits, true);
    let guest = Guest::join(&mut lobby, "/?computer=easy").unwrap();
    lobby.hang_up("", guest.id, Presence::Away, now);
    lobby.sweep(now + limits.vacant);
    assert!(lobby.room("").is_some());
    lobby.sweep(now + limits.idle);
    assert!(lobby.room("").is_none());
}

#[test]
fn a_finished_room_that_is_empty_goes_to_the_next_arrival() {
    let (mut lobby, guests) = table(&[0, 1, 0, 1, 0, 1, 0]);
    guests.iter().for_each(|guest| lobby.hang_up("", guest.id, Presence::Away, Instant::now()));
    assert_eq!(Guest::join(&mut lobby, "/").unwrap().last()["opponent"], "waiting");
}

#[test]
fn an_idle_room_is_closed() {
    let (mut lobby, [mut red, _yellow]) = table(&[]);
    lobby.sweep(Instant::now() + ServerLimits::default().idle);
    assert_eq!(red.last(), Dismissal::Idle.to_string());
}

#[test]
fn at_the_limit_only_an_empty_room_gives_way() {
    let (mut lobby, guests) = table(&[]);
    assert_eq!(Guest::join(&mut lobby, "/other").err(), Some(Dismissal::ServerFull));
    guests.iter().for_each(|guest| lobby.hang_up("", guest.id, Presence::Away, Instant::now()));
    assert!(Guest::join(&mut lobby, "/other").is_ok());
}

#[test]
fn a_player_who_never_reads_is_cut_off() {
    let (mut lobby, [red, mut yellow]) = table(&[]);
    (0..20).for_each(|_| red.say(&mut lobby, json!({"type": "accept"})));
    assert_eq!(yellow.last(), json!({"type": "opponent", "presence": "away"}));
}

#[test]
fn a_rooms_name_is_decoded_and_counted_in_characters() {
    let mut lobby = Lobby::new(ServerLimits::default(), false);
    let _red = Guest::join(&mut lobby, "/caf%C3%A9").unwrap();
    assert_eq!(Guest::join(&mut lobby, "/caf%c3%a9/").unwrap().last()["color"], "yellow");
    for (letters, refusal) in [(64, None), (65, Some(Dismissal::LongName))] {
        assert_eq!(
            Guest::join(&mut lobby, &format!("/{}", "%E5%9B%9B".repeat(letters))).err(),
            refusal
        );
    }
}

#[test]
fn each_player_hears_the_others_name_and_any_change_of_it() {
    let mut lobby = Lobby::new(ServerLimits::default(), false);
    let mut red = Guest::join(&mut lobby, "/?name=Ann").unwrap();
    let token = red.last()["token"].as_str().unwrap().to_owned();
    let mut yellow = Guest::join(&mut lobby, "/?name=%1BZo%C3%AB+B").unwrap();
    assert_eq!(yellow.last()["opponent_name"], "Ann");
    assert_eq!(red.last(), json!({"type": "opponent", "presence": "here", "name": "Zoë B"}));
    let _renamed = Guest::join(&mut lobby, &format!("/?token={token}&name=Annie")).unwrap();
    assert_eq!(yellow.last()["name"], "Annie");
}

#[test]
fn the_server_says_what_won_and_keeps_the_tally_through_a_rematch() {
    let (mut lobby, [mut red, yellow]) = table(&[0, 1, 0, 1, 0, 1, 0]);
    let over = red.last();
    assert_eq!(over["cells"], json!([[0, 0], [0, 1], [0, 2], [0, 3]]));
    assert_eq!(over["tally"], json!({"red": 1, "yellow": 0, "draws": 0}));
    for guest in [&red, &yellow] {
        guest.say(&mut lobby, json!({"type": "rematch"}));
    }
    let assign = red.last();
    assert_eq!((&assign["color"], &assign["result"]), (&json!("yellow"), &Value::Null));
    assert_eq!(assign["tally"], json!({"red": 0, "yellow": 1, "draws": 0}));
}

#[test]
fn the_computer_grants_requests_ignores_a_stale_answer_and_resigns_if_it_fails() {
    let mut lobby = Lobby::new(ServerLimits::default(), true);
    let mut guest = Guest::join(&mut lobby, "/?computer=easy").unwrap();
    assert_eq!(guest.last()["computer"], "easy");
    guest.say(&mut lobby, json!({"type": "move", "col": 3}));
    let room = lobby.room("").unwrap();
    assert!(room.queue_computer() && !room.queue_computer());
    let (_, stale) = room.take_computer_turn().unwrap();

    guest.say(&mut lobby, json!({"type": "undo"}));
    assert_eq!(guest.last(), json!({"type": "undone", "ply": 0}));
    guest.say(&mut lobby, json!({"type": "move", "col": 0}));
    let room = lobby.room("").unwrap();
    room.computer_plays(&stale, c4_core::Column::from_index(3));
    assert_eq!(guest.last(), Value::Null);

    let (_, position) = room.take_computer_turn().unwrap();
    room.computer_plays(&position, None);
    assert_eq!(guest.last()["reason"], "resignation");
    lobby.hang_up("", guest.id, Presence::Left, Instant::now());
    assert!(lobby.room("").is_none());
}

#[test]
fn a_computer_that_cannot_be_had_is_refused_with_the_reason() {
    for (has_computer, level, why) in
        [(false, "easy", Dismissal::NoComputer), (true, "brutal", Dismissal::NoSuchLevel)]
    {
        let mut lobby = Lobby::new(ServerLimits::default(), has_computer);
        assert_eq!(Guest::join(&mut lobby, &format!("/?computer={level}")).err(), Some(why));
    }
}

fn serve(limits: ServerLimits) -> RunningServer {
    let site = |path: &str, _| {
        let headers = vec![("content-type", "text/html"), ("cache-control", "a")];
        path.ends_with("den").then_some(crate::SiteFile { headers, bytes: b"<!doctype html>" })
    };
    let config = ServerConfig { limits, site: Some(site), ..Default::default() };
    Server::bind(([127, 0, 0, 1], 0).into(), &config).unwrap().spawn()
}

fn dial(server: &RunningServer) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

fn shake_hands(server: &RunningServer) -> Option<WebSocket<TcpStream>> {
    Some(tungstenite::client(format!("ws://{}/", server.address()), dial(server)).ok()?.0)
}

#[test]
fn a_client_that_never_shakes_hands_is_dropped() {
    let server = serve(ServerLimits { handshake: Duration::from_millis(50), ..Default::default() });
    assert_eq!(dial(&server).read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_connection_over_the_limit_is_turned_away() {
    let server = serve(ServerLimits { connections: 1, ..Default::default() });
    let _first = shake_hands(&server).unwrap();
    assert!(shake_hands(&server).is_none());
}

#[test]
fn a_silent_player_is_shown_as_away() {
    let server = serve(ServerLimits { away: Duration::from_millis(100), ..Default::default() });
    let (_silent, mut other) = (shake_hands(&server).unwrap(), shake_hands(&server).unwrap());
    let mut messages = std::iter::repeat_with(|| other.read().unwrap()).take(1000);
    assert!(
        messages.any(|message| matches!(message, Message::Text(text) if text.contains("away")))
    );
}

#[test]
fn a_player_who_stays_silent_is_dropped() {
    let (away, silence) = (Duration::from_millis(50), Duration::from_millis(100));
    let server = serve(ServerLimits { away, silence, ..Default::default() });
    // Reading the raw bytes answers no ping.
    let mut silent = shake_hands(&server).unwrap();
    assert!(silent.get_mut().take(4096).read_to_end(&mut Vec::new()).unwrap() < 4096);
}

/// The whole answer to a request that begins with `head`.
fn fetch(server: &RunningServer, head: &str) -> String {
    let mut stream = dial(server);
    std::io::Write::write_all(&mut stream, format!("{head}\r\nHost: c4\r\n\r\n").as_bytes())
        .unwrap();
    std::io::read_to_string(stream).unwrap()
}

#[test]
fn every_request_gets_a_proper_answer() {
    let server = serve(ServerLimits::default());
    for (head, status, text) in [
        ("GET /den HTTP/1.1", 200, "cache-control: a"),
        ("GET /a/prefix/den?x=%3Cb%3E HTTP/1.0", 200, "<!doctype html>"),
        ("HEAD /den HTTP/1.1", 200, "content-type: text/html"),
        ("GET /a/prefix/_c4/lobby.json HTTP/1.1", 200, r#""waiting":null"#),
        ("GET /_c4/Cargo.toml HTTP/1.1", 404, "no such file"),
        ("POST / HTTP/1.1", 405, "allow: GET, HEAD"),
        (
            "GET / HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade",
            400,
            "Sec-WebSocket-Version",
        ),
        ("GET / HTTP/1.1\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==", 400, "upgrade"),
        ("no request", 400, ""),
    ] {
        let answer = fetch(&server, head);
        assert!(answer[9..].starts_with(&status.to_string()) && answer.contains(text), "{answer}");
    }
}

#[test]
fn the_front_page_is_told_who_waits_and_then_who_plays() {
    let server = serve(ServerLimits::default());
    let mut players = Vec::new();
    for expected in [
        r#"{"waiting":{"cols":7,"rows":6,"connect":4,"name":null},"playing":null,"#,
        r#"{"waiting":null,"playing":[null,null],"#,
    ] {
        players.push(shake_hands(&server).unwrap());
        players.last_mut().unwrap().read().unwrap();
        assert!(fetch(&server, "GET /_c4/lobby.json HTTP/1.1").contains(expected));
    }
}

#[test]
fn a_client_that_does_not_read_is_dropped_when_a_write_stalls() {
    let hour = Duration::from_secs(3600);
    let server = serve(ServerLimits {
        stall: Duration::from_millis(50),
        handshake: hour,
        silence: hour,
        message_burst: u32::MAX,
        ..Default::default()
    });
    let mut deaf = shake_hands(&server).unwrap();
    deaf.get_ref().set_write_timeout(Some(Duration::from_secs(60))).unwrap();
    // The error that answers it repeats the type.
    let nonsense = Message::text(json!({"type": "x".repeat(900)}).to_string());
    let end = std::iter::repeat_with(|| deaf.send(nonsense.clone())).find_map(Result::err);
    let Some(tungstenite::Error::Io(error)) = end else { panic!("{end:?}") };
    assert!(!matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut), "{error}");
}

#[test]
fn a_ping_is_answered_even_without_an_opponent() {
    let server = serve(ServerLimits::default());
    let mut player = shake_hands(&server).unwrap();
    player.send(Message::text(r#"{"type":"ping"}"#)).unwrap();
    let mut texts = std::iter::repeat_with(|| player.read().unwrap()).filter(Message::is_text);
    assert_eq!(texts.nth(1), Some(Message::text(r#"{"type":"pong"}"#)));
}
