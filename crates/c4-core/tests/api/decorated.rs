//! The reader's one rule: whatever surrounds a position, it is read as itself or refused.

use c4_core::notation::{self, Layout, Reader};
use c4_core::{Game, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::generate::{config, game};

/// None is a position itself, which would be a second one and no decoration.
const TITLES: &[&str] = &[
    "Puzzle 12",
    "My 2 best games",
    "Please remove this line",
    "Thinking ... done",
    "Game by Rory",
    "X = red, O = yellow, . = empty",
    "# a comment",
    "----------",
    "__________",
    "2026-03-14",
    "12/25/2026",
    "id,moves",
    "```",
    "",
];
const NOTES: &[&str] = &[
    "<- here",
    "discs so far: 5",
    "x",
    "o is next",
    "finished: 0",
    "1 threat",
    "... hmm",
    "row 3",
    "move 5/42",
    "(best)",
    "a",
    "# noted",
];
const GAPS: &[&str] = &["   ", "\t", " ", " | "];

#[derive(Clone, Debug)]
enum Decoration {
    Above(&'static str),
    Below(&'static str),
    Left(Index, &'static str, &'static str),
    Right(Index, &'static str, &'static str),
}

fn decoration() -> impl Strategy<Value = Decoration> {
    let beside = || (any::<Index>(), select(NOTES), select(GAPS));
    prop_oneof![
        select(TITLES).prop_map(Decoration::Above),
        select(TITLES).prop_map(Decoration::Below),
        beside().prop_map(|(line, note, gap)| Decoration::Left(line, note, gap)),
        beside().prop_map(|(line, note, gap)| Decoration::Right(line, note, gap)),
    ]
}

/// `game` in every form, without its rules.
fn forms(game: &Game) -> Vec<Vec<String>> {
    let position = game.position();
    let drawn = |symbols: [&str; 3], between: &str| -> Vec<String> {
        let symbol = |cell| symbols[".xo".find(cell).unwrap()];
        let row = |row: &String| row.chars().map(symbol).collect::<Vec<_>>().join(between);
        notation::board_rows(position).iter().map(row).collect()
    };
    let framed = |rows: Vec<String>, [left, right]: [&str; 2]| -> Vec<String> {
        rows.iter().map(|row| format!("{left}{row}{right}")).collect()
    };
    let square = |(column, after): (&c4_core::Column, Position)| {
        format!("{}{}", char::from(b'a' + column.index() as u8), after.height(*column))
    };
    let squares: Vec<_> = game.moves().iter().zip(game.positions().skip(1)).map(square).collect();
    let pair = |(pair, number): (&[String], usize)| format!("{number}. {}", pair.join(" "));
    let last_line = |text: String| vec![text.lines().last().unwrap().to_owned()];
    vec![
        drawn([".", "x", "o"], ""),
        drawn([".", "X", "O"], " "),
        drawn(["_", "X", "O"], "  "),
        drawn(["⬛", "🔴", "🟡"], ""),
        drawn(["-", "X", "O"], " "),
        drawn(["w", "R", "Y"], ","),
        framed(drawn([" ", "R", "Y"], " | "), ["| ", " |"]),
        drawn(["0", "1", "2"], " "),
        drawn(["0", "1", "2"], ""),
        framed(drawn(["0", "1", "-1"], ", "), ["[", "]"]),
        framed(vec![drawn(["0", "1", "2"], ",").join(",")], ["[", "]"]),
        last_line(notation::fen(position)),
        vec![notation::uci(position)],
        vec![notation::move_list(game.rules(), game.moves())],
        squares.chunks(2).zip(1..).map(pair).collect(),
    ]
}

fn decorate(mut lines: Vec<String>, decorations: &[Decoration]) -> String {
    let (mut above, mut below) = (Vec::new(), Vec::new());
    for decoration in decorations {
        match decoration {
            Decoration::Above(title) => above.push((*title).to_owned()),
            Decoration::Below(title) => below.push((*title).to_owned()),
            // To put a comment in front of a row is to take the row away.
            Decoration::Left(_, note, _) if note.starts_with('#') => {}
            Decoration::Left(at, note, gap) => {
                at.get_mut(&mut lines).insert_str(0, &[*note, gap].concat());
            }
            Decoration::Right(at, note, gap) => at.get_mut(&mut lines).extend([*gap, note]),
        }
    }
    [above, lines, below].concat().join("\n")
}

fn played_game() -> impl Strategy<Value = Game> {
    game().prop_filter("it has moves", |game| game.moves().len() >= 3)
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_decorated_position_is_itself_or_an_error(
        game in played_game(),
        decorations in prop::collection::vec(decoration(), 1..4),
        title in select(&["", "# ", "Puzzles for "][..]),
    ) {
        for form in forms(&game) {
            let text = format!("{title}{}\n{}", game.rules(), decorate(form, &decorations));
            if let Ok(read) = text.parse::<Position>() {
                prop_assert_eq!(&read, game.position(), "{}", text);
            }
        }
    }

    #[test]
    fn every_form_reads_under_a_title_with_its_rules(game in played_game()) {
        // A full board of 1s and 2s looks like a list of games.
        prop_assume!(game.position().ply() < game.rules().cells());
        let reader = Reader::new().with_layout(Layout::TopDown);
        for form in forms(&game) {
            let text = format!("{}\nPuzzle 12\n{}", game.rules(), form.join("\n"));
            let read = reader.read(&text).map(|read| read.position().clone());
            prop_assert_eq!(read.as_ref(), Ok(game.position()), "{}", text);
        }
    }
}
