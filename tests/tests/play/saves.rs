//! Autosaves, named saves and the history, also when things go wrong.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use c4_tests::{Output, Sandbox};
use serde_json::{Value, json};

use crate::RED_WINS;

const HUMANS: &[&str] = &["--yellow", "human"];

pub(crate) fn games(sandbox: &Sandbox) -> Vec<Value> {
    let output = sandbox.run(&["history", "--all", "--json"], "");
    serde_json::from_value(output.json()["games"].take()).unwrap()
}

fn newest_file(sandbox: &Sandbox) -> PathBuf {
    games(sandbox)[0]["file"].as_str().unwrap().into()
}

#[test]
fn a_game_killed_in_the_middle_resumes_with_its_rules_and_seats() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.spawn(&["--yellow", "human", "--cols", "12", "--connect", "3"]);
    game.send("10\n1\n11\n2");
    game.expect("Yellow played column 2");
    drop(game);
    assert!(sandbox.run(&["--resume"], "12\n").success().contains("Red wins"));
    assert_eq!(games(&sandbox).len(), 1);
}

#[test]
fn with_nothing_to_resume_it_says_so() {
    assert!(Sandbox::new().run(&["--resume"], "").failure(1).contains("no saved game"));
    assert!(Sandbox::new().run(&["--resume", "3"], "").failure(1).contains("no game 3"));
}

#[test]
fn an_empty_file_is_not_taken_for_a_new_game() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", "");
    assert!(sandbox.run(&["--load", "game.json"], "").failure(1).contains("game.json is empty"));
}

#[test]
fn a_new_game_leaves_the_one_before_recoverable() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "1\n2\n").success();
    sandbox.run(HUMANS, "7\n").success();
    sandbox.run(&["--resume", "2"], "3\n").success();
    let moves: Vec<_> = games(&sandbox).iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, [json!([1, 2, 3]), json!([7])]);
}

#[test]
fn a_board_without_moves_is_played_on_saved_and_loaded() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", ".....\n.....\nooo..\nxxx..\n");
    sandbox.run(&["--load", "board.txt", "--yellow", "human"], "5\nsave my game.json\n").success();
    let text = sandbox.run(&["--load", "my game.json"], "5\n4\n").success();
    assert!(text.contains("Yellow played column 5, row 2") && text.contains("Red wins"), "{text}");
}

#[test]
fn board_flags_that_disagree_with_a_save_are_an_error() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "4\nsave game.json\n").success();
    for command in [&["play"][..], &["show"], &["best"], &["analyze"], &["review"], &["perft", "1"]]
    {
        let run =
            |flags: &[&str]| sandbox.run(&[command, &["--file", "game.json"], flags].concat(), "");
        let output = run(&["--cols", "9", "--rows", "6", "--connect", "5"]);
        assert!(output.failure(1).contains("has 7 columns, but 9 is given"));
        run(&["--cols", "7"]).success();
    }
}

#[test]
fn looking_at_a_game_leaves_the_one_to_resume_alone() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "4\n").success();
    sandbox.run(&["review", "171", "--try"], "4\n").success();
    assert_eq!(games(&sandbox).len(), 1);
}

#[test]
fn a_save_reads_the_same_after_a_windows_editor() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "4\n5\nsave game.json\n").success();
    let text = fs::read_to_string(sandbox.path("game.json")).unwrap().replace('\n', "\r\n");
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("edited.json", utf16);
    let [clean, edited] =
        ["game.json", "edited.json"].map(|name| sandbox.run(&["--load", name], ""));
    assert_eq!(clean.success(), edited.success());
}

#[test]
fn a_piped_game_is_in_the_history_but_not_in_the_record() {
    let sandbox = Sandbox::new();
    let every_column = "1\n2\n3\n4\n5\n6\n7\n".repeat(21);
    assert!(sandbox.run(&["--yellow", "easy"], every_column).success().contains("Score so far"));
    let listing = sandbox.run(&["history"], "").success();
    assert!(listing.contains("~\n~ not counted"), "{listing}");
    assert!(!listing.contains("Your record"), "{listing}");
}

#[test]
fn the_history_fits_80_columns_and_cuts_names_only_for_that() {
    let sandbox = Sandbox::new();
    let names = ["--name", "Ann with a long name", "--second-name", "Bartholomew the Second"];
    sandbox.run(&[HUMANS, &names[..2]].concat(), "4\n").success();
    assert!(sandbox.run(&["history"], "").success().contains(names[1]));
    let board = ["--cols", "20", "--rows", "20", "--connect", "10"];
    sandbox.run(&[HUMANS, &names, &board].concat(), "4\n4\nundo\n").success();
    let listing = sandbox.run(&["history"], "").success();
    assert!(listing.contains("…  20x20 connect 10      1  Unfinished*\n"), "{listing}");
    assert!(listing.lines().all(|line| line.chars().count() <= 80), "{listing}");
}

