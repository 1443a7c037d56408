//! Pictures of the board, top row first.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::error::Excerpt;
use super::text::{Line, is_separator, is_space};
use super::{ParseError, Reader, caption, uci};
use crate::{Cell, Color, Position, Rules};

const RED: &str = "xXrR🔴●";
const YELLOW: &str = "oOyY🟡◆";
const EMPTY: &str = ".·⚪⚫";
const UPRIGHT_BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The rows of the board, top first, with `x` for red, `o` for yellow and `.` for an empty cell.
pub fn board_rows(position: &Position) -> Vec<String> {
    draw(position, ['x', 'o'], '.')
}

/// The board in 🔴, 🟡 and ⚪, to paste into a chat.
pub fn emoji(position: &Position) -> String {
    caption::write(position.rules()) + &draw(position, ['🔴', '🟡'], '⚪').join("\n")
}

/// A picture in `x`, `o` and `.`, under a line with the rules unless they are the standard ones.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", caption::write(self.rules()), board_rows(self).join("\n"))
    }
}

fn draw(position: &Position, discs: [char; 2], empty: char) -> Vec<String> {
    let rules = position.rules();
    let symbol = |cell| position.get(cell).map_or(empty, |color| discs[color.index()]);
    let line = |row| rules.columns().map(|column| symbol(Cell::new(column, row))).collect();
    rules.all_rows().rev().map(line).collect()
}

/// Whether `line` is a whole picture, with `/` between the rows.
pub(crate) fn is_one_line(line: &str) -> bool {
    line.split('/').filter(|row| resembles_row(row)).count() >= 2
}

/// Whether `line` is mostly cells. A row with a slip in it must not pass for a title.
pub(crate) fn resembles_row(line: &str) -> bool {
    let symbols = symbols(line);
    let cells = symbols.iter().filter(|&&symbol| cell(symbol).is_some()).count();
    let dashes = symbols.iter().filter(|symbol| "-_".contains(**symbol)).count();
    let is_small_uci_row = symbols.contains(&'b') && uci::is_row(line);
    (2..=2 * Rules::MAX_SIDE).contains(&symbols.len())
        && cells > 0
        && 3 * (cells + dashes) >= 2 * symbols.len()
        && !is_small_uci_row
        && !line.contains('/')
}

/// Reads a picture with `/` between its rows.
pub(crate) fn read_one_line(reader: &Reader, line: &str) -> Result<Position, ParseError> {
    read_rows(reader, line.split('/').filter(|row| !symbols(row).is_empty()))
}

/// Reads rows that are known to be all of a picture.
pub(crate) fn read_rows<'a>(
    reader: &Reader,
    rows: impl Iterator<Item = &'a str>,
) -> Result<Position, ParseError> {
    build(reader, rows.map(|text| Line { number: None, text }))
}

/// Reads the picture among `lines`, passing over borders, column numbers and captions.
pub(crate) fn read(reader: &Reader, lines: &[Line<'_>]) -> Result<Position, ParseError> {
    let width = lines.iter().rfind(|line| resembles_row(line.text)).map(|l| symbols(l.text).len());
    // A line as wide as the board with a few cells in it is a damaged row, and so is a blank one
    // between borders: to skip either would silently shorten the board.
    let is_row = |line: &Line<'_>| {
        let symbols = symbols(line.text);
        let has_dot = symbols.iter().any(|&symbol| EMPTY.contains(symbol));
        resembles_row(line.text)
            || (Some(symbols.len()) == width && has_dot && !symbols.iter().any(is_word_letter))
            || (symbols.is_empty() && line.text.trim_matches(UPRIGHT_BARS).starts_with("  "))
    };
    let first = lines.iter().position(is_row).unwrap_or(0);
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    let is_border = |line: &Line<'_>| !line.text.contains(char::is_alphanumeric) && !is_row(line);
    build(reader, lines[first..=last].iter().filter(|line| !is_border(line)).copied())
}

fn is_word_letter(symbol: &char) -> bool {
    "aeiuAEIU".contains(*symbol)
}

fn build<'a>(
    reader: &Reader,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Position, ParseError> {
    let mut rows: Vec<Vec<Option<Color>>> = Vec::new();
    for line in lines {
        let row = cells(line.text).map_err(|error| error.at_line(line.number))?;
        if let Some(above) = rows.last().filter(|above| above.len() != row.len()) {
            let (found, expected) = (row.len(), above.len());
            let message = format_args!("a row of {found} cells stands under a row of {expected}");
            return Err(ParseError::syntax(message).at_line(line.number));
        }
        rows.push(row);
    }
    let reader = reader.with_cols(rows.first().map_or(0, Vec::len)).with_rows(rows.len());
    reader.set_up(|cell| rows[rows.len() - cell.row().number()][cell.column().index()])
}

fn cells(line: &str) -> Result<Vec<Option<Color>>, ParseError> {
    let unknown = |symbol: char| {
        let symbol = String::from(symbol);
        ParseError::syntax(format_args!(
            "{} is not a cell: a picture has x or R for red, o or Y for yellow, and . for empty",
            Excerpt(&symbol)
        ))
    };
    symbols(line).into_iter().map(|symbol| cell(symbol).ok_or_else(|| unknown(symbol))).collect()
}

/// What a symbol puts in its cell, or `None` if it is not a symbol for a cell.
fn cell(symbol: char) -> Option<Option<Color>> {
    [(RED, Some(Color::Red)), (YELLOW, Some(Color::Yellow)), (EMPTY, None)]
        .into_iter()
        .find_map(|(symbols, disc)| symbols.contains(symbol).then_some(disc))
}

/// One symbol for each cell of `line`, without the row's number, borders and spaces.
fn symbols(line: &str) -> Vec<char> {
    let is_margin = |c: char| c.is_ascii_digit() || c == ':' || is_space(c);
    let line = line.trim_matches(is_margin);
    let is_grid = line.matches(UPRIGHT_BARS).count() > Rules::MIN_SIDE;
    let mut symbols = Vec::new();
    for piece in line.split(UPRIGHT_BARS) {
        if is_grid && !piece.is_empty() && piece.chars().all(is_space) {
            symbols.push('.');
        }
        for c in piece.chars().filter(|&c| !is_decoration(c)) {
            // Word processors turn three dots into an ellipsis.
            symbols.extend_from_slice(if c == '…' {
                &['.'; 3]
            } else {
                core::slice::from_ref(&c)
            });
        }
    }
    symbols
}

/// Separators, marks around a disc, box-drawing characters and emoji variation selectors.
fn is_decoration(c: char) -> bool {
    is_separator(c) || matches!(c, '*' | '\u{2500}'..='\u{257f}' | '\u{fe0e}' | '\u{fe0f}')
}
