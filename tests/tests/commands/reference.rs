//! Other people's results, where they lie beside the checkout.

use std::fs;
use std::path::Path;

use c4_tests::{c4, reference_dir};

/// The rows of a table, without its header.
fn table(path: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn the_quick_sets_score_right() {
    let Some(dir) = reference_dir() else { return };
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
        let path = dir.join(format!("{cols}x{rows}/{set}.txt"));
        let file = path.to_str().unwrap();
        let output =
            c4(&["solve", "--check", "--no-book", "--file", file, "--cols", cols, "--rows", rows]);
        assert!(output.success().lines().eq(fs::read_to_string(&path).unwrap().lines()), "{file}");
    }
}

#[test]
fn small_empty_boards_have_their_known_values() {
    let Some(dir) = reference_dir() else { return };
    for row in table(&dir.join("board-values.tsv")) {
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
        }
    }
}

#[test]
fn counts_agree_to_ply_8() {
    let Some(dir) = reference_dir() else { return };
    for row in &table(&dir.join("counts-7x6.tsv"))[..=8] {
        assert_eq!(c4(&["perft", &row[0]]).success().trim(), row[1]);
        assert_eq!(c4(&["perft", &row[0], "--distinct"]).success().trim(), row[2]);
    }
}
