//! The forms that other programs and the literature use, and the text around them.

use c4_core::notation::{self, Form, Layout, Numbering, ParseErrorKind, Reader};
use c4_core::{Game, Position};

use crate::notation::refused;

/// Its board has no symmetry that could hide a wrong layout.
const MOVES: &str = "446253";
const ROWS: [&str; 6] = [".......", ".......", ".......", ".......", "...o...", ".ooxxx."];

/// The board with these symbols for empty, red and yellow, each row joined by `between`.
fn rows([empty, red, yellow]: [&str; 3], between: &str) -> Vec<String> {
    let symbol = |cell| [empty, red, yellow][".xo".find(cell).unwrap()];
    ROWS.map(|row| row.chars().map(symbol).collect::<Vec<_>>().join(between)).into()
}

fn picture() -> String {
    rows([".", "x", "o"], " ").join("\n")
}

#[track_caller]
fn reads(text: &str) {
    assert_eq!(text.parse::<Position>(), MOVES.parse(), "{text}");
}

#[track_caller]
fn kind(text: &str) -> ParseErrorKind {
    text.parse::<Game>().unwrap_err().kind()
}

#[test]
fn arrays_read_as_programs_print_them() {
    let lists = |symbols, between| rows(symbols, between).into_iter().map(|row| format!("[{row}]"));
    let python: Vec<_> = lists(["0", "1", "2"], ", ").collect();
    let numpy: Vec<_> = lists([" 0.", " 1.", "-1."], " ").collect();
    let numbered = rows(["0", "1", "2"], "  ").into_iter().zip(0..);
    let pandas: Vec<_> = numbered.map(|(row, number)| format!("{number}  {row}")).collect();
    for text in [
        format!("[{}]", python.join(", ")),
        format!("[[{}]]", python.join(", ")),
        format!("board = [\n{}\n]", python.join(",\n")),
        format!("array([{}], dtype=int8)", python.join(",\n       ")),
        format!("[{}]", python.join(", ")).replace('[', "(").replace(']', ")"),
        format!("[{}]", numpy.join("\n ")),
        format!("[{}]", python.iter().rev().cloned().collect::<Vec<_>>().join(", ")),
        format!("[{}]", rows(["np.int8(0)", "np.int8(1)", "np.int8(-1)"], ", ").join(", ")),
        rows(["0", "1", "2"], ",").join(","),
        rows(["0", "1", "2"], "").concat(),
        rows(["0", "1", "2"], "").join("/"),
        rows(["0", "1", "2"], "").join("\n"),
        rows(["0", "1", "-1"], "\t").join("\n"),
        format!("| {} |", rows(["0", "1", "2"], " | ").join(" |\n+---+\n| ")),
        format!("   0  1  2  3  4  5  6\n{}", pandas.join("\n")),
        python.join("\n"),
        format!("int[][] board = {{{}}};", python.join(", ").replace('[', "{").replace(']', "}")),
        format!("int board[6][7] = {{\n{{{}}}\n}};", rows(["0", "1", "2"], ", ").join("},\n{")),
        format!("[{}]", lists(["' '", "'X'", "'O'"], ", ").collect::<Vec<_>>().join(", ")),
        lists(["''", "'X'", "'O'"], ", ").collect::<Vec<_>>().join("\n"),
        rows(["0", "1", "2"], " & ").join(" \\\\\n"),
    ] {
        reads(&text);
    }
    reads(
        "[[0,0,0,0,0,0],[2,0,0,0,0,0],[2,0,0,0,0,0],[1,2,0,0,0,0],[1,0,0,0,0,0],[1,0,0,0,0,0],[0,0,0,0,0,0]]",
    );
}

