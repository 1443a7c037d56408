//! Lists, tables and streams, as scripts and spreadsheets make them.

use c4_tests::{Output, Sandbox, c4};

/// Runs `solve` on a file. The scores of 4455 and 44556 are 18 and -18.
fn solve(flags: &[&str], text: &str) -> Output {
    let sandbox = Sandbox::new();
    sandbox.write("input", text);
    sandbox.run(&[&["solve", "--file", "input"], flags].concat(), "")
}

#[test]
fn the_header_says_where_the_moves_and_the_score_are() {
    for table in [
        "id,moves,score\n1,\"4,4,5,5\",18\n2,44556,-18\n",
        "score;note;Moves\n18,0;\"two\nlines\";4455\n−18;;44556\n",
        "m1,m2,note,m3,m4,m5,score\n4,4,\"two\nlines\",5,5,,18\n4,4,,5,5,6,-18\n",
        ",moves,score\n0,4455.0,18.0\n1,44556.0,-18.0\n",
        "game id\tmove sequence\tbest moves\teval\n#1\tDDEE\t3\t18\n#2\tDDEEF\t7\t-18\n",
        "\tmoves\tscore\n0\t4455\t18\n1\t44556\t-18\n",
        "score,moves,\n18,4455,0\n-18,44556,1\n",
        "m1,m2,m3,m4,m5,score\n4,4,5,5,,18\n4,4,5,5,6,-18\n",
        "| moves | score |\n|---|---|\n| 4455 | 18 |\n| 44556 | -18 |\n",
        "# id,moves,score\n1,4455,1.8e+01\n2,44556,-1.8e+01\n",
        "moves,moves to win,score\n4455,2,18\n44556,1,-18\n",
        "moves,score\n4455,18\n# joined\nscore,moves\n-18,44556\n",
    ] {
        for flags in [&[][..], &["--check"]] {
            assert_eq!(solve(flags, table).to_string(), "4455 18\n44556 -18\n", "{table}");
        }
    }
}

#[test]
fn a_doubt_about_the_column_is_settled_by_a_flag() {
    let table = "position,moves\n4455,4\n";
    assert!(solve(&[], table).failure(1).contains("name it with --column"));
    assert_eq!(solve(&["--column", "Position"], table).success(), "4455 18\n");
    assert!(solve(&["--column", "line"], table).failure(1).contains("no column \"line\""));
    assert!(solve(&[], "game,moves\n4455,4\n").failure(1).contains("name it with --column"));
    assert_eq!(solve(&[], "moves score\n4 1\n").success(), "4 -1\n");
    assert!(solve(&[], "id moves\n1 4\n").failure(1).contains("separated by commas"));
}

