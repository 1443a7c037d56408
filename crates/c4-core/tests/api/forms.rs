//! The forms that other programs and the literature use, and the text around them.

use c4_core::notation::{self, Disc, Extent, Layout, ParseErrorKind, Reader, WarningKind};
use c4_core::{Game, Position, SetupError};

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

/// The kinds of warning that `text` gets.
#[track_caller]
fn warnings(text: &str) -> Vec<WarningKind> {
    Reader::new().examine(text).unwrap().1.iter().map(notation::Warning::kind).collect()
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
    refused(&flat[2..], "in the array, there are 41 cells, but a 7x6 board has 42");
    refused(&flat.replacen('2', "3", 1), "in the array, cell 32 is 3");
    refused(&flat.replacen('2', "-1", 1), "in the array, the second player is both 2 and -1");
    refused(&format!("[{flat}] 5"), "\"5\" is outside the array");
    refused(&format!("[{flat}"), "the array is cut short");
    refused(&format!("[{}]", ["[[0,0],[0,0],[0,0]]"; 3].join(",")), "the array has three dim");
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
    for (text, first) in [(by_columns, Disc::Two), (green_blue, Disc::Green)] {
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
        "1. d1, d2 2. f1! b1? 3. e1, c1",
        "1) D1 d2 F1 b1\n3) E1 c1",
        "1.d1\n2.d2\n3.f1\n4.b1\n5.e1\n6.c1",
        "['D_Red', 'D_Yellow', 'F_Red', 'B_Yellow', 'E_Red', 'C_Yellow']",
        "position startpos moves d d f b e c",
    ] {
        assert_eq!(text.parse::<Game>(), MOVES.parse(), "{text}");
    }
    refused("1. d1 d3", "move 2: \"d3\" is played, but it lands on d2");
    refused("1. d1 d2\n4. e1", "line 2, move 3: the move number 4 is out of step");
    refused("1. d1 d2\n2. e1 is best", "line 2, move 4: \"i\" stands among squares");
    refused("DDEH", "move 4: there is no column H: the columns are a to g");
    assert_eq!(kind("1. d1 d2 2. f1 (2. c1 e1) b1"), ParseErrorKind::Ambiguous);
    refused("1) 4 4", "move numbers go with squares");
}

#[test]
fn a_fen_is_checked() {
    assert_eq!(notation::fen(&MOVES.parse().unwrap()), "7/7/7/7/3y3/1yyrrr1 r 4");
    reads("7/7/7/7/3y3/1yyrrr1");
    reads("FEN: 7/7/7/7/3o3/1ooxxx1 x");
    reads("position fen 7/7/7/7/7/3r3 y 1 moves d f b e c");
    refused("7/7/7/7/7/3r3 r", "in the FEN, \"r\" does not fit the discs");
    refused("7/7/7/7/7/3r2 y", "in the FEN, a row of 6 cells stands under a row of 7");
    refused("7/7/7/7/7/3k3 y", "in the FEN, \"k\" is not r, y or a number");
}

#[test]
fn pictures_take_other_symbols() {
    for symbols in [
        ["_", "X", "O"],
        ["[ ]", "[X]", "[O]"],
        ["⬛", "🔴", "🔵"],
        ["⚪", "🔴", "⚫"],
        ["🔵", "🔴", "🟡"],
        ["🟦", "🔴", "🔵"],
        [":white_circle:", ":red_circle:", ":green_circle:"],
    ] {
        reads(&rows(symbols, "").join("\n"));
    }
    reads(&format!(" _ _ _ _ _ _ _\n|{}|", rows(["_", "x", "o"], "|").join("|\n|")));
    reads(&rows([".", "x", "o"], " & ").join(" \\\\\n"));
    reads(&format!("_ _ _ _ _ _ _\n{}\n_____________", picture()));
}

