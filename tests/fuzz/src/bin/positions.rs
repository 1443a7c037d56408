//! Any text is refused in printable words, or is a game that reads back from every written form.
#![no_main]

use c4_core::notation::{self, Reader};
use c4_core::{Game, Position};
use c4_fuzz::{assert_printable, reader_and_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (reader, text) = reader_and_text(data);
    let text = String::from_utf8_lossy(text);
    let _ = (reader.form(&text), reader.spans_lines(&text));
    match reader.read(&text) {
        // One form for each text keeps the time for reading new ones.
        Ok(game) => assert_reads_back(&game, text.len()),
        Err(error) => assert_printable(error),
    }
});

fn assert_reads_back(game: &Game, choice: usize) {
    assert_eq!(game.to_string().parse().as_ref(), Ok(game));

    let (position, plain) = (game.position(), Reader::new());
    let (text, reader) = match choice % 7 {
        0 => (position.to_string(), plain),
        1 => (notation::emoji(position), plain),
        2 => (notation::words(position), plain),
        3 => (notation::fen(position), plain),
        4 => (notation::kaggle(position), plain),
        5 => (serde_json::to_string(game).unwrap(), plain),
        _ => (notation::uci(position), plain.with_rules(game.rules())),
    };
    let read: Result<Position, _> = reader.read(&text).map(|game| game.position().clone());
    assert_eq!(read.as_ref(), Ok(position), "{text}");
}
