//! Every form reads back, and no text makes a reader panic.

use c4_core::notation::{self, Form, Numbering, Reader};
use c4_core::{Game, Position, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generate::{config, game, game_with_start};

/// Pieces that mean something to one reader or another.
const PIECES: &[&str] = &[
    "0",
    "4",
    "21",
    "99999999999999999999999",
    "x",
    "o",
    "b",
    ".",
    "…",
    "🔴",
    "é",
    "|",
    "/",
    ",",
    " ",
    "\n",
    "\r",
    "#",
    "\"",
    "'",
    "{",
    "}",
    "[",
    "]",
    ":",
    "-",
    "\u{1b}",
    "\u{9b}",
    "\u{feff}",
    " then ",
    "?pos=",
    "Column 1:",
    "red",
    "moves:",
    "d1",
    "1.",
    "_",
    "⚫",
    "0 0 0",
    "(",
    ")",
    "3x3 connect 3",
    "\"board\":",
    "\"start\":",
    "\"moves\":",
];

fn every_form(game: &Game) -> Vec<String> {
    let position = game.position();
    let mut forms = vec![
        game.to_string(),
        position.to_string(),
        notation::emoji(position),
        notation::words(position),
        notation::uci(position),
        notation::fen(position),
        notation::kaggle(position),
        notation::link(game).unwrap_or_default(),
    ];
    #[cfg(feature = "serde")]
    forms.push(serde_json::to_string(game).unwrap());
    forms.retain(|form| !form.is_empty());
    forms
}

/// Reads `text`, which may be anything: an error must be safe to print, and a game must be sound.
fn survives(reader: &Reader, text: &str) -> Result<(), TestCaseError> {
    let _ = (Form::of(text), reader.spans_lines(text), text.parse::<Rules>());
    match reader.read(text) {
        Ok(game) => prop_assert_eq!(game.to_string().parse(), Ok(game)),
        Err(error) => prop_assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn move_lists_and_links_read_back(game in game()) {
        for numbering in [Numbering::FromOne, Numbering::FromZero] {
            let reader = Reader::new().with_rules(game.rules()).with_numbering(numbering);
            prop_assert_eq!(&reader.read(&numbering.move_list(game.rules(), game.moves()))?, &game);
        }
        if let Some(link) = notation::link(&game) {
            prop_assert_eq!(link.parse::<Game>()?, game);
        }
    }

    #[test]
    fn boards_read_back(game in game()) {
        let position = game.position();
        for text in [position.to_string(), notation::emoji(position), notation::words(position), notation::fen(position)] {
            prop_assert_eq!(&text.parse::<Position>()?, position);
        }
        prop_assert_eq!(&Numbering::FromZero.words(position).parse::<Position>()?, position);
        let row = Reader::new().with_rules(game.rules()).read(&notation::uci(position))?;
        prop_assert_eq!(row.position(), position);
    }

    #[test]
    fn games_and_rules_read_back(game in game_with_start()) {
        prop_assert_eq!(game.rules().to_string().parse(), Ok(game.rules()));
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn no_damage_to_a_form_panics(
        game in game_with_start(),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, prop::sample::select(PIECES)), 1..4),
    ) {
        for form in every_form(&game) {
            let mut text: Vec<char> = form.chars().collect();
            for (at, cut, piece) in &edits {
                let at = at.index(text.len());
                text.splice(at..text.len().min(at + cut), piece.chars());
            }
            survives(&Reader::new().with_rules(game.rules()), &String::from_iter(text))?;
        }
    }
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn no_text_panics(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..16),
        noise in prop::collection::vec(any::<char>(), 0..16),
        cols in prop_oneof![Just(7), Just(12), any::<usize>()],
    ) {
        survives(&Reader::new().with_cols(cols), &pieces.concat())?;
        survives(&Reader::new(), &String::from_iter(noise))?;
    }
}
