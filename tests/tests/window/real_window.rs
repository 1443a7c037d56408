//! The real `c4-pixel`, on a display of its own. `cargo xtask test` runs these where it can.

use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use c4_tests::{Display, Sandbox, Window, c4_pixel_path};
use serde_json::{Value, json};

const TWO_PLAYERS: &[&str] = &["--yellow", "human"];

// Places in the window at the size that it opens with.
const YELLOW_HUMAN: (u32, u32) = (65, 262);
const START: (u32, u32) = (350, 634);
const REVIEW: (u32, u32) = (425, 72);

/// Somewhere in a column of the classic board.
const fn column(number: u32) -> (u32, u32) {
    (321 + 73 * number - 73 * 4, 400)
}

fn open<'a>(display: &'a Display, sandbox: &Sandbox, args: &[&str]) -> Window<'a> {
    // The input method named here is not running, which is fatal to a plain minifb program.
    display.open(sandbox.command(c4_pixel_path()).args(args).env("XMODIFIERS", "@im=ibus"))
}

/// The moves in the one game that has been saved.
fn saved_moves(sandbox: &Sandbox) -> Value {
    sandbox.run(&["--resume"], "save game.json\n").success();
    sandbox.run(&["show", "--file", "game.json", "--json"], "").json()["moves"].take()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn from_the_new_game_screen_through_a_game_to_its_review() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let window = open(&display, &sandbox, &["--think-ms", "20", "--yellow", "medium"]);
    window.expect("Connect 4 - Red's turn");
    window.keys("n");
    window.expect("Connect 4 - New game - Red's turn");
    window.click(YELLOW_HUMAN);
    window.click(START);
    for number in [7, 6, 6, 5, 4, 5, 5, 4, 2, 4, 4] {
        window.click(column(number));
    }
    window.expect("Connect 4 - Red wins");
    // The banner comes once the discs have fallen.
    window.repeat_until("Connect 4 - Review - Red wins", |window| window.click(REVIEW));
    window.keys("Left Home End Escape");
    window.expect("Connect 4 - Red wins");
    assert_eq!(window.quit(), Some(0));
    assert_eq!(saved_moves(&sandbox), json!([7, 6, 6, 5, 4, 5, 5, 4, 2, 4, 4]));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_tap_is_missed_and_a_held_key_drops_one_disc() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let window = open(&display, &sandbox, TWO_PLAYERS);
    window.keys("1 2 KP_3 Right Return Right space Right Down");
    window.at((0, 0), "keydown 7");
    thread::sleep(Duration::from_secs(1));
    window.at((0, 0), "keyup 7");
    assert_eq!(window.quit(), Some(0));
    assert_eq!(saved_moves(&sandbox), json!([1, 2, 3, 4, 5, 6, 7]));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_game_comes_back_and_any_size_is_survived() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let window = open(&display, &sandbox, &["--yellow", "human", "--connect", "3"]);
    for (key, turn) in [("4", "Yellow"), ("4", "Red"), ("5", "Yellow")] {
        window.keys(key);
        window.expect(&format!("Connect 3 - {turn}'s turn"));
    }
    drop(window);

    let window = open(&display, &sandbox, &[]);
    window.expect("Connect 3 - Yellow's turn");
    window.resize(1, 1);
    window.keys("5");
    window.expect("Connect 3 - Red's turn");
    window.resize(360, 480);
    window.keys("6");
    window.expect("Connect 3 - Red wins");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_next_window_opens_at_the_size_of_the_last() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let window = open(&display, &sandbox, TWO_PLAYERS);
    window.resize(600, 760);
    window.keys("4");
    window.expect("Connect 4 - Yellow's turn");
    assert_eq!(window.quit(), Some(0));
    assert_eq!(open(&display, &sandbox, &[]).size(), "600x760");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_windows_play_over_loopback() {
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let (here, there) = (Display::start(), Display::start());
    let (hosts, guests) = (Sandbox::new(), Sandbox::new());
    let port = free.port().to_string();
    let host =
        open(&here, &hosts, &["--bind", "127.0.0.1", "--host", &port, "--open", "--connect", "3"]);
    host.repeat_until("Connect 3 - Yellow's turn", |window| window.keys("1"));

    let guest = open(&there, &guests, &[]);
    // Escape skips the question of a first start.
    guest.keys("Escape");
    guest.expect("Connect 4 - Red's turn");
    guest.keys("n Tab Right Right");
    guest.at((0, 0), &format!("type {free}\n"));
    guest.expect("Connect 3 - Yellow's turn");
    for (window, key, status) in [
        (&guest, "7", "Red's turn"),
        (&host, "2", "Yellow's turn"),
        (&guest, "7", "Red's turn"),
        (&host, "3", "Red wins"),
    ] {
        window.keys(key);
        let title = format!("Connect 3 - {status}");
        host.expect(&title);
        guest.expect(&title);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_imported_game_is_the_one_that_the_window_opens_with() {
    let (display, here, there) = (Display::start(), Sandbox::new(), Sandbox::new());
    let export = there.path("export.json");
    let export = export.to_str().unwrap();
    there.run(&["--yellow", "human", "--moves", "445"], "").success();
    there.run(&["history", "--export", export], "").success();
    open(&display, &here, &["--import", export]).expect("Connect 4 - Yellow's turn");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_goes_through_the_systems_clipboard_to_an_analysis_that_survives_a_kill() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let window = open(&display, &sandbox, TWO_PLAYERS);
    window.keys("4 4 5 ctrl+c 3 ctrl+v");
    window.expect("Connect 4 - Analysis - Yellow's turn");
    drop(window);

    open(&display, &sandbox, &[]).expect("Connect 4 - Analysis - Yellow's turn");
    assert_eq!(saved_moves(&sandbox), json!([4, 4, 5]));
}