#[test]
fn what_stands_beside_a_picture_must_agree_with_it() {
    let beside = |note: &str| format!("{}   {note}", picture());
    for note in ["446253", "Moves: 335142", "1. d1 d2 2. f1 b1 3. e1 c1"] {
        assert_eq!(beside(note).parse::<Game>(), MOVES.parse(), "{note}");
    }
    for note in ["x to move", "discs so far: 6", "Moves: 6", "<- row 1"] {
        reads(&beside(note));
    }
    for note in ["446251", "Moves: 44", "1. d1 d2", "7/7/7/7/7/3r3 y"] {
        assert_eq!(
            kind(&format!("{}\n{note}", picture())),
            ParseErrorKind::Contradiction,
            "{note}"
        );
    }
    refused(&beside("Yellow to move"), "line 6: \"Yellow to move\" does not fit the discs");
    let side_by_side: Vec<_> = picture().lines().map(|row| format!("{row}    {row}")).collect();
    let stacked = format!("{}\n{}", ".......\n".repeat(6), ROWS.join("\n"));
    for text in [side_by_side.join("\n"), stacked] {
        assert_eq!(kind(&text), ParseErrorKind::SeveralPositions, "{text}");
    }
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
    ] {
        let text = format!("{words}\n{}", picture());
        assert_eq!(kind(&text), ParseErrorKind::Setup(SetupError::YellowFirst), "{words}");
        assert!(Reader::new().with_swapped_colors(true).read(&text).is_ok(), "{words}");
    }
    for words in ["# red to move", "Player 1 to move", "Red starts"] {
        reads(&format!("{words}\n{}", picture()));
    }
}

#[test]
fn signs_that_another_position_was_meant_are_reported() {
    let cropped = ROWS[2..].join("\n");
    for (text, warning) in [
        ("1;4,4,5,3", WarningKind::Doubtful),
        ("[4,4] [5,3]", WarningKind::Doubtful),
        (&cropped, WarningKind::Doubtful),
        ("# zero-based\n3342", WarningKind::ZeroBased),
        ("3342 # 0-indexed", WarningKind::ZeroBased),
        ("Columns 0-6\n3342", WarningKind::ZeroBased),
        ("121 https://connect4.gamesolver.org/?pos=4453", WarningKind::Unread),
        (&format!("{}\n# moves: 446251", picture()), WarningKind::Unread),
    ] {
        assert_eq!(warnings(text), [warning], "{text}");
    }
    for text in [
        "4 4, 5 3",
        "[4, 4, 5, 3]",
        &format!("7x4\n{cropped}"),
        "# top 10 based on votes\n3342",
        &format!("# {MOVES}\n# puzzle 123\n{}", picture()),
    ] {
        assert_eq!(warnings(text), [], "{text}");
    }
}

#[test]
fn a_legend_that_exchanges_the_sides_is_reported() {
    for legend in ["X = yellow, O = red", "# Red (O) v Yellow (X)", "O is first", "1=yellow 2=red"]
    {
        let text = format!("{legend}\n{}", picture());
        reads(&text);
        assert_eq!(warnings(&text), [WarningKind::Legend], "{legend}");
        assert_eq!(Reader::new().with_swapped_colors(true).examine(&text).unwrap().1, []);
    }
    for legend in ["X=red O=yellow", "Player 1 = X, Player 2 = O", "Puzzle 2: Red to move"] {
        assert_eq!(warnings(&format!("{legend}\n{}", picture())), [], "{legend}");
    }
}

#[test]
fn prose_that_may_go_on_from_a_position_is_reported() {
    for position in [picture(), rows(["0", "1", "2"], " ").join("\n"), MOVES.to_owned()] {
        for prose in [
            "then red plays 4",
            "Next comes d3!",
            "I drop a disc in 6.",
            "Red, to connect 4, takes 7",
        ] {
            let text = format!("{position}\n{prose}");
            reads(&text);
            assert_eq!(warnings(&text), [WarningKind::Unread], "{text}");
        }
        assert_eq!(warnings(&format!("Now red plays 4\n{position}")), [WarningKind::Unread]);
        for prose in
            ["Red to play and win in 2.", "Puzzle 3", "Connect 4 on 7 x 6", "It has 6 discs"]
        {
            assert_eq!(warnings(&format!("{position}\n{prose}")), [], "{position} {prose}");
        }
        for title in ["Figure 2", "Yellow played 3"] {
            assert_eq!(warnings(&format!("{title}\n{position}")), [], "{position} {title}");
        }
    }
    assert_eq!(warnings(&format!("{}   and now 4", picture())), [WarningKind::Unread]);
    assert_eq!(warnings(&format!("{}\n1 2 3 4 5 6 7\nMoves: 4 4 6 2 5 3", picture())), []);
}

