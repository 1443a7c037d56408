//! What the fuzz targets share. Without the feature `targets`, the package is empty.
#![cfg(feature = "targets")]

use std::fmt::Display;

use c4_core::notation::{Form, Layout, Numbering, Reader};

/// A reader, and the text for it.
///
/// A first byte that cannot begin UTF-8 stands for flags, so that any plain file is a seed.
pub fn reader_and_text(data: &[u8]) -> (Reader, &[u8]) {
    let [flags @ 0x80..0xc0, text @ ..] = data else { return (Reader::new(), data) };
    let reader = match flags & 7 {
        0 => Reader::new(),
        1 => Reader::new().with_cols(3).with_rows(3).with_connect(3),
        2 => Reader::new().with_cols(4).with_rows(3),
        3 => Reader::new().with_cols(12),
        4 => Reader::new().with_cols(20).with_rows(20).with_connect(10),
        5 => Reader::new().with_connect(3),
        6 => Reader::new().with_rows(0),
        _ => Reader::new().with_cols(usize::MAX),
    };
    let reader = match flags >> 3 & 7 {
        0 => reader,
        1 => reader.with_numbering(Numbering::FromZero),
        2 => reader.with_form(Form::Picture),
        3 => reader.with_first("yellow"),
        4 => reader.with_first("blue"),
        5 => reader.with_layout(Layout::TopDown),
        6 => reader.with_layout(Layout::BottomUp),
        _ => reader.with_layout(Layout::Columns),
    };
    (reader, text)
}

/// Checks that `message` is one line, with nothing in it that a terminal would obey.
#[track_caller]
pub fn assert_printable(message: impl Display) {
    let message = message.to_string();
    assert!(!message.contains(char::is_control), "{message:?} has a control character");
}
