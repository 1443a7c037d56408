use std::io::{self, BufRead, Read};
use std::{fmt, mem};

use super::{MAX_LINE, TextError};

/// How much of an overlong line is passed over in search of the next, in bytes.
const MAX_SKIP: usize = 1 << 30;

/// Why a line could not be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The line is longer than [`MAX_LINE`]. The next one can still be read.
    #[error("the line is longer than 64 KiB")]
    TooLong,
    /// Reading failed, and nothing more will come.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The lines of a stream, in bounded memory, each as soon as it has arrived.
///
/// Lines may end in LF, CRLF or CR, and be UTF-8 or UTF-16. Bytes that are neither become U+FFFD.
pub struct Lines {
    /// The stream until the first line is asked for, since telling its encoding blocks.
    unopened: Option<Box<dyn Read + Send>>,
    text: Box<dyn BufRead + Send>,
    /// The last line ended in CR, so an LF next belongs to it.
    after_cr: bool,
    /// The last line was refused before its end.
    mid_line: bool,
}

/// Where a scan for the end of a line stopped.
#[derive(PartialEq)]
enum End {
    Line,
    Stream,
    Limit,
}

impl Lines {
    /// The lines of `source`. Nothing is read yet.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let text = Box::new(io::empty());
        Self { unopened: Some(Box::new(source)), text, after_cr: false, mid_line: false }
    }

    /// The next line, with any bytes that are not UTF-8 as they are.
    pub fn next_bytes(&mut self) -> Option<Result<Vec<u8>, LineError>> {
        let line = self.read_line();
        if matches!(line, Err(LineError::Io(_))) {
            self.close();
        }
        line.transpose()
    }

    /// All the text not yet taken, as one position or save.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is too large for that.
    pub fn rest(&mut self) -> Result<String, TextError> {
        let text = super::read_limited(&mut self.text, super::MAX_FILE);
        self.close();
        let text = text?;
        Ok(text.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(&text).to_owned())
    }

    fn open(&mut self) -> io::Result<()> {
        if let Some(source) = self.unopened.take() {
            self.text = super::decode(source)?;
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, LineError> {
        self.open()?;
        if mem::take(&mut self.mid_line) && self.scan(MAX_SKIP, |_| ())? == End::Limit {
            return Err(io::Error::other("the input is not made of lines").into());
        }
        let mut bytes = Vec::new();
        match self.scan(MAX_LINE, |piece| bytes.extend_from_slice(piece))? {
            End::Limit => {
                self.mid_line = true;
                Err(LineError::TooLong)
            }
            end => {
                let line = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
                Ok((end == End::Line || !line.is_empty()).then(|| line.to_vec()))
            }
        }
    }

    /// Passes the rest of the line to `keep`, piece by piece, up to `limit` bytes.
    fn scan(&mut self, mut limit: usize, mut keep: impl FnMut(&[u8])) -> io::Result<End> {
        loop {
            let buffer = match self.text.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            if buffer.is_empty() {
                self.close();
                return Ok(End::Stream);
            }
            if mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.text.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let len = end.unwrap_or(buffer.len());
            let Some(left) = limit.checked_sub(len) else { return Ok(End::Limit) };
            limit = left;
            keep(&buffer[..len]);
            self.after_cr = buffer.get(len) == Some(&b'\r');
            self.text.consume(len + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(End::Line);
            }
        }
    }

    /// A terminal can be read again after an end of input; this makes the first one final.
    fn close(&mut self) {
        self.text = Box::new(io::empty());
    }
}

impl Iterator for Lines {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_bytes()?.map(|line| String::from_utf8_lossy(&line).into_owned()))
    }
}

impl fmt::Debug for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: impl Into<Vec<u8>>) -> Vec<String> {
        let lines = Lines::new(io::Cursor::new(bytes.into()));
        lines.map(|line| line.unwrap_or_else(|error| error.to_string())).collect()
    }

    #[test]
    fn every_line_ending_and_encoding_gives_the_same_lines() {
        let expected = ["44", "", "🔴5"];
        for text in ["44\n\n🔴5", "44\r\n\r\n🔴5\r\n", "44\r\r🔴5\r", "\u{feff}44\n\r\n🔴5\n"]
        {
            assert_eq!(lines(text), expected);
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(lines(bytes), expected);
            }
        }
    }

    #[test]
    fn the_encoding_is_told_even_if_its_bytes_come_one_by_one() {
        for text in ["\u{feff}44\n", "44\n"] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let source = io::Cursor::new([bytes[0]]).chain(io::Cursor::new(bytes[1..].to_vec()));
            assert_eq!(Lines::new(source).next().unwrap().unwrap(), "44");
        }
    }

    #[test]
    fn an_overlong_line_is_refused_and_the_next_is_read() {
        let longest = "4".repeat(MAX_LINE);
        let text = format!("{longest}\n{longest}4\r\n5\n");
        assert_eq!(lines(text), [&longest, "the line is longer than 64 KiB", "5"]);
    }

    #[test]
    fn an_endless_line_is_refused_at_once() {
        assert!(matches!(Lines::new(io::repeat(b'4')).next(), Some(Err(LineError::TooLong))));
    }

    #[test]
    fn bytes_that_are_not_text_spoil_only_their_line() {
        assert_eq!(lines(*b"\xff\n4\n"), ["\u{fffd}", "4"]);
    }
}
