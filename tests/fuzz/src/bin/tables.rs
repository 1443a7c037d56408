//! A list or a table gives printable messages and places in order, however its bytes arrive.
#![no_main]

use std::io::{Cursor, Read};

use c4_fuzz::{assert_printable, reader_and_text};
use c4_play::input::{self, Claims, Item, List, ListOptions, Place};
use c4_play::text::Lines;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (reader, text) = reader_and_text(data);
    let mut options = ListOptions { reader, ..ListOptions::default() };
    // A last byte that is no text stands for the flags of a list.
    let text = match text {
        [text @ .., flag @ 0xfc..=0xff] => {
            match flag {
                0xfc => options.claims = Claims::One,
                0xfd => options.claims = Claims::EachColumn,
                0xfe => options.column = Some("game".to_owned()),
                _ => options.line_by_line = true,
            }
            text
        }
        _ => text,
    };
    assert_split_changes_no_line(text);
    check_as_one_game(&String::from_utf8_lossy(text), &options);
    check_as_list(text, options);
});

fn assert_split_changes_no_line(text: &[u8]) {
    let read = |lines: Lines| lines.map(Result::ok).collect::<Vec<_>>();
    let (head, tail) = text.split_at(text.len() / 2);
    let in_pieces = Lines::new(Cursor::new(head.to_vec()).chain(Cursor::new(tail.to_vec())));
    assert_eq!(read(in_pieces), read(Lines::new(Cursor::new(text.to_vec()))));
}

fn check_as_one_game(text: &str, options: &ListOptions) {
    match input::parse_game(text, &options.reader, options.column.as_deref()) {
        Ok(given) => given.warnings.iter().for_each(assert_printable),
        Err(error) => assert_printable(error),
    }
}

fn check_as_list(text: &[u8], options: ListOptions) {
    let has_scores = options.claims != Claims::None;
    let mut last_line = 0;
    for item in List::of_file(Lines::new(Cursor::new(text.to_vec())), options) {
        match item {
            Ok(Item::Entry(entry)) => {
                if let Place::Line(line) = entry.place {
                    assert!(line > last_line, "line {line} comes after line {last_line}");
                    last_line = line;
                }
                match entry.listed {
                    Ok(listed) => {
                        listed.warnings.iter().for_each(assert_printable);
                        assert_eq!(!listed.claimed.is_empty(), has_scores);
                    }
                    Err(error) => assert_printable(error),
                }
            }
            Ok(Item::Warning(warning)) => assert_printable(warning),
            Ok(Item::Skipped(..) | Item::Header { .. }) => {}
            Err(error) => assert_printable(error),
        }
    }
}