#[test]
fn a_bad_array_is_refused_as_an_array() {
    let flat = rows(["0", "1", "2"], ",").join(",");
    refused(&flat[2..], "there are 41 cells, but a 7x6 board has 42");
    refused(&format!("[[{}]]", flat.replacen('2', "-1", 1)), "a board has three symbols");
    refused(&format!("[[{flat}]] 5"), "something follows the array");
    refused(&format!("[{flat}"), "the array is cut short");
    refused(&format!("[{}]", ["[[0,0],[0,0],[0,0]]"; 3].join(",")), "an array is a list of cells");
    refused(r#"[{"col": 4}, {"col": 5}]"#, "a list of JSON objects is not read");
}

#[test]
fn two_legal_readings_are_refused_until_the_reader_decides() {
    let one_disc = format!("[{}1,0,0,0,0,0]", "0,".repeat(36));
    assert_eq!(kind(&one_disc), ParseErrorKind::AmbiguousLayout);
    for (layout, moves) in [(Layout::TopDown, "2"), (Layout::Columns, "7")] {
        let game = Reader::new().with_layout(layout).read(&one_disc).unwrap();
        assert_eq!(Ok(game.position()), moves.parse().as_ref());
    }
    let position: Position = MOVES.parse().unwrap();
    let by_columns = notation::uci(&position).replace('b', "0").replace('o', "1").replace('x', "2");
    let green_blue = rows(["⬜", "🟢", "🔵"], "").join("\n");
    for (text, first) in [(by_columns, "2"), (green_blue, "green")] {
        assert_eq!(kind(&text), ParseErrorKind::AmbiguousFirst);
        assert_eq!(Reader::new().with_first(first).read(&text).unwrap().position(), &position);
    }
}

#[test]
fn letters_and_squares_are_moves() {
    for text in [
        "DDFBEC",
        "d d f b e c",
        "d1 d2 f1 b1 e1 c1",
        "d1(X), d2(O), f1(X), b1(O), e1(X), c1(O) 1-0",
        "1. d1, d2 2. f1! b1? 3. e1, c1",
        "1) D1 d2 F1 b1\n3) E1 c1",
        "1.d1\n2.d2\n3.f1\n4.b1\n5.e1\n6.c1",
        "['D_Red', 'D_Yellow', 'F_Red', 'B_Yellow', 'E_Red', 'C_Yellow']",
        "position startpos moves d d f b e c",
    ] {
        assert_eq!(text.parse::<Game>(), MOVES.parse(), "{text}");
    }
    refused("1. d1 d3", "move 2: d3 is played, but the disc lands on d2");
    refused("1. d1 d2\n4. e1", "line 2, move 3: the move number 4 is out of step");
    refused("1. d1 d2\n2. e1 is best", "line 2, move 4: there is no column i");
    refused("d d e H", "move 4: there is no column H: the columns are a to g");
    refused("1. d1 d2 2. f1 (2. c1 e1) b1", "\"(2.\" is not a move");
    refused("d1(X) d2(X)", "move 2: it is yellow's turn");
    refused("1) 4 4", "ambiguous");
}

#[test]
fn a_fen_is_checked() {
    assert_eq!(notation::fen(&MOVES.parse().unwrap()), "7/7/7/7/3y3/1yyrrr1 r 4");
    reads("7/7/7/7/3y3/1yyrrr1");
    reads("FEN: 7/7/7/7/3o3/1ooxxx1 x");
    reads("position fen 7/7/7/7/7/3r3 y 1 moves d f b e c");
    refused("7/7/7/7/7/3r3 r", "in the FEN, \"r to move\" does not fit the discs");
    refused("7/7/7/7/7/3r2 y", "in the FEN, a row of 6 cells stands under a row of 7");
    refused("7/7/7/7/7/3k3 y", "in the FEN, \"k\" is not r, y or a number");
}

#[test]
fn any_three_symbols_are_a_board() {
    for symbols in [
        ["_", "X", "O"],
        ["-", "r", "y"],
        ["*", "x", "o"],
        ["e", "R", "Y"],
        [".", "0", "1"],
        ["[ ]", "[X]", "[O]"],
        ["🔵", "🔴", "🟡"],
        [":white_circle:", ":red_circle:", ":yellow_circle:"],
    ] {
        reads(&rows(symbols, "").join("\n"));
        reads(&rows(symbols, " ").join("\n"));
    }
    for (symbols, first) in
        [(["⚪", "⚫", "🔴"], "black"), (["-", "@", "*"], "@"), ([".", "o", "x"], "o")]
    {
        let even = rows(symbols, " ").join("\n");
        let read = Reader::new().with_first(first).read(&even).unwrap();
        assert_eq!(Ok(read.position()), MOVES.parse().as_ref());
        // The side with a disc more began, whatever it is called.
        let odd = format!("{}{}", even.strip_suffix(symbols[0]).unwrap(), symbols[1]);
        assert_eq!(odd.parse::<Position>(), format!("{MOVES}7").parse());
        let error = Reader::new().with_first(symbols[2]).read(&odd).unwrap_err();
        assert_eq!(error.kind(), ParseErrorKind::AmbiguousFirst);
    }
    reads(&format!(" _ _ _ _ _ _ _\n|{}|", rows(["_", "x", "o"], "|").join("|\n|")));
    reads(&rows([".", "x", "o"], " & ").join(" \\\\\n"));
    reads(&format!("_ _ _ _ _ _ _\n{}\n_____________", picture()));
}

#[test]
fn nothing_beside_or_below_a_position_is_dropped() {
    for position in [picture(), rows(["0", "1", "2"], " ").join("\n"), MOVES.to_owned()] {
        let line = position.lines().count();
        for prose in ["then red plays 4", "Next comes d3!", "446251", "1. d1 d2"] {
            refused(&format!("{position}\n{prose}"), &format!("line {}: ", line + 1));
            refused(&format!("\n{position}   {prose}"), &format!("line {}", line + 1));
        }
        for status in ["Red to move.", "Red's turn (X)", "Yellow resigned.\nRed wins", "# end"] {
            reads(&format!("{position}\n{status}"));
        }
    }
    let side_by_side: Vec<_> = picture().lines().map(|row| format!("{row}    {row}")).collect();
    assert_eq!(kind(&side_by_side.join("\n")), ParseErrorKind::UnclearSize);
    refused("121 https://connect4.gamesolver.org/?pos=4453", "a link with ?pos= must stand alone");
}

#[test]
fn words_on_whose_turn_it_is_must_fit_the_discs() {
    for words in [
        "# yellow to move",
        "🟡 to move",
        "It is yellow's turn",
        "Player 2 to move",
        "next player: -1",
        "Yellow starts",
        "O moved first",
        "X = yellow, O = red",
        "# Red (O) v Yellow (X)",
    ] {
        let text = format!("{words}\n{}", picture());
        assert_eq!(kind(&text), ParseErrorKind::AmbiguousFirst, "{words}");
        assert!(Reader::new().with_first("yellow").read(&text).is_ok(), "{words}");
    }
    for words in
        ["# red to move", "Player 1 to move", "Red starts", "X=red O=yellow", "Puzzle 2: Red"]
    {
        reads(&format!("{words}\n{}", picture()));
    }
}

#[test]
fn a_line_that_is_nothing_but_rules_sets_them() {
    for heading in [
        "5x4 connect 3",
        "Connect-3 on 5 columns and 4 rows",
        "# cols=5 rows=4\n# inarow: 3",
        "Connect Three\n5 × 4",
        "5 by 4 board\nConnect 3",
        "BOARD_WIDTH = 5\nnumRows = 4\nWIN_LENGTH = 3",
        "Puzzles for 5x4 connect 3\nwidth: 5\nheight: 4\nconnect: 3",
    ] {
        assert_eq!(
            format!("{heading}\n33").parse::<Game>(),
            "5x4 connect 3: 33".parse(),
            "{heading}"
        );
    }
}

#[test]
fn rules_that_disagree_are_an_error() {
    assert_eq!(kind("Connect 3\n# connect 5\n33"), ParseErrorKind::RulesDisagree);
    assert_eq!(kind(&format!("8x6\n{}", picture())), ParseErrorKind::RulesDisagree);
    for text in ["7x6\n33", "7x6 connect 4: 33", "7/7/7/7/7/7", &picture()] {
        let error = Reader::new().with_cols(9).read(text).unwrap_err();
        assert_eq!(error.kind(), ParseErrorKind::RulesDisagree, "{text}");
    }
}

#[test]
fn other_words_set_nothing_and_are_refused_if_they_seem_to() {
    let settled = Reader::new().with_rules(c4_core::Rules::STANDARD);
    for (title, doubt) in [
        ("Round 5 x 4 scores", ParseErrorKind::UnclearSize),
        ("6x7", ParseErrorKind::UnclearSize),
        ("# on 9*7 today", ParseErrorKind::UnclearSize),
        ("Connect 3 neighbours", ParseErrorKind::UnclearConnect),
        ("Red has three in a row", ParseErrorKind::UnclearConnect),
    ] {
        let text = format!("{title}\n{MOVES}");
        assert_eq!(kind(&text), doubt, "{title}");
        assert_eq!(settled.read(&text), MOVES.parse(), "{title}");
    }
    assert_eq!(kind("33\n# 5x4 connect 3"), ParseErrorKind::UnclearSize);
    for title in ["Connect Four at the 7x6 club", "Top 10 based on votes", "Round 12", "2026-03-14"]
    {
        reads(&format!("{title}\n{MOVES}"));
    }
    refused(
        &format!("After 4453\n{MOVES}"),
        "line 1: \"After\" is not a column; if the line is a title",
    );
}

#[test]
fn words_on_counting_from_zero_need_the_reader_to_say_so() {
    let from_zero = Reader::new().with_numbering(Numbering::FromZero);
    for text in
        ["# zero-based\n3342", "3342 # 0-indexed", "Columns 0-6\n3342", "Counted from 0\n3342"]
    {
        assert_eq!(kind(text), ParseErrorKind::UnclearNumbering, "{text}");
        assert_eq!(from_zero.read(text), "4453".parse(), "{text}");
    }
}

#[test]
fn other_numbers_never_pass_for_moves() {
    refused("4.45E+15", "a spreadsheet has turned the moves into the number");
    for text in ["1;4,4,5,3", "1,\"4,4,5,3\"", "1 [4, 4]", "1\t4 4 5", "4,4,5 3", "[4,4] [5,3]"] {
        assert_eq!(kind(text), ParseErrorKind::Ambiguous, "{text}");
    }
    for text in ["id,moves\n1,4", "moves,\n4,1", "id moves\n1 4", "turn;move\n1;4"] {
        assert_eq!(kind(text), ParseErrorKind::Table, "{text}");
    }
}

#[test]
fn a_form_that_is_named_is_the_only_one_tried() {
    let read = |form, text| Reader::new().with_layout(Layout::TopDown).with_form(form).read(text);
    assert_eq!(read(Form::Letters, "Face"), "6135".parse());
    assert!(read(Form::Fen, "4453").is_err());
    let full = "4x3\n1212\n2121\n2121";
    assert_eq!(kind(full), ParseErrorKind::SeveralPositions);
    assert_eq!(read(Form::Picture, full).unwrap().position().ply(), 12);
}

#[test]
fn the_first_lines_show_a_list_or_one_position() {
    for (text, spans) in [
        ("1212\n", Some(false)),
        ("1 2 3 4 5 6 7\n", None),
        ("1234567\n4453\n", Some(false)),
        ("1. d1 d2\n", None),
        ("1. d1 d2\n1. e1\n", Some(false)),
        ("1. d1 d2\n2. e1\n", Some(true)),
        ("0 0 0 0\n0 0 0 0\n", Some(true)),
        ("{\n", Some(true)),
    ] {
        assert_eq!(Reader::new().spans_lines(text), spans, "{text}");
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde_json::{Value, json};

    use super::*;

    fn cells(position: &Position) -> Value {
        serde_json::from_str::<Value>(&notation::kaggle(position)).unwrap()["board"].clone()
    }

    #[test]
    fn rules_are_taken_whole_under_any_names() {
        for rules in [
            r#""columns":9,"rows":7,"inarow":5"#,
            r#""cols":9,"rows":7,"inarow":5"#,
            r#""configuration":{"columns":9,"rows":7,"inarow":5}"#,
            r#""numCols":9,"n_rows":"7","winLength":5"#,
        ] {
            let game: Game = "9x7 connect 5: 58".parse().unwrap();
            assert_eq!(format!(r#"{{"moves":[5,8],{rules}}}"#).parse().as_ref(), Ok(&game));
            let text =
                format!(r#"{{"observation":{{"board":{}}},{rules}}}"#, cells(game.position()));
            assert_eq!(text.parse().as_ref(), Ok(game.position()));
        }
        refused(
            r#"{"moves":[],"cols":9,"columns":8}"#,
            "\"columns: 8\" has 8 columns, but 9 is given",
        );
        refused(
            r#"{"board":["....","....",".x.."],"cols":7}"#,
            "in \"board\", the board has 4 columns, but 7",
        );
    }

    #[test]
    fn another_field_is_refused_if_it_seems_to_say_otherwise() {
        let moves = |field| format!(r#"{{"moves":[4,4],{field}}}"#);
        let board = |field| format!(r#"{{"board":{},{field}}}"#, json!(ROWS));
        for (text, doubt) in [
            (moves(r#""game":{"cols":9}"#), ParseErrorKind::UnclearSize),
            (moves(r#""size":[9,7]"#), ParseErrorKind::UnclearSize),
            (moves(r#""rows":-1"#), ParseErrorKind::UnclearSize),
            (moves(r#""k":5"#), ParseErrorKind::UnclearConnect),
            (moves(r#""note":"connect 5""#), ParseErrorKind::UnclearConnect),
            (moves(r#""zero_indexed":true"#), ParseErrorKind::UnclearNumbering),
            (moves(r#""isZeroBased":true"#), ParseErrorKind::UnclearNumbering),
            (moves(r#""config":{"base":0}"#), ParseErrorKind::UnclearNumbering),
            (board(r#""to_move":"yellow""#), ParseErrorKind::AmbiguousFirst),
            (board(r#""first":"yellow""#), ParseErrorKind::AmbiguousFirst),
        ] {
            assert_eq!(kind(&text), doubt, "{text}");
        }
        for text in [
            moves(r#""game":{"cols":7},"window":{"width":640},"zero_indexed":false"#),
            moves(r#""gameId":3,"score":2,"elo":1500,"p":0.5,"date":"2026-03-04","rated":true"#),
            moves(r#""connect":4,"why":"It makes three in a row.""#),
        ] {
            assert_eq!(text.parse::<Game>(), "44".parse(), "{text}");
        }
    }

    #[test]
    fn moves_count_as_the_object_says_and_else_as_the_reader_does() {
        let from_zero = Reader::new().with_numbering(Numbering::FromZero);
        let expected = "9x6 connect 4: 55".parse();
        assert_eq!(from_zero.read(r#"{"cols":9,"moves":[4,4]}"#), expected);
        assert_eq!(from_zero.read(r#"{"cols":9,"moves":[5,5],"zero_based":false}"#), expected);
        assert_eq!(r#"{"cols":9,"moves":"44","zero_based":true}"#.parse(), expected);
    }

    #[test]
    fn a_replay_is_a_game() {
        let game: Game = "5x4 connect 3: 3324".parse().unwrap();
        let step = |position| json!([{"observation": {"board": cells(&position), "mark": 1}}, {}]);
        let mut steps: Vec<_> = game.positions().map(step).collect();
        let replay = |steps: &[Value]| {
            json!({"configuration": {"columns": 5, "rows": 4, "inarow": 3}, "steps": steps})
                .to_string()
        };
        assert_eq!(replay(&steps).parse(), Ok(game));
        steps.remove(2);
        refused(&replay(&steps), "in the Kaggle replay, step 2 has a board that no move leads to");
    }

    #[test]
    fn openspiel_has_the_bottom_row_first() {
        let board: Vec<Vec<_>> = ROWS.iter().rev().map(|row| row.chars().collect()).collect();
        reads(&json!({"board": board, "current_player": "x"}).to_string());
        refused(
            &json!({"board": board, "current_player": "o"}).to_string(),
            "\"current_player: o\" does not fit",
        );
    }
}
