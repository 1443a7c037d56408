//! The analysis board, puzzles and lessons through pipes.

use std::fs;

use c4_tests::{Sandbox, c4};
use insta::assert_snapshot;
use serde_json::Value;

use crate::saves::games;

/// The transcript of an analysis, without the best lines, of which several can be as good.
fn explore(args: &[&str], input: &str) -> String {
    let output = Sandbox::new().run(&[&["explore"], args].concat(), input).to_string();
    output.split_inclusive('\n').filter(|line| !line.starts_with("Best line")).collect()
}

#[test]
fn a_study_with_a_variation() {
    let input =
        "53\nverdicts\nback 2\n3\nlines\nforward\nmoves\n48\npromote\nline 2\ndelete\nlines\n";
    assert_snapshot!(explore(&["44", "--plain"], input));
}

#[test]
fn a_position_is_set_up_and_played_on() {
    let input = "setup\nred 444\ndone\nyellow 12\ndone\non red medium\n";
    assert_snapshot!(explore(&[], input));
}

#[test]
fn a_study_survives_a_kill_and_travels_in_a_file() {
    let sandbox = Sandbox::new();
    let mut study = sandbox.spawn(&["explore", "4453"]);
    study.send("back 2\n12\nmoves");
    study.expect("4412");
    drop(study);
    let resumed = sandbox.run(&["explore", "--resume"], "lines\nsave study.json\n").success();
    assert_eq!(games(&sandbox).len(), 1);
    let loaded = sandbox.run(&["explore", "--file", "study.json"], "lines\n").success();
    for output in [resumed, loaded] {
        assert!(
            output.contains("  Main line:           4453\n* Line 2, from move 3: 4412\n"),
            "{output}"
        );
    }
    assert_eq!(sandbox.run(&["solve", "--file", "study.json"], "").success(), "4453 -2\n");
}

#[test]
fn exported_puzzles_repeat_and_the_solver_agrees_with_them() {
    let export = || c4(&["puzzle", "--export", "12", "--seed", "5"]).success();
    let lines = export();
    assert_eq!((lines.lines().count(), &lines), (12, &export()));
    for line in lines.lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let scores = Sandbox::new().run(&["solve", "--all", "--json"], line).json();
        let scores: Vec<_> =
            scores["scores"].as_array().unwrap().iter().map(Value::as_i64).collect();
        let best = scores.iter().max().unwrap();
        let best: Vec<_> = (1..).zip(&scores).filter(|(_, score)| *score == best).collect();
        assert_eq!((best.len(), Some(best[0].0)), (1, puzzle["solution"][0].as_u64()), "{line}");
    }
}

#[test]
fn a_missed_block_comes_back_as_a_puzzle_until_it_is_solved() {
    let sandbox = Sandbox::new();
    sandbox.run(&["--red", "easy", "--yellow", "human", "--moves", "444443171716"], "").success();
    let answer = |column: &str| sandbox.run(&["puzzle", "--mistakes", "--plain"], column).success();
    assert!(answer("5").contains("Not that one. Column 5 loses."));
    assert!(answer("1").contains("Column 1 blocks"));
    assert!(answer("").contains("No mistakes of yours are waiting"));
}

#[test]
fn a_lesson_with_a_wrong_move_and_a_hint() {
    let input = "next\n1\nhint\nhint\n5\nnext\n5\nwhy\n3\n";
    assert_snapshot!(Sandbox::new().run(&["lesson", "3"], input));
}

#[test]
fn the_course_goes_on_with_the_first_lesson_that_is_not_done() {
    let sandbox = Sandbox::new();
    let done = || sandbox.run(&["lesson", "--list"], "").success().matches("(done)").count();
    sandbox.run(&["lesson"], "next\n".repeat(7)).success();
    assert_eq!(done(), 0);
    sandbox.run(&["lesson"], "1\n2\n3\n4\n5\n6\n7\nnext\n".repeat(7)).success();
    assert_eq!(done(), 1);
    assert!(sandbox.run(&["lesson", "--plain"], "").success().starts_with("Lesson 2"));
    assert!(sandbox.run(&["lesson", "11"], "").failure(1).contains("1 to 10"));
}

#[test]
fn damaged_progress_is_reported_and_kept_and_puzzles_go_on() {
    let sandbox = Sandbox::new();
    let path = sandbox.home().join("progress.json");
    fs::create_dir(sandbox.home()).unwrap();
    fs::write(&path, "{\"vers").unwrap();
    let output = sandbox.run(&["puzzle", "--seed", "1"], "hint\nhint\n");
    assert_eq!(output.stderr.matches("progress.json").count(), 1, "{output}");
    assert!(output.success().contains("Hint: play column"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "{\"vers");
}

#[test]
fn a_lesson_counts_columns_from_zero_if_the_game_does() {
    let input = "lesson 3\nnext\nhint\nhint\n";
    let hinted_column = |args: &[&str]| {
        let text = Sandbox::new().run(args, input).success();
        text.split_once("Hint: play column ").unwrap().1[..1].parse::<usize>().unwrap()
    };
    assert_eq!(hinted_column(&["--zero-based"]) + 1, hinted_column(&[]));
}
