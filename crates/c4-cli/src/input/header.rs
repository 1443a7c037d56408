//! The header of a table: its names, and which of its columns hold the position.

use std::io::{Cursor, SeekFrom};

use anyhow::{Result, bail};
use c4_play::text::printable;

/// What a column of positions may be called.
const POSITIONS: [&str; 8] =
    ["moves", "position", "sequence", "board", "fen", "link", "movelist", "movesequence"];

/// Splits rows into cells. It is kept, since a `csv` reader is slow to make.
pub(super) struct Splitter {
    csv: csv::Reader<Cursor<Vec<u8>>>,
    delimiter: u8,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self { csv: builder.from_reader(Cursor::default()), delimiter }
    }

    /// The cells of `row`, or `None` if it ends within quotes.
    pub(super) fn split(&mut self, row: &[u8]) -> Option<Vec<Vec<u8>>> {
        // Markdown has bars around its rows, as well as between the cells.
        let within_bars = row.trim_ascii().strip_prefix(b"|").filter(|_| self.delimiter == b'|');
        let row = within_bars.map_or(row, |row| row.strip_suffix(b"|").unwrap_or(row));
        // Open quotes would swallow the line that is added.
        *self.csv.get_mut() = Cursor::new([row, b"\nend"].concat());
        self.csv.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let records = self.csv.byte_records().collect::<Result<Vec<_>, _>>().ok()?;
        let [record, _] = &records[..] else { return None };
        let is_aligned = matches!(self.delimiter, b'|' | b' ');
        let cells = record.iter().map(|cell| if is_aligned { cell.trim_ascii() } else { cell });
        Some(
            cells
                .filter(|cell| self.delimiter != b' ' || !cell.is_empty())
                .map(Vec::from)
                .collect(),
        )
    }
}

/// Where a row has its position.
#[derive(Clone)]
pub(super) enum Source {
    /// In one cell, in any form.
    Column(usize),
    /// `move1`, `move2`, …
    Moves(Vec<usize>),
    /// `pos_01`, `pos_02`, …
    Cells(Vec<usize>),
    /// `a1` to `g6`, column by column.
    Squares { cells: Vec<usize>, cols: usize },
}

#[derive(Clone)]
pub(crate) struct Header {
    /// The names, as they were written.
    pub(crate) cells: Vec<Vec<u8>>,
    pub(crate) delimiter: u8,
    /// The names as they are compared: `Move List` is `movelist`.
    pub(super) keys: Vec<String>,
    pub(super) source: Source,
}

impl Header {
    /// The header that `line` is, if it names the `column` that was asked for, or else one of
    /// positions.
    pub(super) fn find(line: &[u8], column: Option<&str>) -> Result<Option<Self>> {
        // NumPy writes a header as a comment: `# id,moves`.
        let line = line.strip_prefix(b"# ").filter(|names| !names.contains(&b' ')).unwrap_or(line);
        for &delimiter in b"\t;,| ".iter().filter(|delimiter| line.contains(delimiter)) {
            let Some(cells) = Splitter::new(delimiter).split(line) else { continue };
            let keys: Vec<_> =
                cells.iter().map(|name| key(&String::from_utf8_lossy(name))).collect();
            let is_prose = line.starts_with(b"# ")
                || delimiter == b' ' && column.is_none() && keys != ["moves", "score"];
            if keys.len() > 1
                && !is_prose
                && let Some(source) = source(&keys, column)?
            {
                return Ok(Some(Self { cells, delimiter, keys, source }));
            }
        }
        Ok(None)
    }

    /// Those of a row's `cells`, or of the names, that are no part of the position.
    pub(crate) fn others(&self, cells: &[Vec<u8>]) -> Vec<Vec<u8>> {
        let own = match &self.source {
            Source::Column(column) => std::slice::from_ref(column),
            Source::Moves(cells) | Source::Cells(cells) | Source::Squares { cells, .. } => cells,
        };
        let others = (0..self.cells.len()).filter(|column| !own.contains(column));
        others.map(|column| cells.get(column).cloned().unwrap_or_default()).collect()
    }

    /// The column that has one of these `names`.
    pub(super) fn column(&self, names: &[&str]) -> Option<usize> {
        self.keys.iter().position(|key| names.contains(&key.as_str()))
    }
}

pub(super) fn key(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn source(keys: &[String], column: Option<&str>) -> Result<Option<Source>> {
    let wanted = column.map(key);
    let is_wanted =
        |key: &String| wanted.as_ref().map_or(POSITIONS.contains(&&**key), |it| it == key);
    let named: Vec<_> = (0..keys.len()).filter(|&at| is_wanted(&keys[at])).collect();
    Ok(match named[..] {
        [only] => Some(Source::Column(only)),
        [one, other, ..] => bail!(
            "either {} or {} may hold the position; name one with --column",
            printable(&keys[one]),
            printable(&keys[other])
        ),
        [] if column.is_some() => None,
        [] => squares(keys).or_else(|| series(keys)),
    })
}

/// The columns called `stem` and a number, in the order of those numbers, which count from 0 or 1.
pub(super) fn numbered(keys: &[String], stem: &str) -> Vec<usize> {
    let numbers: Vec<_> = keys.iter().map(|key| key.strip_prefix(stem)?.parse().ok()).collect();
    let column = |number: usize| numbers.iter().position(|&it| it == Some(number));
    column(0).into_iter().chain((1..=1000).map_while(column)).collect()
}

fn squares(keys: &[String]) -> Option<Source> {
    let columns = ('a'..='z').map(|letter| numbered(keys, &letter.to_string()));
    let columns: Vec<_> = columns.take_while(|column| column.len() >= 3).collect();
    let is_board = columns.len() >= 3 && columns.iter().all(|it| it.len() == columns[0].len());
    is_board.then(|| Source::Squares { cells: columns.concat(), cols: columns.len() })
}

fn series(keys: &[String]) -> Option<Source> {
    let moves = ["move", "m", "ply"].map(|stem| numbered(keys, stem));
    if let Some(moves) = moves.into_iter().find(|moves| moves.len() > 1) {
        return Some(Source::Moves(moves));
    }
    // Most of such a table is cells, so its middle column is one.
    let stem = keys[keys.len() / 2].trim_end_matches(|c: char| c.is_ascii_digit());
    let cells = numbered(keys, stem);
    (cells.len() >= 9 && !stem.is_empty() && stem != "score").then_some(Source::Cells(cells))
}