#[test]
fn titles_and_comments_give_the_rules() {
    let examine = |reader: Reader, title: &str| {
        let (game, warnings) = reader.examine(&format!("{title}\n33")).unwrap();
        (game.rules().to_string(), warnings.iter().map(notation::Warning::kind).collect::<Vec<_>>())
    };
    for title in [
        "Puzzles 5x4 connect 3",
        "# 5 × 4, three in a row",
        "Connect-3 on 5 columns and 4 rows",
        "# cols=5 rows=4\n# inarow: 3",
        "Connect Three\n5x4",
        "5 by 4 board\nConnect 3",
        "BOARD_WIDTH = 5\nnumRows = 4\nWIN_LENGTH = 3",
        "width: 5\nheight: 4\nconnect: 3",
    ] {
        assert_eq!(examine(Reader::new(), title), ("5x4 connect 3".into(), vec![]), "{title}");
    }
    let standard = |warning| ("7x6 connect 4".to_owned(), vec![warning]);
    assert_eq!(
        examine(Reader::new().with_connect(4), "Connect 3"),
        standard(WarningKind::Overruled)
    );
    for title in
        ["The 6x7 board", "Red has 3 in a row", "How to connect 3", "Board 9*7", "ConnectX 5"]
    {
        assert_eq!(examine(Reader::new(), title), standard(WarningKind::UnclearRules), "{title}");
    }
    assert_eq!(
        examine(Reader::new(), "Week 5 x 4 results"),
        ("5x4 connect 4".into(), vec![WarningKind::UnclearRules])
    );
    let remark = Reader::new().read("4455 # connect 3 threats");
    assert_eq!(remark.map(|game| game.rules().connect()), Ok(4));
    assert_eq!(examine(Reader::new(), "After 4453"), standard(WarningKind::Unread));
    assert_eq!(examine(Reader::new(), "CAFE"), standard(WarningKind::Unread));
    assert_eq!(kind("4453 is the main line\n12"), ParseErrorKind::SeveralPositions);
    assert_eq!(kind("Connect 3\n# connect 5\n33"), ParseErrorKind::Contradiction);
}

#[test]
fn other_numbers_never_pass_for_moves() {
    refused("4.45E+15", "\"4.45E+15\" is what a spreadsheet makes of moves");
    refused("1,\"4,4,5,3\"", "ambiguous: a number stands outside the list of moves");
    refused("id,moves\n1,4", "line 2: this is a row of a table");
    refused("4\n4\nfive\n3", "line 3: \"five\" stands among the moves");
}

#[test]
fn the_first_lines_show_a_list_or_one_position() {
    for (text, extent) in [
        ("1212\n1221\n2121\n", Extent::Lines),
        ("1 2 3 4 5 6 7\n", Extent::Undecided),
        ("1. d1 d2\n", Extent::Undecided),
        ("1. d1 d2\n2. e1\n", Extent::Spread),
        ("0 0 0 0\n0 0 0 0\n0 1 0 0\n", Extent::Spread),
        ("{\n\"moves\": [],\n", Extent::Spread),
    ] {
        assert_eq!(Reader::new().extent(text), extent, "{text}");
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
            "\"columns\" is 8, but another field says 9",
        );
        refused(r#"{"board":["....","....",".x.."],"cols":7}"#, "\"board\" is 4x3, but");
    }

    #[test]
    fn a_field_that_is_not_read_is_reported_if_it_says_otherwise() {
        let moves = |field| format!(r#"{{"moves":[4,4],{field}}}"#);
        let board = |field| format!(r#"{{"board":{},{field}}}"#, json!(ROWS));
        for text in [
            moves(r#""game":{"cols":9}"#),
            moves(r#""size":[9,7]"#),
            moves(r#""k":5"#),
            moves(r#""note":"connect 5""#),
            moves(r#""fen":"7/7/7/7/7/3r3 y""#),
            moves(r#""zeroIndexed":true"#),
            moves(r#""n":5"#),
            moves(r#""indexing":0"#),
            moves(r#""indexing":"0-based""#),
            moves(r#""opening":"53""#),
            moves(r#""config":{"base":0}"#),
            moves(r#""meta":{"earlier":[{"moves":[5]}]}"#),
            board(r#""turn":2"#),
            board(r#""history":[4,4,5]"#),
            board(r#""legend":{"x":"yellow"}"#),
            board(r#""player":2"#),
            board(r#""first":"yellow""#),
        ] {
            assert_eq!(warnings(&text).len(), 1, "{text}");
        }
        for text in [
            moves(r#""game":{"cols":7},"size":[6,7],"window":{"width":640}"#),
            moves(r#""fen":"7/7/7/7/3y3/3r3 r","zero_based":false"#),
            moves(r#""gameId":3,"score":2,"elo":1500,"p":0.5,"date":"2026-03-04","rated":true"#),
            board(r#""step":6,"remainingOverageTime":12,"configuration":{"actTimeout":2}"#),
            board(r#""player":1"#),
        ] {
            assert_eq!(warnings(&text), [], "{text}");
        }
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
            "\"current_player: o\"",
        );
    }
}
