//! The FEN of UGI engines: `7/7/7/7/3y3/2yrr2 r 3`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::{Excerpt, ParseError};
use super::note::side;
use super::terms::{Layout, Terms, caption};
use super::text::{after, fields, is_digits, is_separator, split_digits};
use super::{cells, letters};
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
    let caption = if is_four { String::new() } else { caption(rules) };
    let (side, number) = (letter(Color::at_ply(position.ply())), position.ply() / 2 + 1);
    format!("{caption}{} {side} {number}", rows.join("/"))
}

/// Whether `line` is meant as a FEN. Three numbers alone are a date.
pub(super) fn begins(line: &str) -> bool {
    let mut words = fields(without_command(line));
    let first = words.next().unwrap_or_default();
    let rows = first.split('/').count();
    let has_side = words.next().is_some_and(|word| side(word).is_some());
    let is_rows = first.split('/').all(|row| read_row(row).is_ok_and(|cells| !cells.is_empty()));
    let is_date = rows == 3 && first.split('/').all(is_digits);
    first == "startpos" || rows >= Rules::MIN_SIDE && (has_side || is_rows && !is_date)
}

/// Reads a FEN, or the UGI command that sets one up and plays moves from it.
pub(super) fn read(line: &str, terms: &mut Terms) -> Result<Game, ParseError> {
    let line = without_command(line);
    let (fen, moves) = line.split_once(" moves").unwrap_or((line, ""));
    let start = read_board(fen, terms).map_err(|error| error.in_form("the FEN"))?;
    letters::play(start.into(), moves)
}

fn read_board(fen: &str, terms: &mut Terms) -> Result<Position, ParseError> {
    let mut words = fields(fen).peekable();
    let position = match words.next().unwrap_or_default() {
        "startpos" => Position::new(terms.rules()?),
        rows => {
            let rows = rows.split('/').map(read_row).collect::<Result<Vec<_>, _>>()?;
            cells::board(&rows, &[Layout::TopDown], terms)?
        }
    };
    // The side to move is that of this board, and not of the one that any moves lead to.
    if let Some(word) = words.next_if(|word| side(&word.to_lowercase()).is_some()) {
        terms.check_turn(word, &position)?;
        words.next_if(|move_number| is_digits(move_number));
    }
    match words.next() {
        Some(extra) => Err(ParseError::syntax(format_args!(
            "{} follows the rows, where only r or y and a move number may",
            Excerpt(extra)
        ))),
        None => Ok(position),
    }
}

fn read_row(mut row: &str) -> Result<Vec<String>, ParseError> {
    let mut cells = Vec::new();
    while let Some(first) = row.chars().next() {
        let (token, rest) = row.split_at(split_digits(row).0.len().max(first.len_utf8()));
        match token.parse() {
            _ if cells.len() > Rules::MAX_SIDE => {
                return Err(ParseError::syntax("a row is too long"));
            }
            Ok(run @ 1..=Rules::MAX_SIDE) if first != '0' => {
                cells.resize(cells.len() + run, ".".into());
            }
            _ if "ryxoRYXO".contains(first) => cells.push(token.to_lowercase()),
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

/// `line` without `position fen` in front.
fn without_command(line: &str) -> &str {
    ["position ", "fen "].into_iter().fold(line, |line, word| {
        after(line, word).map_or(line, |rest| rest.trim_start_matches(is_separator))
    })
}
