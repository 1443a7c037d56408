//! `c4 analyze` and `c4 review`.

use c4_tests::{Output, Sandbox, c4};
use insta::assert_snapshot;
use serde_json::{Value, json};

/// An ending on the standard board, with two columns left.
const ENDING: &str = "547125662261271266215743771576315353";
/// A whole game on a small board, with every grade.
const SMALL_GAME: &str = "13433414141";
/// Ample time, so that a slow machine proves as much as a quick one.
const SMALL_BOARD: [&str; 6] = ["--cols", "5", "--rows", "4", "--think-ms", "600000"];

fn review(moves: &str, flags: &[&str]) -> Output {
    c4(&[&["review", moves], &SMALL_BOARD[..], flags].concat())
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

#[test]
fn analyze_gives_verdicts_in_words_and_the_best_line() {
    assert_snapshot!(c4(&["analyze", ENDING]));
}

#[test]
fn analyze_as_json_counts_columns_as_asked() {
    let analysis = c4(&["analyze", ENDING, "--json"]).json();
    assert_eq!(each(&analysis["columns"], "column"), [3, 4]);
    assert_eq!(each(&analysis["columns"], "verdict"), ["loses in 1", "draws"]);
    assert_eq!((&analysis["best"], &analysis["proven"]), (&json!([4]), &json!(true)));

    let from_zero: String = ENDING.bytes().map(|digit| char::from(digit - 1)).collect();
    assert_eq!(c4(&["analyze", &from_zero, "--json", "--zero-based"]).json()["best"], json!([3]));
}

#[test]
fn what_is_not_proved_is_marked_as_an_estimate() {
    let large = ["10,10", "--cols", "20", "--rows", "20", "--connect", "10", "--think-ms", "20"];
    let text = c4(&[&["analyze"], &large[..]].concat()).success();
    assert_eq!(text.lines().filter(|line| line.contains("(estimate")).count(), 20 + 1, "{text}");
    let review = c4(&[&["review", "--json"], &large[..]].concat()).json();
    assert_eq!(each(&review["moves"], "proven"), [false, false]);
}

#[test]
fn a_finished_game_cannot_be_analyzed() {
    assert!(c4(&["analyze", "1212121"]).failure(1).contains("over"));
}

#[test]
fn review_shows_grades_a_graph_and_totals() {
    assert_snapshot!(review(SMALL_GAME, &[]));
}

#[test]
fn a_plain_review_is_sentences() {
    assert_snapshot!(review(SMALL_GAME, &["--plain"]));
}

#[test]
fn the_coach_owns_up_where_a_reason_lies_too_deep() {
    let text = c4(&["review", "7665", "--plain"]).success();
    assert!(text.contains("no short reason why column 5 loses."), "{text}");
}

#[test]
fn json_names_slips_and_keeps_their_grades() {
    let review = c4(&["review", "414147274", "--json"]).json();
    let moves = &review["moves"];
    let slips =
        json!([null, null, null, null, null, "missed_block", "missed_win", "missed_block", null]);
    assert_eq!(json!(each(moves, "slip")), slips);
    assert_eq!((&moves[5]["grade"], &moves[5]["refutation"]), (&json!("good"), &json!([7, 4])));
    assert_eq!((&moves[0]["why"], &moves[0]["refutation"]), (&Value::Null, &Value::Null));
    assert_eq!(review["key_moments"], json!([6, 7, 8]));
    assert_eq!(review["opening"], json!({"name": "Edge Reply", "left_at": 3}));
    assert_eq!(review["accuracy"], json!({"red": 70, "yellow": 0}));
    assert_eq!(
        review["totals"]["yellow"],
        json!({"best": 0, "good": 4, "slip": 2, "mistake": 0, "blunder": 0})
    );
}

#[test]
fn reasons_count_columns_as_asked() {
    let review = c4(&["review", "03041562", "--json", "--zero-based"]).json();
    let fifth = &review["moves"][4];
    assert_eq!(
        (&fifth["motif"], &fifth["refutation"]),
        (&json!("open_three"), &json!([1, 5, 2, 6]))
    );
    assert!(fifth["why"].as_str().unwrap().contains("(columns 2 and 6)"), "{fifth}");
}

#[test]
fn slips_are_told_apart_in_the_table_and_their_reasons_drawn() {
    assert_snapshot!(c4(&["review", "1415267"]));
}

#[test]
fn a_review_covers_only_the_moves_since_the_start() {
    let sandbox = Sandbox::new();
    let board = ["....", "....", "....", "xo.."];
    let game = json!({"cols": 4, "rows": 4, "connect": 3, "start": board, "moves": [1]});
    sandbox.write("game.json", game.to_string());
    let review = sandbox.run(&["review", "--file", "game.json", "--json"], "").json();
    assert_eq!(review["start"], json!(board));
    assert_eq!(each(&review["moves"], "number"), [3]);
    assert_eq!(review["graph"].as_array().unwrap().len(), 2);
}

#[test]
fn the_best_columns_of_a_review_are_those_that_solve_scores_highest() {
    let moves = review(SMALL_GAME, &["--json"]).json()["moves"].take();
    assert_eq!(each(&moves, "proven"), [true; SMALL_GAME.len()]);
    for (index, best) in each(&moves, "best").into_iter().enumerate() {
        let line = c4(&[&["solve", "--all", &SMALL_GAME[..index]], &SMALL_BOARD[..4]].concat());
        let line = line.success();
        let mut scores: Vec<i32> =
            line.split_whitespace().rev().take(5).map(|word| word.parse().unwrap()).collect();
        scores.reverse();
        let highest = (1..=5).filter(|column| scores.get(column - 1) == scores.iter().max());
        assert_eq!(*best, json!(highest.collect::<Vec<_>>()), "move {}", index + 1);
    }
}

#[test]
fn a_mistake_can_be_tried_again_and_played_on_from() {
    let args = [&["review", SMALL_GAME, "--try", "10", "--plain"], &SMALL_BOARD[..]].concat();
    let output = Sandbox::new().run(&args, "2\n1\non\nreview\nclose\n").success();
    let mut rest = output.as_str();
    let intact = "Column 1: red, red, red, red.";
    for text in ["Not that one: it loses in 1.", "Right! It wins in 5.", "Red played", intact] {
        rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in {output}")).1;
    }
}

#[test]
fn try_starts_at_the_first_mistake_even_if_the_last_move_is_one() {
    let output = Sandbox::new().run(&["review", "171", "--try", "--plain"], "").success();
    assert!(output.contains("Move 1: Red played column 1. Find"), "{output}");
}
