//! Text as people bring it.

use c4_core::notation::{self, Numbering, ParseErrorKind, Reader};
use c4_core::{Game, Position};

const PICTURE: &str = ".......\n.......\n.......\n.......\n...o...\n..oxx..";

#[track_caller]
fn reads_as_4453(text: &str) {
    assert_eq!(text.parse::<Position>(), "4453".parse(), "{text}");
}

#[track_caller]
pub(crate) fn refused(text: &str, message: &str) {
    let error = text.parse::<Game>().unwrap_err().to_string();
    assert!(error.starts_with(message), "{text:?} gave: {error}");
}

#[test]
fn move_lists_read_however_they_are_typed() {
    for text in [
        "4,4,5,3",
        "4 4 5 3",
        "4; 4; 5; 3;",
        "4\t4\t5\t3\t",
        "4453,",
        " 4453 ",
        "\"4453\"",
        "'4453",
        "“4453”",
        "\"4\",\"4\",\"5\",\"3\"",
        "[4, 4, 5, 3]",
        "4\u{a0}4\u{a0}5\u{a0}3",
        "Moves: 4453",
        "[\n4,\n4,\n5,\n3\n]\n",
        "\u{feff}4453\r\n",
        "# a game\n\n4453 # even\n\n",
        "My 2 best games\r=====\r4453",
        "moves\n4453\n,,,\n",
        "7x6 openings\n4453",
        "************************\n4453",
        "https://connect4.gamesolver.org/?pos=4453",
        "<connect4.gamesolver.org/en/?a=1&pos=4453&b=2#top>",
    ] {
        assert_eq!(text.parse::<Game>().map(|game| game.to_string()), Ok("4453".into()), "{text}");
    }
}

#[test]
fn nothing_is_the_empty_board() {
    for text in ["", "\"\"", " \n", "# none", "https://connect4.gamesolver.org/?pos="] {
        assert_eq!(text.parse(), Ok(Game::default()), "{text}");
    }
}

#[test]
fn a_bad_move_list_names_the_line_and_the_move() {
    refused("448", "move 3: there is no column 8: the columns are 1 to 7");
    refused("# title\n4444444\n", "line 2, move 7: column 4 is full");
    refused("4\n4\n5\n3\n", "line 2: there is more than one position");
    refused("11223345", "move 8: the game is already over");
    refused("44444440", "move 8: there is no column 0");
    refused("44?3", "move 3: \"?\" is not a column");
    refused("4 -1", "move 2: \"-1\" is not a column");
    refused(",4,5", "ambiguous");
    refused("4,,5", "ambiguous");
    refused("4453 2", "ambiguous");
    refused("help", "\"help\" is not a position");
    refused("44\n45\n", "line 2: there is more than one position");
    refused("44\u{1b}[2J", "there is a control character, U+001B");
}

#[test]
fn digits_never_run_together_on_a_wide_board() {
    let reader = Reader::new().with_cols(12);
    assert_eq!(reader.read("12").unwrap().moves()[0].number(), 12);
    assert_eq!(reader.read("4453").unwrap_err().kind(), ParseErrorKind::NoSuchColumn);
}

#[test]
fn zero_based_lists_get_messages_in_their_own_terms() {
    let reader = Reader::new().with_numbering(Numbering::FromZero);
    assert_eq!(reader.read("3342"), "4453".parse());
    assert_eq!(reader.read("?pos=4453"), "4453".parse());
    let error = |text| reader.read(text).unwrap_err().to_string();
    assert_eq!(error("07"), "move 2: there is no column 7: the columns are 0 to 6");
    assert_eq!(error("0000000"), "move 7: column 0 is full");
}

#[test]
fn pictures_read_in_any_dress() {
    let dressed = |row: fn(&str) -> String| PICTURE.lines().map(row).collect::<Vec<_>>().join("\n");
    let spaced = dressed(|row| row.chars().flat_map(|c| [c, ' ']).collect());
    let grid =
        dressed(|row| format!("+-+-+-+-+-+-+-+\n{}", row.replace('.', " ").replace("", "|")));
    let numbered: String =
        PICTURE.lines().zip((1..=6).rev()).map(|(row, n)| format!("{n} │{row}│\n")).collect();
    for text in [
        PICTURE.to_uppercase(),
        PICTURE.replace('x', "R").replace('o', "y"),
        PICTURE.replace('x', "🔴").replace('o', "🟡").replace('.', "⚪\u{fe0f}"),
        PICTURE.replace("...", "…"),
        PICTURE.replace('\n', "/"),
        PICTURE.replace('\n', " \r\n\r\n"),
        format!("Puzzle 3\n1 2 3 4 5 6 7\n{spaced}\n-------------\nRed to move."),
        format!("```\n{PICTURE}\n1234567\n```"),
        format!("  ┌───────┐\n{numbered}  └───────┘\n   abcdefg"),
        dressed(|row| row.replace("", ",")),
        grid,
    ] {
        reads_as_4453(&text);
    }
}

