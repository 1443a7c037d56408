use std::fs;

use c4_tests::{Output, Sandbox, c4};
use serde_json::json;

use crate::transcript;

#[test]
fn boards() {
    insta::assert_snapshot!(transcript(&[
        &["show", "4453"],
        &["show", "34447547314456576"],
        &["show", "11,0,9", "--cols", "12", "--rows", "3", "--zero-based"],
        &["show", "1122334", "--plain"],
        &["show", "4453", "--format", "emoji"],
        &["show", "4453", "--format", "kaggle"],
        &["show", "..../..../.xo.", "--json"],
        &["show", "12131", "--cols", "3", "--rows", "3", "--connect", "3", "--format", "svg"],
    ]));
}

#[test]
fn errors() {
    insta::assert_snapshot!(transcript(&[
        &["show", "4444444"],
        &["show", "3302"],
        &["show", "48"],
        &["show", "-1"],
        &["show", "help!"],
        &["show", "4453 2"],
        &["show", "4453", "--cols", "12"],
        &["show", "..../..../.@*."],
        &["show", "4453", "--from", "fen"],
        &["show", "5x4 connect 4: 33", "--cols", "7"],
        &["show", "..../.x../...."],
        &["show", ".../.../.x."],
        &["show", "..../..../.x..", "--format", "moves"],
        &["show", "4", "--connect", "8"],
        &["show", "4", "--cols", "21"],
    ]));
}

#[test]
fn json_has_the_documented_fields() {
    let expected = json!({
        "cols": 7, "rows": 6, "connect": 4, "moves": [7, 6, 6, 5, 4, 5, 5, 4, 2, 4, 4],
        "board": [".......", ".......", "...x...", "...ox..", "...oox.", ".x.xoox"],
        "status": "won", "to_move": null, "winner": "red",
        "winning_cells": [[4, 4], [5, 3], [6, 2], [7, 1]],
    });
    assert_eq!(c4(&["show", "76654554244", "--json"]).json(), expected);
}

#[test]
fn whatever_is_printed_reads_back() {
    let sandbox = Sandbox::new();
    let games: [&[&str]; 4] = [
        &[""],
        &["76654554244"],
        &["11,0,9,9", "--cols", "12", "--rows", "4", "--connect", "5", "--zero-based"],
        &["..../..../.o..", "--swap-colors"],
    ];
    for game in games {
        let show = |flags: &[&str]| sandbox.run(&[&["show"], game, flags].concat(), "").success();
        for format in ["board", "plain", "picture", "emoji", "kaggle", "json"] {
            let printed = show(&["--format", format]);
            let again = sandbox.run(&["show", "--file", "-", "--format", "picture"], &printed);
            assert_eq!(again.success(), show(&["--format", "picture"]), "{printed}");
        }
    }
}

#[test]
fn colours_have_shapes_too_and_yield_to_no_color() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.c4(&["show", "4453"]);
    let colored = Output::of(command.env("CLICOLOR_FORCE", "1"), "").success();
    let mut pieces = colored.split('\u{1b}');
    let first = pieces.next().unwrap();
    let copied =
        pieces.fold(first.to_owned(), |text, piece| text + piece.split_once('m').unwrap().1);
    assert!(copied.contains("(◆) ●  ● "), "{copied}");
    assert_eq!(c4(&["show", &copied, "--json"]).json()["board"][5], "..oxx..");
    assert_eq!(Output::of(command.env("NO_COLOR", "1"), ""), c4(&["show", "4453"]));
}

#[test]
fn the_output_file_chooses_its_form() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(&["show", "4453", "-o", "board.svg"], "").success(), "");
    assert!(fs::read_to_string(sandbox.path("board.svg")).unwrap().starts_with("<svg "));
    assert!(
        sandbox.run(&["show", "4", "-o", "no/board.svg"], "").failure(1).contains("no/board.svg")
    );
}

#[test]
fn output_replaces_any_file_but_a_save() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--yellow", "human"], "4\nsave game.json\n").success();
    let save = fs::read(sandbox.path("game.json")).unwrap();
    assert!(sandbox.run(&["show", "1", "-o", "game.json"], "").failure(1).contains("a saved game"));
    assert_eq!(fs::read(sandbox.path("game.json")).unwrap(), save);
    for moves in ["1", "12"] {
        sandbox.run(&["show", moves, "-o", "board.json"], "").success();
    }
}

#[cfg(unix)]
#[test]
fn an_output_that_cannot_be_written_leaves_the_folder_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write("old.svg", "old");
    for name in ["old.svg", "new.svg"] {
        // With a limit of no bytes to a file, one can be made but not written to.
        let mut shell = sandbox.command("sh".as_ref());
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" show 44 -o "$1""#]);
        c4_tests::Output::of(shell.arg(c4_tests::c4_path()).arg(name), "").failure(1);
    }
    let files = std::fs::read_dir(sandbox.path("")).unwrap().map(|file| file.unwrap().path());
    assert_eq!(files.filter(|path| path.is_file()).collect::<Vec<_>>(), [sandbox.path("old.svg")]);
    assert_eq!(std::fs::read_to_string(sandbox.path("old.svg")).unwrap(), "old");
}
