//! Two `c4`s playing each other on loopback.

use std::net::TcpListener;

use c4_tests::{Running, Sandbox, c4};
use serde_json::json;

use crate::peer::{Proxy, Server};
use crate::saves::games;

fn join(sandbox: &Sandbox, address: &str, color: &str) -> Running {
    let mut player = sandbox.spawn(&["--plain", "--join", address]);
    player.expect(&format!("{color}: You"));
    player
}

/// `player` types `line`, and both see `result`.
fn act(player: &mut Running, line: &str, other: &mut Running, result: &str) {
    player.send(line);
    player.expect(result);
    other.expect(result);
}

#[test]
fn a_hosted_game_is_played_to_its_end_by_two_scripts() {
    let (home, away) = (Sandbox::new(), Sandbox::new());
    let mut host = home.spawn(&["--host", "0", "--bind", "127.0.0.1", "--cols", "12"]);
    let invitation = host.expect("--join 127.0.0.1:");
    host.send("10\n10\n10\n10\nquit");
    let text = away.run(&["--join", invitation.rsplit(' ').next().unwrap()], "1\n1\n1\n").success();
    assert!(text.contains("Red wins"), "{text}");
    host.expect("Red wins");
    assert_eq!(host.finish(), Some(0));
    for sandbox in [home, away] {
        let games = games(&sandbox);
        assert_eq!((games.len(), &games[0]["moves"]), (1, &json!([10, 1, 10, 1, 10, 1, 10])));
    }
}

#[test]
fn a_host_and_a_server_give_the_link_on_their_second_line() {
    let sandbox = Sandbox::new();
    for (args, first) in [
        (&["--host", "0", "--bind", "127.0.0.1"][..], "Hosting. Your friend runs: c4 --join "),
        (&["serve", "--port", "0"], "Listening on ws://"),
    ] {
        let mut program = sandbox.spawn(args);
        let address = program.expect(first).replace(first, "");
        let second = program.expect("");
        assert!(second.contains(&format!(" http://{address}")), "{second}");
    }
}

#[test]
fn a_host_lets_in_only_the_holder_of_its_link_and_hosts_an_interrupted_game_again() {
    let (home, away) = (Sandbox::new(), Sandbox::new());
    for (source, played) in [(&["--moves", "443"][..], "row 3"), (&["--resume"], "row 5")] {
        let mut host = home.spawn(&[&["--host", "0", "--bind", "127.0.0.1"], source].concat());
        let invitation = host.expect("--join 127.0.0.1:");
        let link = invitation.rsplit(' ').next().unwrap();
        let (bare, secret) = link.split_once('/').unwrap();
        assert_eq!(secret.len(), 6);
        assert!(c4(&["--join", bare]).failure(1).contains("no such game"));
        let guest = &mut join(&away, link, "Yellow");
        act(guest, "4", &mut host, &format!("Yellow played column 4, {played}"));
        act(&mut host, "4", guest, "Red played column 4");
    }
    assert_eq!(games(&home).len(), 1);
}

#[test]
fn a_game_that_is_called_off_leaves_nothing_and_a_watcher_keeps_nothing() {
    let (server, homes) = (Server::start(), [(); 3].map(|()| Sandbox::new()));
    let ann = &mut join(&homes[0], &server.address, "Red");
    let bob = &mut join(&homes[1], &server.address, "Yellow");
    let watcher = &mut homes[2].spawn(&["--join", &server.address, "--watch"]);
    ann.expect("1 watching");
    act(ann, "4", watcher, "Red played column 4");
    act(bob, "abort", ann, "The game was called off");
    watcher.expect("The game was called off");
    assert!(homes.iter().all(|home| games(home).is_empty()));
}

#[test]
fn undo_needs_consent_and_a_resignation_leads_to_a_rematch_with_sides_swapped() {
    let (server, sandbox) = (Server::start(), Sandbox::new());
    let [ann, bob] = &mut ["Red", "Yellow"].map(|color| join(&sandbox, &server.address, color));
    act(ann, "4", bob, "Red played column 4");
    ann.send("undo");
    bob.expect("asks to take back");
    bob.send("no");
    ann.expect("declined");
    ann.send("undo");
    bob.expect("asks to take back");
    act(bob, "yes", ann, "Took back 1 move");
    act(ann, "resign", bob, "Yellow wins");
    ann.send("rematch");
    bob.expect("asks for a rematch");
    bob.send("yes");
    ann.expect("Yellow: You");
    act(bob, "1", ann, "Red played column 1");
    ann.send("resign");
    assert_eq!(bob.expect("Score so far"), "Score so far. Opponent: 0, You: 2, draws: 0.");
}

#[test]
fn a_cut_is_shown_on_both_sides_and_mends_itself() {
    let (server, sandbox) = (Server::start(), Sandbox::new());
    let proxy = Proxy::to(&server);
    let red = &mut join(&sandbox, &proxy.address, "Red");
    let yellow = &mut join(&sandbox, &server.address, "Yellow");
    act(red, "4", yellow, "Red played column 4");
    proxy.cut();
    red.expect("reconnecting");
    yellow.expect("connection dropped");
    yellow.send("5");
    yellow.expect("Yellow played column 5");
    assert!(c4(&["--join", &server.address]).failure(1).contains("the room is full; if you"));
    proxy.mend();
    red.expect("Yellow played column 5");
    yellow.expect("is back");
    act(red, "4", yellow, "Red played column 4, row 2");
}

#[test]
fn a_player_who_was_killed_resumes_in_the_same_seat() {
    let (server, home, away) = (Server::start(), Sandbox::new(), Sandbox::new());
    let mut red = join(&home, &server.address, "Red");
    let yellow = &mut join(&away, &server.address, "Yellow");
    act(&mut red, "4", yellow, "Red played column 4");
    drop(red);
    yellow.send("4");
    let red = &mut home.spawn(&["--resume"]);
    act(red, "4", yellow, "Red played column 4, row 3");
    assert_eq!(games(&home).len(), 1);
}

#[test]
fn a_busy_port_and_a_wrong_address_get_plain_messages() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for args in [&["serve", "--port", &port][..], &["--host", &port, "--bind", "127.0.0.1"]] {
        assert!(c4(args).failure(1).contains("the port is already in use"));
    }
    // The port of a socket that is connected is ours, and nothing listens on it.
    let ours = std::net::TcpStream::connect(taken.local_addr().unwrap()).unwrap();
    let deaf = ours.local_addr().unwrap().to_string();
    assert!(c4(&["--join", &deaf]).failure(1).contains("no server is listening there"));
    assert!(c4(&["--join", &format!("ftp://{deaf}")]).failure(2).contains("ws://"));
}

#[test]
fn wss_never_falls_back_to_plain_text() {
    let server = Server::start();
    let message = c4(&["--join", &format!("wss://{}", server.address)]).failure(1);
    assert!(message.contains("cannot connect to wss://127.0.0.1"), "{message}");
}
