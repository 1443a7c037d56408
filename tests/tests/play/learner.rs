//! Profiles, a first start, the openings and the next step, in the terminal.

use c4_tests::Sandbox;
use insta::assert_snapshot;
use serde_json::json;

use crate::saves::games;
use crate::screen::{settled, start};

#[test]
fn a_first_start_asks_once_and_never_in_a_pipe_or_with_game_flags() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run(&[], "").success().contains("Welcome"));
    assert!(!settled(&mut start(&sandbox, "--yellow hard", 80, 24), "Hard").contains("Welcome"));
    let mut terminal = start(&sandbox, "", 80, 24);
    assert_snapshot!(settled(&mut terminal, "Welcome"));
    terminal.press("a\r").expect("lesson 1");
    assert!(!settled(&mut start(&sandbox, "", 80, 24), "Starter").contains("Welcome"));
}

#[test]
fn a_game_moves_the_rating_and_the_progress_page_fits_80_by_24() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "--yellow hard --seed 1", 80, 24);
    terminal.press("1\r1\r1\r7\r7\r7\r1\r1\r7\r7\r").expect("Your rating: ~");
    assert!(settled(terminal.press("progress\r"), "Accuracy ").contains("Next step"));
    let progress = sandbox.run(&["progress", "--json"], "").json();
    assert_eq!(progress["ratings"][0]["history"].as_array().unwrap().len(), 1);
    assert_eq!(progress["recent_games"], 1);
}

#[test]
fn deleting_a_profile_asks_first_and_its_export_brings_it_back() {
    let sandbox = Sandbox::new();
    for name in ["Ann", "../Ben"] {
        sandbox.run(&["--profile", name, "--yellow", "human"], "4\n").success();
    }
    let delete = |answer| sandbox.run(&["profile", "../ben", "--delete"], answer).success();
    assert_eq!(delete(""), "Nothing was deleted.\n");
    let news = delete("export\n");
    assert_eq!(sandbox.run(&["profile"], "").success(), "Ann (in use)\n");
    assert!(
        sandbox.run(&["progress", "--profile", "../Ben"], "").failure(1).contains("no profile")
    );

    let export = news.lines().next().unwrap().trim_start_matches("Exported to ");
    sandbox.run(&["profile", "Ben", "--add"], "").success();
    sandbox.run(&["history", "--import", export.trim_end_matches('.')], "").success();
    assert_eq!(games(&sandbox).len(), 1);
}

#[test]
fn the_explorer_names_an_opening_and_tells_each_move() {
    let sandbox = Sandbox::new();
    assert_snapshot!(sandbox.run(&["openings", "44444"], "").success());
    let start = sandbox.run(&["openings", "--json"], "").json();
    let centre = &start["columns"][3];
    assert_eq!((&centre["outcome"], &centre["opening"]), (&json!("win"), &json!("Centre Opening")));
    assert!(
        sandbox.run(&["openings", "4", "--cols", "8"], "").failure(1).contains("standard board")
    );
}

#[test]
fn the_explorer_fits_80_by_24() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "explore 44444", 80, 24);
    assert_snapshot!(settled(terminal.press("openings\r"), "Verdict"));
}

#[test]
fn the_trainer_answers_a_wrong_move_and_a_right_one() {
    assert_snapshot!(Sandbox::new().run(&["train", "red"], "3\n4\n"));
}

#[test]
fn a_study_keeps_its_title_and_its_comments() {
    let sandbox = Sandbox::new();
    sandbox.run(&["explore", "43"], "title Beside it\ncomment Only 6 or 7 wins\n6\n").success();
    let resumed = sandbox.run(&["explore", "--resume"], "back\n").success();
    assert!(resumed.starts_with("Beside it.") && resumed.contains("Comment: Only 6 or 7 wins"));
    assert_eq!(games(&sandbox)[0]["title"], "Beside it");
}