#[test]
fn copies_that_run_at_once_lose_no_finished_game() {
    let sandbox = Sandbox::new();
    let five_games = format!("{RED_WINS}new\n").repeat(5);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(sandbox.run(HUMANS, &five_games).stderr, ""));
        }
    });
    let games = games(&sandbox);
    assert_eq!(games.len(), 20);
    assert!(games.iter().all(|game| game["winner"] == "red"));
}

#[test]
fn two_copies_of_one_resumed_game_both_survive() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "1\n2\n1\n2\n1\n2\n").success();
    let mut copies = [0; 2].map(|_| sandbox.spawn(&["--resume"]));
    copies.iter_mut().for_each(|copy| drop(copy.expect("Red's turn")));
    for (copy, column) in copies.iter_mut().zip(["1", "7"]) {
        copy.send(column);
        copy.expect("Red played");
    }
    let states: Vec<_> = games(&sandbox).iter().map(|game| game["status"].clone()).collect();
    assert_eq!(states, ["playing", "won"]);
}

#[test]
fn games_and_studies_are_deleted_by_their_numbers() {
    let sandbox = Sandbox::new();
    sandbox.run(&["explore", "44"], "").success();
    for moves in ["5\n", RED_WINS, "7\n"] {
        sandbox.run(HUMANS, moves).success();
    }
    let delete = |numbers: &[&str]| sandbox.run(&[&["history", "--delete"], numbers].concat(), "");
    assert!(delete(&["1", "5"]).failure(1).contains("there is no game 5"));
    delete(&["0"]).failure(2);
    assert_eq!(games(&sandbox).len(), 4);

    let report = delete(&["4", "1", "2", "1"]).success();
    assert!(["Unfinished", "Red won", "Study"].iter().all(|row| report.contains(row)), "{report}");
    let moves: Vec<_> = games(&sandbox).iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, [json!([5])]);
}

#[test]
#[cfg(unix)]
fn a_person_is_asked_before_a_game_is_deleted() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "5\n").success();
    for (answer, left) in [("\r", 1), ("y\r", 0)] {
        let mut terminal =
            c4_tests::Pty::start(&mut sandbox.c4(&["history", "--delete", "1"]), 80, 24);
        assert!(terminal.press(answer).finish().success());
        assert_eq!(games(&sandbox).len(), left);
    }
}

#[test]
fn a_damaged_or_newer_autosave_is_reported_and_kept() {
    for (text, cause) in
        [("{\"version\": 1, \"se", "damaged"), ("{\"version\": 2}", "newer version")]
    {
        let sandbox = Sandbox::new();
        sandbox.run(HUMANS, "4\n").success();
        let file = newest_file(&sandbox);
        fs::write(&file, text).unwrap();
        assert!(sandbox.run(&["--resume"], "").failure(1).contains(cause));
        assert!(sandbox.run(&["--load", file.to_str().unwrap()], "").failure(1).contains(cause));
        sandbox.run(HUMANS, RED_WINS).success();
        assert!(sandbox.run(&["history"], "").stderr.contains(cause));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[track_caller]
fn assert_goes_on_with_one_warning(output: &Output) {
    assert!(output.code == Some(0) && output.stdout.contains("Red wins"), "{output}");
    assert_eq!(output.stderr.matches("warning:").count(), 1, "{output}");
}

/// Permissions do not stop root, but a file where the folder should be stops anyone.
#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.home(), "").unwrap();
    assert_goes_on_with_one_warning(&sandbox.run(HUMANS, RED_WINS));
}

/// With a file size limit of 0 a file can be created but not filled, as on a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_costs_one_warning_and_spoils_no_earlier_save() {
    let sandbox = Sandbox::new();
    sandbox.run(HUMANS, "1\n2\nsave game.json\n").success();
    let files = [newest_file(&sandbox), sandbox.path("game.json")];
    let before = files.each_ref().map(|file| fs::read(file).unwrap());

    let mut command = sandbox.command(Path::new("sh"));
    command
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" --resume"])
        .arg(c4_tests::c4_path());
    let output = Output::of(&mut command, "1\n2\nsave game.json\n1\n2\n1\n");
    assert_goes_on_with_one_warning(&output);
    assert!(output.stderr.contains("error: cannot write game.json"), "{output}");
    assert_eq!(files.each_ref().map(|file| fs::read(file).unwrap()), before);
    assert_eq!(fs::read_dir(files[0].parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_resignation_in_a_save_is_told() {
    let sandbox = Sandbox::new();
    let save = r#"{"version": 1, "seats": {"red": "human", "yellow": "remote"},
        "cols": 5, "rows": 4, "connect": 4, "moves": [3], "resigned": "yellow"}"#;
    sandbox.write("game.json", save);
    for command in ["show", "review"] {
        let output = sandbox.run(&[command, "--file", "game.json"], "").success();
        assert!(output.contains("Yellow resigned.\nRed wins\n"), "{output}");
    }
    let shown = sandbox.run(&["show", "--file", "game.json", "--json"], "").json();
    assert_eq!([&shown["status"], &shown["winner"], &shown["resigned"]], ["won", "red", "yellow"]);
    assert!(shown["to_move"].is_null());
}
