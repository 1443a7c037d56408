//! A list or a table gives printable messages and places in order, however its bytes arrive.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../../../crates/c4-cli/src/input/mod.rs"]
mod input;

use std::io::{Cursor, Read};

use c4_fuzz::{assert_printable, reader_and_text};
use c4_play::text::Lines;

use crate::input::{Claims, Item, List, Options, Place};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (reader, text) = reader_and_text(data);
    let mut options = Options { reader, ..Options::default() };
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

fn check_as_one_game(text: &str, options: &Options) {
    if let Err(error) = input::parse(text, options) {
        assert_printable(format_args!("{error:#}"));
    }
}

fn check_as_list(text: &[u8], options: Options) {
    let has_scores = options.claims != Claims::None;
    let mut last_line = 0;
    for item in List::new(Lines::new(Cursor::new(text.to_vec())), options) {
        match item {
            Ok(Item::Entry(entry)) => {
                if let Place::Line(line) = entry.place {
                    assert!(line > last_line, "line {line} comes after line {last_line}");
                    last_line = line;
                }
                match entry.listed {
                    Ok(listed) => assert_eq!(!listed.claimed.is_empty(), has_scores),
                    Err(error) => assert_printable(error),
                }
            }
            Ok(Item::Skipped(_) | Item::Header(_)) => {}
            Err(error) => assert_printable(format_args!("{error:#}")),
        }
    }
}
