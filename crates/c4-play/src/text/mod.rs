//! Files and standard input as people bring them: in any common encoding, and of any size.

mod lines;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use c4_core::notation::Reader;
use c4_online::steers_text;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub use lines::{LineError, Lines};

/// The largest file that holds one position or one save, in bytes.
pub const MAX_FILE: usize = Reader::MAX_LEN;
/// The longest line in a stream of positions or commands, in bytes.
pub const MAX_LINE: usize = 64 << 10;

/// Why the text of a file cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is larger than so many bytes.
    #[error("it is larger than {} MiB, the limit for such a file", .0 >> 20)]
    TooLarge(usize),
}

/// Whether `path` is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call the file at `path` in a message.
pub fn file_name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// Opens a file, or standard input for `-`.
///
/// # Errors
///
/// If the file cannot be opened.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_stdin(path) { Ok(Box::new(io::stdin())) } else { Ok(Box::new(File::open(path)?)) }
}

/// The text of a file, or of standard input for `-`, without its byte order mark.
///
/// Bytes that are not text become U+FFFD, so they do no harm in a comment and are refused in data.
///
/// # Errors
///
/// If the file cannot be read, or is larger than [`MAX_FILE`].
pub fn read(path: &Path) -> Result<String, TextError> {
    read_at_most(path, MAX_FILE)
}

/// Like [`read`], for a stream that is open.
///
/// # Errors
///
/// If it cannot be read, or is larger than [`MAX_FILE`].
pub fn read_from(source: impl Read + Send + 'static) -> Result<String, TextError> {
    read_limited(decode(source)?, MAX_FILE)
}

pub(crate) fn read_at_most(path: &Path, limit: usize) -> Result<String, TextError> {
    read_limited(decode(open(path)?)?, limit)
}

fn read_limited(text: impl Read, limit: usize) -> Result<String, TextError> {
    let mut bytes = Vec::new();
    text.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(TextError::TooLarge(limit));
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// Turns UTF-16 into UTF-8, and passes anything else through.
///
/// The decoder is told the encoding for two reasons. Left to itself it waits for three bytes, which
/// a caller who has sent `4` and Enter never sends; and it knows UTF-16 only by a byte order mark.
fn decode(source: impl Read + Send + 'static) -> io::Result<Box<dyn BufRead + Send>> {
    let mut source = BufReader::new(source);
    let wanted = match source.fill_buf()? {
        [] => return Ok(Box::new(io::empty())),
        [b'\n' | b'\r'] => 1,
        _ => 2,
    };
    let mut start = Vec::new();
    source.by_ref().take(wanted).read_to_end(&mut start)?;
    let encoding = match start[..] {
        [0xff, 0xfe] | [1..0x80, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..0x80] => Some(UTF_16BE),
        _ => None,
    };
    let source = io::Cursor::new(start).chain(source);
    if encoding.is_none() {
        return Ok(Box::new(source));
    }
    Ok(Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(source))))
}

/// `text` with its control characters and changes of direction escaped, so that it is safe on a
/// terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_text(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `text` as a message quotes it: cut off after `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_printable_steers_a_terminal() {
        assert_eq!(printable("a\u{1b}[2J\u{202e}b\u{2067}\n"), r"a\u{1b}[2J\u{202e}b\u{2067}\n");
        assert_eq!(printable("שלום 🔴"), "שלום 🔴");
    }
}
