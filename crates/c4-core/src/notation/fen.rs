//! The FEN of UGI engines: `7/7/7/7/3y3/2yrr2 r 3`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::Excerpt;
use super::text::{after_word, fields, is_separator, leading_digits};
use super::{ParseError, Reader, board, caption, letters};
use crate::{Color, Game, Position, Rules};

/// The position as UGI engines take it: the rows from the top, with `r` and `y` for the discs and
/// a number for each run of empty cells; then the side to move and the number of its move.
///
/// A FEN cannot give the length of a line, so unless that is 4 the rules stand on a line above.
///
/// ```
/// assert_eq!(c4_core::notation::fen(&"4453".parse()?), "7/7/7/7/3y3/2yrr2 r 3");
/// # Ok::<(), c4_core::notation::ParseError>(())
/// ```
pub fn fen(position: &Position) -> String {
    let rules = position.rules();
    let letter = |color: Color| ["r", "y"][color.index()];
    let write_run = |run: &[Option<Color>]| match run[0] {
        Some(color) => letter(color).repeat(run.len()),
        None => run.len().to_string(),
    };
    let write_row = |row: Vec<_>| row.chunk_by(PartialEq::eq).map(write_run).collect();
    let rows: Vec<String> = position.rows_from_top().map(|row| write_row(row.collect())).collect();
    let is_four = rules.connect() == Rules::STANDARD.connect();
    let caption = if is_four { String::new() } else { caption::write(rules) };
    let (side, number) = (letter(Color::at_ply(position.ply())), position.ply() / 2 + 1);
    format!("{caption}{} {side} {number}", rows.join("/"))
}

/// Whether `line` is meant as a FEN. A date has no discs, and rows of digits have zeros.
pub(crate) fn is_fen(line: &str) -> bool {
    let mut words = fields(without_command(line));
    let Some(first) = words.next() else { return false };
    let rows = || first.split('/');
    if first == "startpos" || rows().count() < Rules::MIN_SIDE {
        return first == "startpos";
    }
    let is_row = |row: &str| !row.starts_with('0') && row.chars().all(char::is_alphanumeric);
    let has_side = words.next().and_then(board::side).is_some();
    let has_runs = first.contains(|c: char| c.is_ascii_digit());
    let is_empty_row = |row: &str| row.len() <= 2 && row.parse::<usize>().is_ok();
    let is_empty_board = rows().count() > 3 && rows().all(is_empty_row);
    let letters = first.chars().filter(|c| c.is_alphabetic());
    let discs = first.matches(['r', 'y', 'x', 'o', 'R', 'Y', 'X', 'O']).count();
    let has_discs = 2 * discs > letters.count();
    rows().all(is_row) && (has_side || is_empty_board || (has_runs && has_discs))
}

/// Reads a FEN, or the UGI command that sets one up and plays moves from it.
pub(crate) fn read(reader: &Reader, line: &str) -> Result<Game, ParseError> {
    let line = without_command(line);
    let (fen, moves) = line.split_once(" moves").unwrap_or((line, ""));
    let start = read_board(reader, fen).map_err(|error| error.in_form("the FEN"))?;
    letters::play(reader, start.into(), moves)
}

fn read_board(reader: &Reader, fen: &str) -> Result<Position, ParseError> {
    let mut words = fields(fen).peekable();
    let position = match words.next().unwrap_or_default() {
        "startpos" => Position::new(reader.rules()?),
        rows => read_rows(reader, rows)?,
    };
    if let Some(word) = words.peek().copied()
        && let Some(side) = board::side(word)
    {
        board::check_turn(&position, reader.recolor(side), word)?;
        words.next();
        words.next_if(|move_number| move_number.parse::<usize>().is_ok());
    }
    match words.next() {
        Some(extra) => Err(ParseError::syntax(format_args!(
            "{} follows the rows, where only r or y and a move number may",
            Excerpt(extra)
        ))),
        None => Ok(position),
    }
}

fn read_rows(reader: &Reader, text: &str) -> Result<Position, ParseError> {
    let mut rows: Vec<Vec<Option<Color>>> = Vec::new();
    for row in text.split('/') {
        let cells = read_row(row)?;
        board::check_width(cells.len(), rows.last().map(Vec::len))?;
        rows.push(cells);
    }
    reader.set_up_rows(&rows)
}

fn read_row(mut row: &str) -> Result<Vec<Option<Color>>, ParseError> {
    let mut cells = Vec::new();
    while let Some(first) = row.chars().next() {
        let (token, rest) = row.split_at(leading_digits(row).max(first.len_utf8()));
        match (board::side(token), token.parse()) {
            (Some(color), _) => cells.push(Some(color)),
            (None, Ok(run @ 1..=Rules::MAX_SIDE)) => cells.resize(cells.len() + run, None),
            _ => {
                let token = Excerpt(token);
                let message = format_args!("{token} is not r, y or a number of empty cells");
                return Err(ParseError::syntax(message));
            }
        }
        row = rest;
    }
    Ok(cells)
}

/// `line` without `position fen` or `FEN:` in front.
fn without_command(line: &str) -> &str {
    ["position", "fen"].into_iter().fold(line, |line, word| {
        let rest = after_word(line, word);
        rest.map_or(line, |rest| rest.trim_start_matches(|c| is_separator(c) || c == ':'))
    })
}
