//! Files as editors and other programs save them.

use c4_tests::{Sandbox, c4};

/// `text` in the ways that it may be saved.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n\n").into(),
        format!("Connect Four positions\n\n# from the club\n{text}# the end\n").into(),
        format!("```text\n{text}```\n").into(),
        [b"# caf\xe9\n", text.as_bytes()].concat(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[track_caller]
fn check(command: &[&str], text: &str, expected: &str) {
    let sandbox = Sandbox::new();
    for bytes in saved_forms(text) {
        sandbox.write("input", &bytes);
        let output = sandbox.run(&[command, &["--file", "input"]].concat(), "");
        assert_eq!(output.to_string(), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

fn written(format: &str) -> String {
    c4(&["show", "4455", "--format", format]).success()
}

const SAVE: &str = r#"{
  "version": 1,
  "seats": {"red": "human", "yellow": "medium"},
  "cols": 7, "rows": 6, "connect": 4,
  "moves": [4,4,5,5]
}
"#;

#[test]
fn one_position_reads_however_it_was_saved() {
    let forms = ["moves", "link", "board", "emoji", "kaggle", "uci", "fen", "json"].map(written);
    for text in forms.iter().map(String::as_str).chain([SAVE]) {
        check(&["show", "--format", "picture"], text, &written("picture"));
    }
}

#[test]
fn a_list_reads_however_it_was_saved() {
    let [uci, kaggle] = ["uci", "kaggle"].map(|format| written(format).trim().to_owned());
    let text = format!("4455\n4, 4, 5, 5, 6\n{uci},win\n{kaggle}\n");
    check(&["solve"], &text, &format!("4455 18\n44556 -18\n{uci},win 18\n{kaggle} 18\n"));
}

#[test]
fn a_picture_or_a_save_is_solved_as_one_position() {
    let rows = "......./......./......./......./...oo../...xx..";
    check(&["solve"], &written("board"), &format!("{rows} 18\n"));
    check(&["solve"], SAVE, "4455 18\n");
}

#[test]
fn a_newer_save_is_refused_even_under_a_title() {
    let sandbox = Sandbox::new();
    for title in ["", "# kept\n"] {
        let save = format!("{title}{}", SAVE.replace("\"version\": 1", "\"version\": 2"));
        assert!(sandbox.run(&["show", "--file", "-"], save).failure(1).contains("newer version"));
    }
}

#[test]
fn an_error_names_the_file_the_line_and_the_move() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "4444444");
    let error = |name| sandbox.run(&["show", "--file", name], "").failure(1);
    assert_eq!(error("game.txt"), "error: game.txt: line 1, move 7: column 4 is full\n");
    assert!(error("gone\u{1b}.txt").starts_with("error: gone\\u{1b}.txt: "));
}

#[test]
fn an_empty_file_is_not_the_empty_board() {
    let show = |input| Sandbox::new().run(&["show", "--file", "-"], input);
    for input in ["", "#N/A,4,5\n"] {
        assert_eq!(show(input).failure(1), "error: standard input: it holds no position\n");
    }
    assert_eq!(show("\n"), c4(&["show", ""]));
}

#[test]
fn the_size_limits_are_enforced() {
    let (sandbox, huge) = (Sandbox::new(), "4".repeat(2 << 20));
    assert!(sandbox.run(&["show", "--file", "-"], &huge).failure(1).contains("larger than 1 MiB"));
    let output = sandbox.run(&["solve"], format!("{huge}\n4455\n"));
    assert_eq!(output.stdout, "4455 18\n");
    assert_eq!(output.failure(1), "error: line 1: the line is longer than 64 KiB\n");
}

#[test]
fn load_at_the_prompt_names_the_file_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("games.csv", "id,moves\n1,44\n2,45\n");
    let output = sandbox.run(&["explore"], "load games.csv\n").to_string();
    assert!(output.contains("games.csv: the table has several rows"), "{output}");
}
