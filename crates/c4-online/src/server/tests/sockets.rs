//! The HTTP exchange and the time limits, on loopback.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};

use c4_core::{Color, Game};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;
use crate::{RunningServer, Server, ServerConfig, Terms};

fn serve(limits: ServerLimits) -> RunningServer {
    let site = |path: &str, _| {
        let headers = vec![("content-type", "text/html"), ("cache-control", "a")];
        path.ends_with("den").then_some(crate::SiteFile { headers, bytes: b"<!doctype html>" })
    };
    let allowed_origins = vec!["https://copy.test".to_owned()];
    let config = ServerConfig { limits, allowed_origins, site: Some(site), ..Default::default() };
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
    stream.write_all(format!("{head}\r\nHost: c4\r\n\r\n").as_bytes()).unwrap();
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

#[test]
fn a_socket_is_for_programs_the_servers_own_page_and_the_origins_that_are_named() {
    let server = serve(ServerLimits::default());
    for (origin, status) in [
        (None, 101),
        (Some("http://c4"), 101),
        (Some("https://C4"), 101),
        (Some("https://copy.test"), 101),
        (Some("http://copy.test"), 403),
        (Some("http://c4:81"), 403),
        (Some("http://c4.test"), 403),
        (Some("null"), 403),
    ] {
        let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
        let (mut stream, mut start) = (dial(&server), [0; 12]);
        let head = format!(
            "GET / HTTP/1.1\r\nHost: c4\r\n{origin}Upgrade: websocket\r\nConnection: upgrade\r\n\
            Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
        );
        stream.write_all(head.as_bytes()).unwrap();
        stream.read_exact(&mut start).unwrap();
        assert_eq!(str::from_utf8(&start).unwrap(), format!("HTTP/1.1 {status}"), "{origin}");
    }
    for (origin, may_read) in [("https://copy.test", true), ("https://other.test", false)] {
        let answer = fetch(&server, &format!("GET /_c4/lobby.json HTTP/1.1\r\nOrigin: {origin}"));
        assert_eq!(answer.contains("access-control-allow-origin"), may_read);
    }
}

/// A socket at `path`, and the first thing that it is told.
fn knock(server: &RunningServer, path: &str) -> (WebSocket<TcpStream>, Value) {
    let url = format!("ws://{}/{path}", server.address());
    let mut socket = tungstenite::client(url, dial(server)).unwrap().0;
    let first = socket.read().unwrap().to_text().unwrap().parse().unwrap();
    (socket, first)
}

#[test]
fn a_private_host_shows_nothing_without_its_secret_and_stops_guesses_at_it() {
    let server = Server::bind(([127, 0, 0, 1], 0).into(), &ServerConfig::default()).unwrap();
    let secret = server.make_private().to_owned();
    let token = server.reserve(Game::default(), Terms::default(), Color::Red).unwrap();
    let server = server.spawn();
    let _host = knock(&server, &format!("{secret}?token={token}&name=Ann"));
    let shows_host = |path: &str| {
        fetch(&server, &format!("GET /{path}/_c4/lobby.json HTTP/1.1")).contains("Ann")
    };

    // The bare address is no guess, however often it is opened.
    for _ in 0..11 {
        assert!(!shows_host(""));
        assert_eq!(knock(&server, "").1["message"], Dismissal::NoSuchGame.to_string());
    }
    assert!(shows_host(&secret));
    let (_friend, assign) = knock(&server, &format!("{secret}."));
    assert_eq!(assign["color"], "yellow");

    for _ in 0..5 {
        assert!(!shows_host("wrong"));
        assert_eq!(knock(&server, "wrong").1["message"], Dismissal::NoSuchGame.to_string());
    }
    assert!(!shows_host(&secret));
    assert_eq!(knock(&server, &secret).1["message"], Dismissal::Guessing.to_string());
    assert_eq!(knock(&server, &format!("{secret}?token={token}")).1["color"], "red");
}

#[test]
fn a_port_that_is_busy_on_loopback_is_busy() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let everywhere = ([0; 4], other.local_addr().unwrap().port()).into();
    let error = Server::bind(everywhere, &ServerConfig::default()).unwrap_err();
    assert!(error.to_string().contains("already in use"), "{error}");
}

#[test]
fn a_client_follows_a_proxy_that_adds_a_slash() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/c4", proxy.local_addr().unwrap()).parse().unwrap();
    let _client = crate::Client::spawn(address, crate::Identity::default(), drop);
    for path in ["/c4", "/c4/"] {
        let (mut stream, _) = proxy.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        assert_eq!(head[0], format!("GET {path} HTTP/1.1"));
        stream.write_all(b"HTTP/1.1 301 Moved Permanently\r\nLocation: /c4/\r\n\r\n").unwrap();
    }
}

#[test]
fn a_balanced_opening_is_on_the_board_in_the_first_thing_that_a_player_is_told() {
    let (_socket, first) = knock(&serve(ServerLimits::default()), "?opening=balanced");
    assert_eq!(first["moves"].as_array().unwrap().len(), 4);
}
