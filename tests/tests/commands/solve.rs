use std::io::{self, Write};
use std::process::Stdio;

use c4_tests::{Output, Sandbox, c4};
use serde_json::{Value, json};

use crate::transcript;

/// A board on which everything is solved at once.
const SMALL: [&str; 5] = ["solve", "--cols", "4", "--rows", "4"];

fn solve_small(flags: &[&str], input: &str) -> Output {
    Sandbox::new().run(&[&SMALL, flags].concat(), input)
}

#[test]
fn scores() {
    insta::assert_snapshot!(transcript(&[
        &["solve", "4,4,5,5", "445566", "https://connect4.gamesolver.org/?pos=44556"],
        &["solve", "3344", "--zero-based", "--weak"],
        &["solve", "", "--cols", "4", "--rows", "4"],
        &["solve", "--all", "1111", "--cols", "4", "--rows", "4", "--connect", "3"],
        &["solve", "-aw", "1111", "--cols", "4", "--rows", "4", "--connect", "3"],
        &["solve", "-a", "1111", "--cols", "4", "--rows", "4", "--connect", "3", "--json"],
        &["solve", "10 1 10 1 10 1", "--cols", "12"],
        &["solve", "..../..../.xo.", "--connect", "3"],
        &["solve", "..../..../.xo.", "--connect", "3", "--json"],
        &["solve", "4455 18", "4455 -2", "1122334", "4455"],
        &["solve", "1,10,2 8", "--cols", "10"],
    ]));
}

#[test]
fn a_bad_line_is_reported_and_the_run_goes_on() {
    let output = solve_small(&[], "11\n5\n\n1212121\nxyz\n22\n");
    assert_eq!(output.stdout, "11 0\n 0\n22 0\n");
    let stderr = output.failure(1);
    let places: Vec<_> = stderr.lines().map(|line| &line[..13]).collect();
    assert_eq!(places, ["error: line 2", "error: line 4", "error: line 5"]);
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let mut solver = Sandbox::new().spawn(&SMALL);
    for moves in ["", "1", "11"] {
        solver.send(moves);
        assert_eq!(solver.expect(""), format!("{moves} 0"));
    }
    assert_eq!(solver.finish(), Some(0));
}

#[test]
fn its_own_output_passes_the_check() {
    for flags in [&[][..], &["-w"], &["-a"], &["-a", "-w"], &["--zero-based"]] {
        let flags = [flags, &["--connect", "3"]].concat();
        let scored = solve_small(&flags, "\n1\n1111\n23\n").success();
        assert_eq!(solve_small(&[&flags[..], &["--check"]].concat(), &scored).success(), scored);
    }
}

#[test]
fn the_check_fails_on_a_wrong_or_missing_score() {
    let check = |input| Sandbox::new().run(&["solve", "--check"], input);
    assert_eq!(
        check("moves,score\n4455,+18,\n\"44556\",\"−18\"\n").success(),
        "4455 18\n44556 -18\n"
    );
    assert!(
        check("4455 18\n4455 17\n")
            .failure(1)
            .contains("line 2: the line says 17, but the score is 18")
    );
    assert!(check("44\n").failure(1).contains("line 1: --check needs"));
    assert!(check("").failure(1).contains("no positions"));
    Sandbox::new().run(&["solve", "--check", "--weak"], "4455 18\n").success();
}

#[test]
fn a_position_that_times_out_gets_no_line() {
    for flag in ["--no-book", "--weak", "--all"] {
        let args = ["solve", "--cols", "9", "--rows", "9", "--timeout", "0.05", flag];
        let output = Sandbox::new().run(&args, "5\n");
        assert_eq!(output.stdout, "");
        assert!(output.failure(1).starts_with("error: line 1: timed out"));
    }
}

#[test]
fn a_timeout_says_what_was_proved_of_each_column() {
    // Column 1 is forced and cannot be solved, column 3 is full, and the others lose at once.
    let solve = |flags: &[&str]| {
        let args = ["solve", "-a", "--timeout", "0.05", "--cols", "16", "--rows", "6"];
        c4(&[&args[..], &["3,3,3,3,3,3,1,16,1,16,1"], flags].concat())
    };
    let stderr = solve(&[]).failure(1);
    let end = " in column 1; -42 in column 2; -42 in columns 4 to 16\n";
    assert!(
        stderr.contains("timed out, with the scores proved") && stderr.ends_with(end),
        "{stderr}"
    );
    assert!(solve(&["-w"]).failure(1).contains("be -1 to 1 in column 1; -1 in column 2;"));

    let json: Value = serde_json::from_str(&solve(&["--json", "--every-line"]).stdout).unwrap();
    let bounds = json["column_bounds"].as_array().unwrap();
    assert_eq!((&json["unanswered"], bounds.len()), (&json!("timeout"), 16));
    assert!(bounds[0][0].as_i64() < bounds[0][1].as_i64());
    assert_eq!(bounds[1..3], [json!([-42, -42]), json!(null)]);

    let table = solve(&["--csv"]);
    assert!(table.stdout.contains("\",,-42,-1000,-42,") && table.code == Some(1), "{table}");
}

#[test]
fn a_table_that_cannot_be_had_is_an_error() {
    let stderr = c4(&["solve", "4455", "--hash", "999999999999"]).failure(1);
    assert!(stderr.contains("--hash") && stderr.contains("memory"), "{stderr}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.c4(&SMALL);
    let mut child =
        command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&b"1\n".repeat(1000)).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
