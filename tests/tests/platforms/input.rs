//! What a player does in the same way on every system. Each starts on an empty classic board.

use std::thread;
use std::time::Duration;

use c4_tests::{Sandbox, Window};
use serde_json::{Value, json};

pub(crate) const TWO_PLAYERS: [&str; 2] = ["--yellow", "human"];

/// The moves in the one game that has been saved.
fn saved_moves(sandbox: &Sandbox) -> Value {
    sandbox.run(&["--resume"], "save game.json\n").success();
    sandbox.run(&["show", "--file", "game.json", "--json"], "").json()["moves"].take()
}

/// Wins with clicks that take no time, and turns the wheel in the analysis of that.
pub(crate) fn clicks_and_the_wheel(window: &Window) {
    for x in [200, 400, 200, 400, 200, 400, 200] {
        window.click((x, 400));
    }
    window.expect("Connect 4 - Red wins");
    window.keys("x");
    window.expect("Connect 4 - Analysis - Red wins");
    window.at((300, 400), "click 4");
    window.expect("Connect 4 - Analysis - Red's turn");
    window.at((300, 400), "click 4");
    window.expect("Connect 4 - Analysis - Yellow's turn");
}

pub(crate) fn modifiers(window: Window, sandbox: &Sandbox, quit: &str) {
    window.keys("1 2 3 4 5 ctrl+z ctrl+z ctrl+z ctrl+y ctrl+shift+z alt+r ctrl+m super+r");
    window.at((0, 0), "keydown 7");
    thread::sleep(Duration::from_secs(1));
    window.at((0, 0), "keyup 7");
    window.keys("ctrl+c 6 ctrl+v");
    window.expect("Connect 4 - Analysis - Yellow's turn");
    assert_eq!(window.quit_with(quit), Some(0));
    assert_eq!(saved_moves(sandbox), json!([1, 2, 3, 4, 7]));
}

// Keys by their places on a US keyboard, as X11's key codes.
const ONE_TO_SEVEN: &str = "10 11 12 13 14 15 16";
const Q: &str = "24";
const W: &str = "25";
const U: &str = "30";
const A: &str = "38";
const Z: &str = "52";
const M: &str = "58";

pub(crate) fn russian_layout(window: Window, sandbox: &Sandbox) {
    window.keys(&format!("{ONE_TO_SEVEN} {U} ctrl+{Z}"));
    assert_eq!(window.quit_with(Q), Some(0));
    assert_eq!(saved_moves(sandbox), json!([1, 2, 3, 4, 5]));
}

/// AZERTY swaps A with Q and W with Z, and has a comma for M.
pub(crate) fn french_layout(window: Window, sandbox: &Sandbox) {
    window.keys(&format!("{ONE_TO_SEVEN} {M} ctrl+{W} shift+10"));
    assert_eq!(window.quit_with(A), Some(0));
    assert_eq!(saved_moves(sandbox), json!([1, 2, 3, 4, 5, 6, 1]));
}
