//! `c4 serve`, as another program's client finds it.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;
use tokio_websockets::Message;

use crate::peer::{Client, Server};

/// Plays `cols` in turn, red first, and checks that each reaches the opponent.
fn relay(players: &mut [Client; 2], cols: &[usize]) {
    for (ply, &col) in cols.iter().enumerate() {
        players[ply % 2].play(col);
        assert_eq!(players[1 - ply % 2].expect("move"), json!({"type": "move", "col": col}));
    }
}

#[test]
fn a_client_that_knows_only_assign_and_move_plays_a_whole_game() {
    let server = Server::start();
    let mut players = server.pair("");
    relay(&mut players, &[0, 1, 0, 1, 0, 1, 0]);
    let [_, yellow] = &mut players;
    let over = yellow.expect("over");
    assert_eq!([&over["winner"], &over["reason"]], ["red", "line"]);
    assert_eq!(over["cells"], json!([[0, 0], [0, 1], [0, 2], [0, 3]]));
    assert_eq!(over["tally"], json!({"red": 1, "yellow": 0, "draws": 0}));
    yellow.play(1);
    yellow.expect_error("already over");
}

#[test]
fn an_early_move_follows_yellows_assign_and_the_creator_sets_the_rules() {
    let server = Server::start();
    let mut red = server.client("den?cols=9&rows=7&connect=5");
    red.expect("assign");
    red.play(8);
    red.play(8);
    red.expect_error("not your turn");
    let mut yellow = server.client("den?cols=3");
    let assign = yellow.expect("assign");
    assert_eq!([&assign["cols"], &assign["rows"], &assign["connect"]], [9, 7, 5]);
    assert_eq!(yellow.expect("move")["col"], 8);
}

#[test]
fn each_kind_of_bad_message_gets_an_error_and_changes_nothing() {
    let server = Server::start();
    let mut players = server.pair("");
    relay(&mut players, &[3; 6]);
    let [red, yellow] = &mut players;
    for (text, cause) in [
        (r#"{"type":"move","col":3}"#, "full"),
        (r#"{"type":"move","col":7}"#, "0 to 6"),
        (r#"{"type":"move","col":18446744073709551615}"#, "0 to 6"),
        (r#"{"type":"move","col":-1}"#, "-1"),
        (r#"{"type":"move","col":1.5}"#, "1.5"),
        (r#"{"type":"move","col":"1"}"#, "string"),
        (r#"{"type":"move"}"#, "col"),
        (r#"{"type":"move","col":0,"ply":0}"#, "changed"),
        (r#"{"type":"assign","color":"yellow"}"#, "assign"),
        (r#"{"type":"accept"}"#, "no request"),
        (r#"{"type":"rematch"}"#, "not over"),
        (r#"["move",0]"#, "not a message"),
        ("hello", "not a message"),
        ("", "not a message"),
    ] {
        red.send(text);
        red.expect_error(cause);
    }
    red.send_frame(Message::binary(vec![0, 1]));
    red.expect_error("text frames");
    yellow.play(0);
    yellow.expect_error("not your turn");
    relay(&mut players, &[0, 1]);
}

#[test]
fn a_client_that_cannot_be_seated_is_told_why() {
    let server = Server::start();
    let _players = server.pair("");
    for (path, cause) in [
        ("", "room is full"),
        ("?token=00000000000000000000000000000000", "no longer"),
        ("new?cols=99", "3 to 20 columns"),
        ("new?rows=many", "whole numbers"),
        ("new?clock=soon", "a clock is"),
        ("new?watch=only", "no such game"),
        (&"x".repeat(65), "64"),
    ] {
        let mut client = server.client(path);
        client.expect_error(cause);
        assert_eq!(client.next(), None);
    }
}

#[test]
fn clients_that_flood_overflow_or_stall_harm_no_other_game() {
    let server = Server::start();
    let mut players = server.pair("");
    let mut stalled = TcpStream::connect(&server.address).unwrap();
    stalled.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    let [mut flooder, mut large] = server.pair("other");

    large.send("x".repeat(100_000));
    large.expect_error("1024 bytes");
    for _ in 0..1000 {
        flooder.send("{}");
    }
    relay(&mut players, &[0, 1, 0, 1]);
    let last =
        std::iter::from_fn(|| flooder.next()).filter(|message| message["type"] == "error").last();
    assert_eq!(last.unwrap()["message"], "too many messages");
}
