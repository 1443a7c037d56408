//! Other people's results. `cargo xtask test` runs these where they lie beside the checkout.

use std::fs;
use std::path::PathBuf;

use c4_tests::c4;

fn path(name: &str) -> PathBuf {
    c4_tests::root().join("../shared/reference").join(name)
}

/// The rows of a table, without its header.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(path(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "needs ../shared/reference"]
fn the_quick_sets_score_right() {
    let sets = [
        ("7", "6", "end-easy"),
        ("7", "6", "middle-easy"),
        ("7", "6", "begin-easy"),
        ("9", "5", "end-easy"),
        ("9", "5", "middle-easy"),
        ("10", "6", "end-easy"),
        ("10", "6", "middle-easy"),
    ];
    for (cols, rows, set) in sets {
        let path = path(&format!("{cols}x{rows}/{set}.txt"));
        let file = path.to_str().unwrap();
        let output =
            c4(&["solve", "--check", "--no-book", "--file", file, "--cols", cols, "--rows", rows]);
        assert!(output.success().lines().eq(fs::read_to_string(&path).unwrap().lines()), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared/reference"]
fn small_empty_boards_have_their_known_values() {
    let mut compared = 0;
    for row in table("board-values.tsv") {
        let cells = row[0].parse::<i32>().unwrap() * row[1].parse::<i32>().unwrap();
        if cells <= 25 {
            let size = (cells + 2 - row[3].parse::<i32>().unwrap()) / 2;
            let sign = match row[2].as_str() {
                "draw" => 0,
                "first" => 1,
                "second" => -1,
                other => panic!("unknown winner {other}"),
            };
            let output = c4(&["solve", "", "--cols", &row[0], "--rows", &row[1]]);
            assert_eq!(output.success(), format!(" {}\n", sign * size), "{row:?}");
            compared += 1;
        }
    }
    assert!(compared > 0, "the table has no small board");
}

#[test]
#[ignore = "needs ../shared/reference"]
fn counts_agree_to_ply_8() {
    for row in &table("counts-7x6.tsv")[..=8] {
        assert_eq!(c4(&["perft", &row[0]]).success().trim(), row[1]);
        assert_eq!(c4(&["perft", &row[0], "--distinct"]).success().trim(), row[2]);
    }
}
