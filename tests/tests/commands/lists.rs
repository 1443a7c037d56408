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
        "Club night, May\n\nSCORE;MOVES;\n;;\n18;4455;\n-18;44556\n",
        "moves score\n4455   18\n44556 -18\n",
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
    assert!(solve(&[], table).failure(1).contains("name one with --column"));
    assert_eq!(solve(&["--column", "Position"], table).success(), "4455 18\n");
    assert!(solve(&["--column", "line"], table).failure(1).contains("the column \"line\""));
    assert_eq!(solve(&["--column", "line"], "Line\n4455\n").success(), "4455 18\n");
    for table in ["id moves\n1 4\n", "turn,move\n1,4\n"] {
        let output = solve(&[], table);
        assert_eq!(output.stdout, "");
        assert!(output.failure(1).contains("--column names the column"));
    }
}

#[test]
fn a_damaged_row_is_an_error_and_the_rest_is_solved() {
    for (row, cause) in [
        ("#N/A,5", "the spreadsheet has written its error #N/A"),
        (",1", "the position's cell is empty"),
        ("4.45E+15,1", "formatted as text"),
        ("44554455112211200,1", "formatted as text"),
        ("4,4,5,5,1", "the row has 5 cells, but the header names 2"),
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
        "4x4 connect 3\n22\n",
        "22 # 4x4 connect 3\n",
        "moves,cols,rows,connect\n22,4,4,3\n",
        "moves,n_cols,n_rows,win_length\n22,4,4,3\n",
        "moves,variant\n22,Connect 3 on 4x4\n",
    ] {
        assert_eq!(solve(&[], list).to_string(), expected, "{list}");
    }
    let disagreeing = solve(&["--connect", "3"], "# 4x4 connect 4\n22\n").failure(1);
    assert!(disagreeing.contains("line 1: \"# 4x4 connect 4\" has a line of 4, but 3 is given"));
}

#[test]
fn moves_with_a_slip_or_a_word_among_them_are_never_skipped_as_a_title() {
    for first in ["DDEH", "4-4-5", "alice,4453", "Game 1: 4453 7", "Opening: 44"] {
        let output = solve(&[], &format!("{first}\n121\n"));
        assert!(output.code == Some(1) && output.stderr.contains("line 1"), "{first}: {output}");
    }
    for title in ["Round 12", "Finals 2024", "3/12/24", "Saved at 10:15", "PUZZLES"] {
        assert_eq!(solve(&[], &format!("{title}\n121\n")).success(), "121 2\n");
    }
}

#[test]
fn what_may_be_another_position_is_refused_until_a_flag_settles_it() {
    let rows = |empty: &str, count| format!("{}\n", empty.repeat(7)).repeat(count);
    let short = r#"{"board":[".......",".......",".......","...o...","..oxx.."]}"#;
    for (text, flag) in [
        (short, "--rows=5"),
        (&(rows("-", 5) + "---o---\n--oxx--\n"), "--rows=7"),
        ("# 1-based, not 0-based\n4453", "--zero-based=false"),
        ("# columns are 0..6\n3342", "--zero-based"),
        ("6x7 Connect Four\n33", "--cols=7 --rows=6"),
        ("# 8 wide\n44", "--cols=8"),
        ("id opening\n1 4", "--column=opening"),
    ] {
        let show =
            |flags: &[&str]| Sandbox::new().run(&[&["show", "--file", "-"], flags].concat(), text);
        let name = flag.split('=').next().unwrap();
        assert!(show(&[]).failure(1).contains(name), "{text}");
        show(&flag.split(' ').collect::<Vec<_>>()).success();
    }
    let board = rows(".", 4) + "...o...\n..oxx..\n";
    for title in ["Yellow (O) to move", "Yellow to win in 3"] {
        assert!(solve(&[], &format!("{title}\n{board}")).failure(1).contains("does not fit"));
    }
}

#[test]
fn nothing_of_one_line_of_rules_outlasts_the_next() {
    let scores = solve(&[], "5x4 connect 3\n33\n7x6\n121\n").success();
    assert!(scores.ends_with("\n121 2\n"), "{scores}");
}

#[test]
fn a_later_line_of_rules_replaces_an_earlier_one() {
    let output = solve(&["--json"], "4x4 connect 3\n22\n\n5x4 connect 3\n22\n").success();
    let widths: Vec<_> = output.lines().map(|line| &line[..9]).collect();
    assert_eq!(widths, ["{\"cols\":4", "{\"cols\":5"]);
}

