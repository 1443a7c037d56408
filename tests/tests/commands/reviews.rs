//! `c4 review` of a list or a table of games.

use c4_tests::{Output, Sandbox, c4};
use serde_json::{Value, json};

const TABLE: &str = "\
id;moves;who
a;14152673;=Ann
b;4448;Bob
c;76654554244;\"Cy; Jr\"
d;[];Di
";

fn review(input: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    Sandbox::new().run(&[&["review", "--file", "-"], flags].concat(), input)
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_game_gets_a_line_and_a_bad_one_its_number() {
    insta::assert_snapshot!(review(TABLE, &[]));
}

#[test]
fn each_move_gets_a_row_with_the_other_cells() {
    insta::assert_snapshot!(review(TABLE, &["--csv", "--reasons"]));
}

#[test]
fn a_line_of_json_is_the_review_of_that_game_and_says_where_it_stood() {
    let mut lines = objects(&review(TABLE, &["--json", "--reasons"]).stdout);
    assert_eq!(lines.len(), 2);
    let second = lines[1].as_object_mut().unwrap();
    assert_eq!(second.remove("line"), Some(json!(4)));
    assert_eq!(second.remove("input"), Some(json!({"id": "c", "who": "Cy; Jr"})));
    assert_eq!(lines[1], c4(&["review", "76654554244", "--json"]).json());

    let plain = objects(&review(TABLE, &["--json"]).stdout);
    assert_eq!(plain[1]["accuracy"], lines[1]["accuracy"]);
    assert!(plain[1]["moves"].as_array().unwrap().iter().all(|judged| judged["why"].is_null()));
}

#[test]
fn json_keeps_every_cell_or_refuses_the_row() {
    let table = b"name,elo,name,elo,moves\nJos\xe9,1,Bob,2,445\nCy,3,Di,4,445\n";
    let output = review(table, &["--json"]);
    let inputs: Vec<_> = objects(&output.stdout).iter().map(|it| it["input"].clone()).collect();
    assert_eq!(inputs, [json!({"name": "Cy", "elo": "3", "name.1": "Di", "elo.1": "4"})]);
    assert!(output.failure(1).starts_with("error: line 2: JSON cannot hold \"Jos"));
}

#[test]
fn the_threads_change_nothing_and_a_list_may_be_larger_than_one_game() {
    let comment = format!("# {}\n", "-".repeat(60_000));
    let list = format!("1212121\n4455\n{}{}", comment.repeat(60), "7665\n112233\n".repeat(20));
    let alone = review(&list, &["--csv", "--threads", "1"]).success();
    assert_eq!(alone.lines().count(), 1 + 7 + 4 + 20 * 10);
    assert_eq!(review(&list, &["--csv", "--threads", "5"]).success(), alone);
}

#[test]
fn the_positions_of_the_table_read_back_with_their_best_scores() {
    for (games, flags) in [
        ("444455552222111167\n7665\n", &[][..]),
        ("0011\n3342\n", &["--zero-based"]),
        ("5x4 connect 3: 123\n4x4 connect 4: ..../..../..../.xo. then 23\n", &[]),
    ] {
        let table = review(games, &[&["--csv"], flags].concat()).success();
        let solve = [&["solve", "--csv", "--file", "-"], flags].concat();
        let solved = Sandbox::new().run(&solve, &table).success();
        assert_eq!(solved.lines().count(), table.lines().count());
        for row in solved.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()) {
            assert_eq!(row.get(7), row.last(), "{solved}");
        }
    }
}

#[test]
fn one_game_can_be_a_table_too_and_what_takes_only_one_says_so() {
    assert_eq!(c4(&["review", "7665", "--csv"]).success().lines().count(), 5);
    assert!(review("id,moves\n1,7665\n", &[]).success().contains("Red: "));
    assert!(review("445\n45\n", &["--try"]).failure(2).contains("--try takes one game"));
    assert!(review("445\n45\n", &["--reasons"]).failure(2).contains("--json or --csv"));
    assert!(review("48\n", &[]).failure(1).contains("standard input: "));
    assert!(review("", &["--csv"]).failure(1).contains("it holds no position"));
    for (turns, flags) in [("4\n4\n5\n", &[][..]), ("4 4\n5 3\n6\n", &["--csv"])] {
        assert!(review(turns, flags).failure(1).contains("write each game on one line"));
    }
}
