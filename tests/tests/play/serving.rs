//! What a server does for browsers, proxies, names and computers, and the rooms that it keeps.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use c4_tests::{Running, Sandbox, c4, c4_path};
use serde_json::json;
use tokio_websockets::{CloseCode, Message};

use crate::peer::{Client, Server};

#[test]
fn a_page_that_reloads_is_away_and_gets_its_seat_back_without_a_token_in_the_url() {
    let server = Server::start();
    let mut red = server.client("den");
    let offers = format!("c4, c4.token.{}", red.expect("assign")["token"].as_str().unwrap());
    let mut yellow = server.client("den");
    red.play(3);
    yellow.expect("assign");
    yellow.expect("move");
    red.send_frame(Message::close(Some(CloseCode::GOING_AWAY), ""));
    assert_eq!(yellow.expect("opponent")["presence"], "away");
    yellow.send_frame(Message::close(Some(CloseCode::GOING_AWAY), ""));
    while yellow.next().is_some() {}

    let mut red = server.try_client("den", &[("sec-websocket-protocol", &offers)]).unwrap();
    let assign = red.expect("assign");
    assert_eq!((&assign["color"], &assign["moves"]), (&json!("red"), &json!([3])));
    red.send(json!({"type": "ping"}));
    red.expect("pong");
}

#[test]
fn the_computer_sits_opposite_and_opens_the_rematch() {
    let server = Server::start();
    let mut player = server.client("solo?computer=perfect&cols=4&rows=4");
    assert_eq!(player.expect("assign")["opponent"], "here");
    player.play(0);
    player.expect("move");
    player.send(json!({"type": "resign"}));
    player.send(json!({"type": "rematch"}));
    assert_eq!(player.expect("assign")["color"], "yellow");
    player.expect("move");

    Server::with(&["--no-computer"]).client("solo?computer=easy").expect_error("no computer");
}

#[test]
fn a_level_plays_a_person_who_joins_by_a_link_and_the_history_has_their_names() {
    let server = Server::start();
    let (person, bot) = (Sandbox::new(), Sandbox::new());
    let link = format!("http://{}/café 四", server.address);
    let mut red = person.spawn(&["--join", &link, "--name", "Zoë", "--plain"]);
    red.expect("Your friend can play from a browser: http://127.0.0.1:");
    thread::scope(|scope| {
        let yellow = scope.spawn(|| bot.run(&["--join", &link, "--yellow", "hard"], "").success());
        red.expect("c4 hard has joined");
        red.send("1");
        red.expect("Yellow played");
        red.send("resign");
        red.expect("Yellow wins");
        assert!(yellow.join().unwrap().contains("Red resigned"));
    });
    let history = person.run(&["history"], "").success();
    assert!(history.contains("Zoë  c4 hard"), "{history}");
    assert!(
        c4(&["--join", &link, "--red", "easy", "--yellow", "easy"]).failure(2).contains("one seat")
    );
}

#[test]
fn a_trusted_proxys_clients_are_counted_one_by_one() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1", "--max-per-address", "1"]);
    let clients = ["192.0.2.1", "192.0.2.2", "192.0.2.1"]
        .map(|client| server.try_client(client, &[("x-forwarded-for", client)]));
    assert_eq!(clients.each_ref().map(Result::is_ok), [true, true, false]);
}

#[cfg(unix)]
#[test]
fn a_server_that_is_short_of_files_warns_and_turns_the_next_client_away() {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.command("sh".as_ref());
    shell.args(["-c", r#"ulimit -n 36; exec "$0" serve --port 0 2>&1"#]).arg(c4_path());
    let mut process = Running::start(&mut shell);
    process.expect("allows only 4 connections");
    let server = Server::of(process, sandbox);
    let _clients = ["a", "b"].map(|room| server.pair(room));
    assert!(c4(&["--join", &server.address]).failure(1).contains("the server is full"));
}

#[test]
fn a_proxys_503_is_not_taken_for_a_full_server() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = proxy.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let (mut stream, _) = proxy.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        stream.write_all(b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n").unwrap();
    });
    assert!(c4(&["--join", &address]).failure(1).contains("down behind its proxy"));
}

#[test]
fn a_page_of_another_origin_plays_only_if_that_is_named() {
    let server = Server::with(&["--allow-origin", "HTTPS://Copy.test:443/c4/"]);
    let origins =
        ["https://copy.test", &format!("http://{}", server.address), "https://other.test"];
    let clients = origins.map(|origin| server.try_client("", &[("origin", origin)]));
    assert_eq!(clients.each_ref().map(Result::is_ok), [true, true, false]);
    assert!(c4(&["serve", "--allow-origin", "copy.test"]).failure(2).contains("https://HOST"));
}

/// The first client in the room `den`, and the path that gets its seat back.
fn open_den(server: &Server) -> (Client, String) {
    let mut red = server.client("den");
    let path = format!("den?token={}", red.expect("assign")["token"].as_str().unwrap());
    (red, path)
}

#[test]
fn a_game_outlasts_a_kill_and_c4_comes_back_to_it_by_itself() {
    // On a port that is named, the rooms are in c4's own folder.
    let server = Server::start().restart(&[]);
    let (mut red, seat) = open_den(&server);
    let sandbox = Sandbox::new();
    let link = format!("{}/den", server.address);
    let _yellow = sandbox.spawn(&["--join", &link, "--yellow", "easy"]);
    red.play(3);
    let reply = red.expect("move")["col"].clone();

    let server = server.restart(&[]);
    let mut red = server.client(&seat);
    assert_eq!(red.expect("assign")["moves"], json!([3, reply]));
    red.play(3);
    red.expect("move");
}

#[test]
fn a_folder_of_rooms_is_private_and_has_one_server() {
    let sandbox = Sandbox::new();
    let args = ["serve", "--port", "0", "--data", "rooms"];
    // The first makes the database, and the second only reads it.
    for _ in 0..2 {
        let mut first = sandbox.spawn(&args);
        first.expect("Rooms are kept in rooms");
        assert!(sandbox.run(&args, "").failure(1).contains("another server is using"));
    }
    #[cfg(unix)]
    for name in ["rooms", "rooms/rooms.sqlite", "rooms/rooms.sqlite-wal"] {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(sandbox.path(name).metadata().unwrap().mode() & 0o077, 0, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_server_whose_files_cannot_grow_refuses_a_move_and_loses_none() {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.command("sh".as_ref());
    let script = r#"trap '' XFSZ; ulimit -f 128; exec "$0" serve --port 0 --data rooms 2>&1"#;
    let server = Server::of(Running::start(shell.args(["-c", script]).arg(c4_path())), sandbox);
    let (red, seat) = open_den(&server);
    let mut players = [red, server.client("den")];
    let mut moves = Vec::new();
    // These fill the board and make no line.
    for (ply, digit) in "000000111111422222233333344444555555666666".bytes().enumerate() {
        let (player, col) = (&mut players[ply % 2], digit - b'0');
        player.send(json!({"type": "move", "col": col, "ply": ply}));
        let is_answer = |it: &serde_json::Value| it["type"] == "played" || it["type"] == "error";
        let answer = std::iter::from_fn(|| player.next()).find(is_answer).unwrap();
        if let Some(message) = answer["message"].as_str() {
            assert_eq!(message, "the server cannot save the game: disk I/O error");
            break;
        }
        moves.push(col);
    }
    assert!((1..42).contains(&moves.len()));
    let server = server.restart(&["--data", "rooms"]);
    assert_eq!(server.client(&seat).expect("assign")["moves"], json!(moves));
}