#[test]
fn no_position_is_answered_under_words_that_may_change_it() {
    let board = "7/7/7/7/3rr2/3yy2";
    for (text, flags) in [
        ("Round 5 x 4 scores\n4455\n", &["--cols", "7", "--rows", "6"][..]),
        ("Connect 3 neighbours\n\nid,moves\n1,4455\n", &["--connect", "4"]),
        ("moves,note\n4455,played as connect 5\n", &["--connect", "4"]),
        ("3 in a row\n4455\n", &["--connect", "4"]),
        ("moves,connect\n4455,x\n", &["--connect", "4"]),
        ("moves,w,h\n4455,8,8\n", &["--cols", "7", "--rows", "6"]),
        ("# zero-based\n3344\n3344\n", &["--zero-based"]),
        ("source,moves\n0-indexed log,3344\n", &["--zero-based"]),
        ("{\"moves\":[3,3,4,4],\"zero_indexed\":true}\n", &["--zero-based"]),
        (&format!("board,to_move\n{board},yellow\n"), &["--first", "yellow"]),
    ] {
        let output = solve(&[], text);
        assert_eq!(output.stdout, "", "{text}");
        assert!(output.failure(1).contains(flags[0]), "{text}");
        assert!(solve(flags, text).success().ends_with(" 18\n"), "{text}");
    }
}

#[test]
fn a_title_among_the_data_casts_its_doubt_on_the_lines_below() {
    for text in ["4455\nNow for connect 3\n33\n", "id,moves\n1,4455\nNow for connect 3,\n2,33\n"] {
        let output = solve(&[], text);
        assert_eq!(output.stdout, "4455 18\n");
        assert!(output.failure(1).contains("seems to speak of a line of 3"));
    }
}

#[test]
fn lines_of_moves_that_look_like_a_board_need_the_form_named() {
    let text = "0101021\n0101012\n";
    assert!(solve(&["--zero-based"], text).failure(1).contains("add --from moves"));
    assert_eq!(solve(&["--zero-based", "--from", "moves"], text).success().lines().count(), 2);
}

#[test]
fn a_file_without_positions_is_an_error() {
    for text in ["", "id,moves\n"] {
        assert!(solve(&[], text).failure(1).contains("there are no positions"));
    }
}

#[test]
fn other_numbers_in_a_row_are_never_played() {
    for text in ["1;4,4,5,5\n", "moves,\n4,1\n", "moves,,,\n4,4,5,5\n", "1,\"4,4\"\n"] {
        let output = solve(&[], text);
        assert_eq!((output.stdout.as_str(), output.code), ("", Some(1)), "{text}");
    }
}

#[test]
fn squares_may_be_the_columns_of_a_table() {
    let squares = ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row}")));
    let header = squares.collect::<Vec<_>>().join(",");
    let row = c4(&["show", "4455", "--format", "uci"]).success();
    let table = format!("{header},class\n{},win\n", row.trim());
    assert!(solve(&[], &table).success().ends_with(" 18\n"));
}

#[test]
fn our_own_output_and_harmless_notes_are_read() {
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
    assert_eq!(output.stdout, "");
    assert!(output.failure(1).contains("ambiguous"));
}

#[test]
fn words_are_a_title_above_the_data_and_an_error_elsewhere() {
    assert_eq!(solve(&[], "remove\n4455\n").to_string(), "4455 18\n");
    assert!(solve(&[], "remove\n").failure(1).contains("line 1: \"remove\" is not a position"));
    assert!(solve(&[], "4455\nremove\n").failure(1).contains("line 2: \"remove\" is not a"));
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
fn csv_writes_other_cells_back_byte_for_byte() {
    let sandbox = Sandbox::new();
    sandbox.write("input", b"pr\xe9nom;moves\r\n Zo\xeb \x80;4455\r\n");
    let output = sandbox.c4(&["solve", "--csv", "--file", "input"]).output().unwrap();
    assert_eq!(output.stdout, b"pr\xe9nom;moves;score\n Zo\xeb \x80;4455;18\n");
}

#[test]
fn a_row_of_a_table_is_answered_before_the_next_is_sent() {
    let mut solver = Sandbox::new().spawn(&["solve"]);
    solver.send("id,moves");
    for (row, answer) in [("1,4455", "4455 18"), ("2,44556", "44556 -18")] {
        solver.send(row);
        assert_eq!(solver.expect(""), answer);
    }
    assert_eq!(solver.finish(), Some(0));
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
fn a_line_is_a_position_to_best_as_to_solve() {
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
    assert_eq!(best(&["--file", "-"], "\n12121\n\n"), "1\n");
    assert_eq!(best(&["--file", "-"], "4\n4\n5\n3\n").lines().count(), 4);
    assert_eq!(solve(&[], "4\n4\n5\n3\n").success().lines().count(), 4);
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
