//! Kaggle observations and the serde forms.

use c4_core::notation::{self, Reader};
use c4_core::{Cell, Column, Game, Position, Rules};
use proptest::prelude::*;

use crate::generate::{config, game_with_start};
use crate::notation::refused;

/// `4453`, top row first.
fn board() -> String {
    format!("[{}0,0,0,2,0,0,0, 0,0,2,1,1,0,0]", "0,".repeat(28))
}

#[test]
fn observations_read_as_kaggle_and_python_print_them() {
    let board = board();
    for text in [
        format!(r#"{{"board":{board},"mark":1}}"#),
        format!(r#"{{"step":4,"note":"n #1","version":"1.0","board":{board}}}"#),
        format!("{{'remainingOverageTime': 60, 'board': {board}, 'mark': 1}}"),
        format!(
            "Episode 7\r\n{{\r\n # turn 5\r\n \"board\": {}\r\n}}\r\n",
            board.replace('1', "1.0")
        ),
    ] {
        assert_eq!(text.parse::<Position>(), "4453".parse(), "{text}");
    }
}

#[test]
fn an_observation_is_sized_by_its_fields_and_else_by_the_reader() {
    let reader = Reader::new().with_default_rules(Rules::new(4, 3, 3).unwrap());
    let rules = |fields| {
        let text = format!(r#"{{"board":[0,0,0,0,0,0,0,0,0,0,0,0]{fields}}}"#);
        reader.read(&text).unwrap().rules().to_string()
    };
    assert_eq!(rules(""), "4x3 connect 3");
    assert_eq!(rules(r#","columns":3,"rows":4,"inarow":4"#), "3x4 connect 4");
}

#[test]
fn bad_json_names_the_cause() {
    let board = board();
    refused(&format!(r#"{{"board":{board},"mark":2}}"#), "\"mark: 2\" does not fit the discs");
    refused(&format!(r#"{{"board":{board},"rows":2}}"#), "in \"board\", a board has 3 to 20 rows");
    refused(
        &format!(r#"{{"board":{}}}"#, board.replacen('2', "3", 1)),
        "in \"board\", a board has three symbols",
    );
    refused(r#"{"board":[0,1]}"#, "in \"board\", there are 2 cells, but a 7x6 board has 42");
    refused("title\n{\n\"board\": oops}", "line 3: the JSON is not valid");
    refused("{}", "the JSON object has neither");
    refused("{\"moves\":[]}\n{\"moves\":[]}", "line 2: there is more than one position");
    refused(r#"{"moves":[4,0]}"#, "move 2: there is no column 0");
    refused(&format!("{{\"a\":{}", "[".repeat(100_000)), "the JSON is not valid");
}

#[test]
fn the_serde_forms_are_fixed() {
    let game: Game = "4x3 connect 3: ..../..../.x.. then 2".parse().unwrap();
    let json = serde_json::json!([game, game.position(), game.last_cell(), game.status()]);
    let expected = serde_json::json!([
        {"cols": 4, "rows": 3, "connect": 3, "start": ["....", "....", ".x.."], "moves": [2]},
        {"cols": 4, "rows": 3, "connect": 3, "board": ["....", ".o..", ".x.."]},
        [2, 2],
        {"playing": "red"},
    ]);
    assert_eq!(json, expected);
}

#[test]
fn deserializing_validates() {
    fn error<T: serde::de::DeserializeOwned + std::fmt::Debug>(json: &str, expected: &str) {
        let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    error::<Column>("0", "no column 0");
    error::<Cell>("[1,21]", "no row 21");
    error::<Rules>(r#"{"cols":3,"rows":3,"connect":4}"#, "does not fit");
    error::<Game>(
        r#"{"cols":3,"rows":3,"connect":3,"moves":[1,1,1,1]}"#,
        "move 4: column 1 is full",
    );
    error::<Position>(r#"{"cols":3,"rows":3,"connect":3,"board":["x..","...","..."]}"#, "floats");
    error::<Position>(
        r#"{"cols":4,"rows":3,"connect":3,"board":["...","...","..."]}"#,
        "must be 3 rows of 4",
    );
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn json_reads_back(game in game_with_start()) {
        let position = game.position();
        prop_assert_eq!(&notation::kaggle(position).parse::<Position>()?, position);
        let json = serde_json::to_string_pretty(&game)?;
        prop_assert_eq!(&serde_json::from_str::<Game>(&json)?, &game);
        prop_assert_eq!(&json.parse::<Game>()?, &game);
        let json = serde_json::to_string(position)?;
        prop_assert_eq!(&serde_json::from_str::<Position>(&json)?, position);
        prop_assert_eq!(&json.parse::<Position>()?, position);
    }
}
