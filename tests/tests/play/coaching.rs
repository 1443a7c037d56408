//! The coach in a game through pipes.

use c4_tests::{Output, Sandbox};
use insta::assert_snapshot;
use serde_json::json;

use crate::RED_WINS;

fn play(args: &str, input: &str) -> Output {
    Sandbox::new().run(&args.split_whitespace().collect::<Vec<_>>(), input)
}

#[test]
fn threats_and_the_careful_question_in_sentences() {
    let input = "threats\ncareful\n1\n5\nno\n6\nyes\n1\n";
    assert_snapshot!(play("--plain --yellow human --moves 1212", input));
}

#[test]
fn a_slip_is_explained_played_out_and_tried_again() {
    let input = "review\nstep 5\nwhy\ntry\n7\nhint\n3\n";
    assert_snapshot!(play("--plain --yellow human --moves 14152673", input));
}

#[test]
fn a_run_of_losses_offers_the_level_below_which_is_then_played() {
    let lose = "new\n1\n1\n1\n7\n7\n7\n2\n2\n2\n6\n6\n6\n3\n3\n3\n";
    let output =
        play("--plain --yellow hard --seed 1", &(lose.repeat(3) + "level medium\n")).stdout;
    assert_eq!(output.matches("Hard has won 3 in a row").count(), 1, "{output}");
    let (_, next_game) = output.split_once("type level medium.").unwrap();
    assert!(next_game.contains("Red: You. Yellow: Medium."), "{output}");
}

#[test]
fn the_history_marks_an_assisted_game() {
    let sandbox = Sandbox::new();
    for help in ["", "hint\n"] {
        sandbox.run(&["--yellow", "human"], format!("{help}{RED_WINS}")).success();
    }
    let games = sandbox.run(&["history", "--json"], "").json()["games"].take();
    assert_eq!([&games[0]["assisted"], &games[1]["assisted"]], [true, false]);
    let listing = sandbox.run(&["history"], "").success();
    assert!(listing.matches('*').count() == 2 && listing.contains("\n* assisted\n"), "{listing}");
}

#[test]
fn a_move_is_tried_again_by_the_number_that_the_review_gives_it() {
    let sandbox = Sandbox::new();
    let start = [".......", ".......", ".......", ".......", "xo.....", "xo....."];
    let game = json!({"cols": 7, "rows": 6, "connect": 4, "start": start, "moves": [1, 2, 3, 4]});
    sandbox.write("game.json", game.to_string());
    let output = sandbox.run(&["review", "--file", "game.json", "--try", "8", "--plain"], "");
    assert!(output.success().contains("Move 8: Yellow played column 4. Find a better move."));
}
