//! Other columns never change a row's position, and long input is read in one pass.

use c4_core::notation;
use c4_core::{Game, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::opening::{Opening, Patience};
use super::*;

const NAMES: &[&str] = &[
    "id",
    "",
    "score",
    "note",
    "game",
    "best moves",
    "move count",
    "player",
    "winner",
    "date",
    "elo",
];
/// Many would be legal moves, alone or joined to the position.
const CELLS: &[&str] =
    &["1", "4", "12", "4453", "4,4", "-2.0", "", "DD", "#3", "a; b", "say \"4\"", "two\nlines"];

/// `game` in each way that a table may hold it, as names with their cells.
fn forms(game: &Game) -> [Vec<(String, String)>; 5] {
    let moves: Vec<_> = game.moves().iter().map(|column| column.number().to_string()).collect();
    let numbered = |stem: &str, cells: Vec<String>| {
        cells.into_iter().zip(1..).map(|(cell, number)| (format!("{stem}{number}"), cell)).collect()
    };
    let rows = notation::board_rows(game.position()).concat();
    let cells = rows.chars().map(|cell| ".xo".find(cell).unwrap().to_string()).collect();
    [
        vec![("moves".into(), moves.concat())],
        vec![("moves".into(), moves.join(","))],
        vec![("fen".into(), notation::fen(game.position()))],
        numbered("move", moves),
        numbered("pos_", cells),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_row_with_extra_columns_is_its_position_or_an_error(
        picks in prop::collection::vec(any::<Index>(), 2..30),
        // `moves,` is also how a spreadsheet pads a title above moves in cells of their own.
        names in subsequence(NAMES, 1..4).prop_filter("one has a name", |names| names != &[""]),
        extras in prop::collection::vec((any::<Index>(), select(CELLS)), 3),
        delimiter in select(&b",;\t"[..]),
        title in select(&["", "Puzzle 12\n", "# a comment\n"][..]),
    ) {
        let mut game = Game::new(Rules::STANDARD);
        for pick in picks {
            let legal: Vec<_> = game.position().legal_columns().iter().collect();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        let mut read = 0;
        for mut columns in forms(&game) {
            for (&name, &(at, cell)) in names.iter().zip(&extras) {
                columns.insert(at.index(columns.len() + 1), (name.into(), cell.into()));
            }
            let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::from(title));
            writer.write_record(columns.iter().map(|(name, _)| name)).unwrap();
            writer.write_record(columns.iter().map(|(_, cell)| cell)).unwrap();
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();

            let listed = List::of_text(&text, ListOptions::default()).filter_map(|item| match item {
                Ok(Item::Entry(entry)) => Some(entry.listed.ok()?.game),
                _ => None,
            });
            let alone = parse_game(&text, &Reader::new(), None).map(|given| given.saved.game);
            for found in listed.chain(alone) {
                prop_assert_eq!(found.position(), game.position(), "{}", text);
                read += 1;
            }
        }
        prop_assert!(read > 0, "every form was refused");
    }
}

/// These would take minutes if each line had the lines before it read again.
#[test]
fn many_short_lines_are_each_read_once() {
    let breaks = text::MAX_LINE / 4;
    let table = format!("note,moves\n\"a{}\",44", "\"\"\n".repeat(breaks));
    let given = parse_game(&table, &Reader::new(), None).unwrap();
    assert_eq!(given.saved.game.to_string(), "44");

    let blanks = text::Lines::new(std::io::Cursor::new("\n".repeat(text::MAX_LINE)));
    let mut pipe = Opening::new(blanks, Reader::new(), None, Patience::Pipe);
    assert_eq!(std::iter::from_fn(|| pipe.next().unwrap()).count(), text::MAX_LINE);
}