#[test]
fn a_damaged_row_is_an_error_and_the_rest_is_solved() {
    for (row, cause) in [
        ("#N/A,5", "the spreadsheet has written its error #N/A"),
        (",1", "the position's cell is empty"),
        ("4.45E+15,1", "formatted as text"),
        ("44554455112211200,1", "formatted as text"),
        ("4,4,5,5,1", "the row has 5 cell(s), but the header has 2"),
    ] {
        let output = solve(&[], &format!("moves,score\n{row}\n4455,18\n"));
        assert_eq!(output.stdout, "4455 18\n");
        let stderr = output.failure(1);
        assert!(stderr.starts_with("error: line 2: ") && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn a_sum_of_moves_is_no_position() {
    let output = solve(&[], "id,moves\n1,4455\n2,12121\nTotal,16576\n");
    assert_eq!(output.stdout.lines().count(), 2, "{output}");
    assert!(output.failure(1).contains("line 4: the row is a total"));
}

#[test]
fn a_table_of_cells_is_a_position_wherever_one_is_taken() {
    let names: Vec<_> = (1..=42).map(|number| format!("pos_{number:02}")).collect();
    let table =
        format!("{},winner\n{}1.0,0.0,0.0,0.0,0.0,0.0,1\n", names.join(","), "0.0,".repeat(36));
    let sandbox = Sandbox::new();
    sandbox.write("cells.csv", table);
    let shown = sandbox.run(&["show", "--file", "cells.csv", "--format", "fen"], "");
    assert_eq!(shown.success(), "7/7/7/7/7/1r5 y 1\n");
    let played = sandbox.run(&["--load", "cells.csv", "--yellow", "human", "--plain"], "");
    assert!(played.success().contains("Column 2: red."));
}

#[test]
fn rules_come_from_titles_comments_and_columns() {
    let expected = c4(&["solve", "22", "--cols", "4", "--rows", "4", "--connect", "3"]).success();
    for list in [
        "Set 4x4 connect 3\n22\n",
        "22 # 4x4 connect 3\n",
        "moves,cols,rows,connect\n22,4,4,3\n",
        "moves,n_cols,n_rows,win_length\n22,4,4,3\n",
        "moves,variant\n22,Connect 3 on 4x4\n",
    ] {
        assert_eq!(solve(&[], list).to_string(), expected, "{list}");
    }
    let overruled = solve(&["--connect", "3"], "# 4x4 connect 4\n22\n");
    assert!(overruled.stderr.contains("line 1: \"# 4x4 connect 4\" is overruled"), "{overruled}");
    assert_eq!(overruled.success(), expected);
}

#[test]
fn a_column_that_says_otherwise_is_reported() {
    let board = "7/7/7/7/3yy2/3rr2";
    let refusal = solve(&[], &format!("board,to_move\n{board},yellow\n")).failure(1);
    assert!(refusal.contains("add --swap-colors"), "{refusal}");
    for (table, warning) in [
        (format!("board,player\n{board},2\n").as_str(), "add --swap-colors"),
        ("moves,w,h,k\n4455,8,8,4\n", "\"h\", \"k\" may give rules"),
        ("id,moves_0based\n1,3344\n", "add --zero-based"),
        ("moves,note\n4455,played as connect 5\n", "the column \"note\" may give other rules"),
        ("source,moves\n0-indexed log,3344\n", "the column \"source\" may give other rules"),
        ("turn,move\n1,4\n", "add --column"),
    ] {
        let output = solve(&[], table);
        assert!(output.stderr.starts_with("warning: line "), "{output}");
        assert!(output.stderr.contains(warning), "{output}");
        output.success();
    }
}

#[test]
fn our_own_output_and_harmless_notes_get_no_warning() {
    let writers: [&[&str]; 7] = [
        &["show", "1212121", "--plain"],
        &["puzzle", "--export", "1", "--seed", "1"],
        &["solve", "4455", "--json"],
        &["solve", "4455", "--json", "--all"],
        &["show", "1212121", "--json"],
        &["show", "3344", "--json", "--zero-based"],
        &["show", "4455", "--format", "kaggle"],
    ];
    let notes = "id,moves,note\n1,4455,Connect 4 on 7x6; 3 is best\n".to_owned();
    for text in writers.map(|args| c4(args).success()).into_iter().chain([notes]) {
        let output = Sandbox::new().run(&["show", "--file", "-"], &text);
        assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""), "{text}");
    }
}

#[test]
fn a_bracket_around_a_list_is_not_the_empty_board() {
    let output = solve(&[], "[\n\"4455\",\n\"44556\"\n]\n");
    assert_eq!(output.stdout, "4455 18\n44556 -18\n");
    assert!(output.failure(1).contains("line 1: a bracket stands alone"));
}

#[test]
fn other_words_above_the_data_are_reported() {
    assert_eq!(solve(&[], "remove\n4455\n").stderr, "warning: line 1: skipped as a title\n");
    let piped = Sandbox::new().run(&["solve"], "remove\n4455\n");
    assert!(piped.failure(1).starts_with("error: line 1: \"remove\" is not a position"));
}

#[test]
fn a_picture_that_is_sent_line_by_line_is_one_position() {
    let board = c4(&["show", "4455"]).success();
    for text in [board.clone(), format!("Tuesday\n\n{board}"), "1. d1 d2\n2. e1 e2\n".to_owned()] {
        let mut solver = Sandbox::new().spawn(&["solve"]);
        for line in text.lines() {
            solver.send(line);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert_eq!(solver.finish(), Some(0), "{text}");
    }
}

#[test]
fn csv_writes_the_rows_back_and_no_cell_becomes_a_formula() {
    let output = solve(&["--csv"], "note;moves;score\n=1+1;4455;-2\n\"a;b\";9;\n");
    assert_eq!(output.stdout, "note;moves;score;c4_score\n'=1+1;4455;-2;18\n\"a;b\";9;;\n");
    assert_eq!(output.code, Some(1));
    let written = solve(&["--csv", "--zero-based"], "3344\n010101\n").success();
    assert_eq!(written, "moves,score\n3344,18\n0 1 0 1 0 1,18\n");
    solve(&["--check", "--zero-based"], &written).success();
}

#[test]
fn every_line_is_answered_before_the_next_is_sent() {
    let mut solver = Sandbox::new().spawn(&["solve", "--every-line", "--timeout", "0.05"]);
    for (line, answer) in [
        ("# note", "# note skipped"),
        (".......", "....... error"),
        ("1122334", "1122334 over"),
        ("9x9 connect 4: 5", "9x9 connect 4: 5 timeout"),
        ("121212", "121212 18"),
    ] {
        solver.send(line);
        assert_eq!(solver.expect(""), answer);
    }
    assert_eq!(solver.finish(), Some(1));
}

#[test]
fn best_takes_a_stream_and_still_a_file_with_a_move_a_line() {
    let mut player = Sandbox::new().spawn(&["best", "--level", "easy"]);
    for (moves, column) in [("12121", "1"), ("34343", "3")] {
        player.send(moves);
        assert_eq!(player.expect(""), column);
    }
    assert_eq!(player.finish(), Some(0));
    let best = |flags: &[&str], input| {
        Sandbox::new().run(&[&["best", "--level", "easy"], flags].concat(), input).stdout
    };
    assert_eq!(best(&["--file", "-"], "12121\n34343\n"), "1\n3\n");
    assert_eq!(best(&["--file", "-"], "1\n2\n1\n2\n1\n"), "1\n");
    assert_eq!(best(&["--every-line"], "9\n1122334\n12121\n"), "error\nover\n1\n");
}

#[test]
fn the_book_flag_of_c4solver_is_accepted_with_a_note() {
    let output = c4(&["solve", "-b", "7x6.book", "4455"]);
    assert!(output.stderr.starts_with("note: "));
    assert_eq!(output.success(), "4455 18\n");
}

#[test]
fn a_replay_is_no_damaged_save() {
    let replay = r#"{"version": "1.0.0", "configuration": {}, "steps": [[{}]]}"#;
    assert!(c4(&["show", replay]).failure(1).contains("in the Kaggle replay, step 0 has no board"));
}