#[test]
fn a_picture_gives_the_size_and_a_caption_the_line() {
    let picture = "......\n......\n..x...";
    let rules = |text: &str| text.parse::<Game>().unwrap().rules().to_string();
    assert_eq!(rules(picture), "6x3 connect 4");
    assert_eq!(rules(&format!("6x3 connect 5\n{picture}")), "6x3 connect 5");
}

#[test]
fn a_board_that_may_lack_a_row_or_a_column_needs_its_size_said() {
    let (low, narrow) = (&PICTURE[8..], PICTURE.replace("\n.", "\n")[1..].to_owned());
    refused(low, "the board has 5 rows, where 6 are expected");
    refused(&narrow, "the board has 6 columns, where 7 are expected");
    refused(&(".......\n".repeat(6) + PICTURE), "the board has 12 rows");
    assert_eq!(Reader::new().with_rows(5).read(low).unwrap().rules().rows(), 5);
    assert_eq!(format!("7x5\n{low}").parse::<Game>().unwrap().rules().rows(), 5);
}

#[test]
fn a_damaged_row_never_passes_for_a_title() {
    let with_top = |row: &str| format!("{row}\n{}", &PICTURE[8..]);
    refused(&with_top("...z..."), "a board has three symbols, not \".\", \"z\", \"o\", \"x\"");
    refused(&with_top("......"), "line 2: a row of 7 cells stands under a row of 6");
    refused(&with_top(".......   <- here"), "line 2: a row of 7 cells");
    refused(&PICTURE.replacen("\n...o", "\nwait\n...o", 1), "line 5: a row of 4 cells");
}

#[test]
fn a_data_set_row_runs_up_each_column() {
    let row = "b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b";
    assert_eq!(notation::uci(&"4453".parse().unwrap()), row);
    for text in [
        format!("{row},loss"),
        format!("{row},\"won 1/2\",7"),
        format!("a1,a2,a3,class\n{row};-1;"),
        row.replace(',', "").to_uppercase(),
    ] {
        reads_as_4453(&text);
    }
    refused(&row[2..], "in the data set row, there are 41 cells, but a 7x6 board has 42");
}

#[test]
fn text_beyond_the_limit_is_refused() {
    assert_eq!(" ".repeat(Reader::MAX_LEN).parse(), Ok(Game::default()));
    refused(&" ".repeat(Reader::MAX_LEN + 1), "the text is longer than 1 MiB");
}

/// These would take minutes if each piece were compared with all the others.
#[test]
fn long_text_is_read_in_one_pass() {
    let many = |piece: &str| piece.repeat(Reader::MAX_LEN / 16 / piece.len());
    assert_eq!((many("5x4 ") + "\n33").parse(), "5x4 connect 4: 33".parse::<Game>());
    let fault = |text: String| text.parse::<Game>().unwrap_err().to_string();
    assert!(fault(many("x") + " q " + &many("x  x x ")).contains("cells, but a 7x6 board"));
    assert!(fault(many("moves\n") + &many("4,")).contains("cells, but a 7x6 board"));
    assert!(fault(many("[\n")).contains("cut short"));
}

#[test]
fn a_hash_in_a_string_starts_no_comment() {
    for line in [r#"["a\" #1"]"#, r#"["a\\", "b #1"]"#] {
        assert_eq!(notation::strip_comment(&format!("{line} # two")), line);
    }
}

#[test]
fn only_a_standard_game_has_a_link() {
    let link = |text: &str| notation::link(&text.parse().unwrap());
    assert_eq!(link("4453").unwrap(), "https://connect4.gamesolver.org/?pos=4453");
    assert_eq!((link("8x6 connect 4: 4"), link(PICTURE)), (None, None));
}

#[test]
fn rules_that_are_not_allowed_are_refused_and_not_taken_for_a_title() {
    for (text, message) in [
        ("30x7 connect 5\n556", "a board has 3 to 20 columns, not 30"),
        ("30x7 connect 5: 556", "a board has 3 to 20 columns, not 30"),
        ("3x3 connect 4\n...\n...\n.x.", "a line of 4 does not fit on a 3x3 board"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_zero_in_a_link_does_not_suggest_another_numbering() {
    let error = "https://connect4.gamesolver.org/?pos=403".parse::<Game>().unwrap_err();
    assert_eq!(error.kind(), ParseErrorKind::Syntax);
    assert_eq!(error.to_string(), "a link counts from 1, and has no column 0");
}
