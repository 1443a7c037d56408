//! Files and standard input as people bring them: in any common encoding, and of any size.

mod error;
mod lines;
mod list;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use c4_core::Game;
use c4_core::notation::{Reader, strip_comment};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::store;

pub use error::InputError;
pub use lines::{LineError, Lines};
pub use list::{Item, List};

/// The largest file that holds one position or one save, in bytes.
pub const MAX_FILE: usize = Reader::MAX_LEN;
/// The longest line in a stream of positions or commands, in bytes.
pub const MAX_LINE: usize = 64 << 10;

/// Whether `path` is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`.
///
/// # Errors
///
/// If the file cannot be opened.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, InputError> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| InputError::from(error).in_file(path))?))
}

/// The text of a file, or of standard input for `-`, without its byte order mark.
///
/// Bytes that are not text become U+FFFD, so they do no harm in a comment and are refused in data.
///
/// # Errors
///
/// If the file cannot be read, or is larger than [`MAX_FILE`].
pub fn read_text(path: &Path) -> Result<String, InputError> {
    let source = open(path)?;
    let text = decode(source).map_err(InputError::from).and_then(read_limited);
    text.map_err(|error| error.in_file(path))
}

fn read_limited(text: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    text.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE {
        return Err(InputError::TooLarge);
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// The game in a file, or on standard input for `-`: a save, or any other form.
///
/// # Errors
///
/// If the file cannot be read or holds no valid game.
pub fn read_game(path: &Path, reader: &Reader) -> Result<Game, InputError> {
    let mut text = read_text(path)?;
    // A lone line break is how the empty board's moves are written; a failed export is not that.
    let is_blank = text.split(['\n', '\r']).all(|line| strip_comment(line).is_empty());
    if is_blank && (text.is_empty() || text.contains('#')) {
        return Err(InputError::Empty.in_file(path));
    }
    // With a line break in the text, errors name their line.
    if text.len() < MAX_FILE {
        text.push('\n');
    }
    parse_game(&text, reader).map_err(|error| error.in_file(path))
}

/// The game in `text`: a save, or any other form.
///
/// # Errors
///
/// If it holds no valid game.
pub fn parse_game(text: &str, reader: &Reader) -> Result<Game, InputError> {
    if store::is_save(text) { Ok(store::parse(text)?.game) } else { Ok(reader.read(text)?) }
}

/// Turns UTF-16 into UTF-8, and passes anything else through.
///
/// It looks only at what the first read brings, so a short line from a pipe is never held back.
fn decode(source: impl Read + Send + 'static) -> io::Result<Box<dyn BufRead + Send>> {
    let mut source = BufReader::new(source);
    let encoding: &Encoding = match source.fill_buf()? {
        [] => return Ok(Box::new(io::empty())),
        [0xff, 0xfe, ..] | [1..0x80, 0, _, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, _, ..] => UTF_16BE,
        _ => return Ok(Box::new(source)),
    };
    let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source);
    Ok(Box::new(BufReader::new(decoder)))
}

/// `text` with its control characters escaped, so that it is safe on a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}
