//! The board drawn row by row from the top, on lines or with `/` between the rows.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::cells::{self, check_width};
use super::error::{Excerpt, ParseError, ParseErrorKind};
use super::moves;
use super::note::Part;
use super::terms::{Layout, Numbering, Terms, caption};
use super::text::{Line, characters, distinct, is_digits, is_separator, most_alike, symbol};
use crate::{Color, Game, Position, Rules};

/// The rows of the board, top first, with `x` for red, `o` for yellow and `.` for an empty cell.
pub fn board_rows(position: &Position) -> Vec<String> {
    draw(position, ['x', 'o'], '.')
}

/// The board in 🔴, 🟡 and ⚪, to paste into a chat.
pub fn emoji(position: &Position) -> String {
    caption(position.rules()) + &draw(position, ['🔴', '🟡'], '⚪').join("\n")
}

/// A picture in `x`, `o` and `.`, under a line with the rules unless they are the standard ones.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", caption(self.rules()), board_rows(self).join("\n"))
    }
}

fn draw(position: &Position, discs: [char; 2], empty: char) -> Vec<String> {
    let symbol = |disc: Option<Color>| disc.map_or(empty, |color| discs[color.index()]);
    position.rows_from_top().map(|row| row.map(symbol).collect()).collect()
}

/// A line of a picture: cells, column numbers or a border.
pub(super) struct Row {
    pub(super) cells: Vec<String>,
    has_bars: bool,
}

impl Row {
    pub(super) fn new(line: &str) -> Self {
        let line = line.replace(['│', '┃', '║'], "|").replace('…', "...");
        let line =
            line.replace("[ ]", "␣").replace("( )", "␣").replace(['\u{fe0f}', '\u{20e3}'], "");
        let is_gap = |c| is_separator(c) || matches!(c, '|' | '&' | '\\');
        let bars = line.matches('|').count();
        let mut cells: Vec<&str> = Vec::new();
        if bars > Rules::MIN_SIDE {
            // A bar stands between every two cells, so that a cell may be blank.
            let inner = line.trim_matches(is_separator);
            let inner = inner.strip_prefix('|').unwrap_or(inner);
            cells.extend(inner.split_terminator('|').map(|cell| cell.trim_matches(is_gap)));
        } else if line.starts_with("['") {
            // A list of strings, as Python prints it.
            cells.extend(line.split_terminator(',').map(|cell| cell.trim_matches(is_gap)));
        } else {
            let fields: Vec<_> = line.split(is_gap).filter(|field| !field.is_empty()).collect();
            for field in &fields {
                if fields.len() >= Rules::MIN_SIDE && field.parse::<f64>().is_ok() {
                    cells.push(field);
                } else if field.starts_with(':') && field.ends_with(':') {
                    cells.extend(field.split(':').filter(|code| !code.is_empty()));
                } else {
                    cells.extend(characters(field));
                }
            }
        }
        Self { cells: cells.into_iter().map(symbol).collect(), has_bars: bars > 0 }
    }

    /// Whether these can be the cells of a board, and not moves or a word.
    fn is_cells(&self, terms: &Terms) -> bool {
        let cols = terms.get(Part::Cols);
        let cells = match &self.cells[..] {
            [number, cells @ .., again]
                if is_digits(number) && number == again && cells.len() > 3 =>
            {
                cells
            }
            [number, cells @ ..] if is_digits(number) && cells.len() >= Rules::MIN_SIDE => cells,
            cells => cells,
        };
        if cells.len() < Rules::MIN_SIDE || distinct(cells, 4).len() > 3 {
            return false;
        }
        let is_column = |cell: &String| ('a'..='z').take(cols).any(|c| cell.chars().eq([c]));
        if self.has_bars {
            true
        } else if self.is_numbers() {
            cells.iter().all(|cell| matches!(cell.as_str(), "0" | "1" | "2" | "-1"))
        } else {
            !cells.iter().all(is_column)
                || most_alike(&self.cells) > terms.get(Part::Rows).min(cols.saturating_sub(1))
        }
    }

    /// Whether these can be the top row. Among numbers that takes a 0 that is unlikely to be a move.
    fn is_top(&self, terms: &Terms) -> bool {
        let is_no_move =
            terms.numbering() == Numbering::FromOne || self.cells.len() >= terms.get(Part::Cols);
        let has_blank = is_no_move && self.cells.iter().any(|cell| cell == "0");
        self.is_cells(terms) && (has_blank || self.has_bars || !self.is_numbers())
    }

    fn is_numbers(&self) -> bool {
        self.cells.iter().all(|cell| cell.parse::<i8>().is_ok())
    }

    /// Whether it is a line of dashes, which is a border unless those are the empty cells.
    fn is_dashes(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell.as_str(), "-" | "_" | "*" | "~"))
    }
}

/// Whether `labels` count from the start: `1 2 3`, `0 1 2` or `a b c`.
fn counts_up<'a>(labels: impl Iterator<Item = &'a String> + Clone) -> bool {
    let from = |first: usize| labels.clone().zip(first..).all(|(label, n)| label.parse() == Ok(n));
    let is_letters = labels.clone().zip('a'..).all(|(label, letter)| label.chars().eq([letter]));
    labels.clone().count() >= Rules::MIN_SIDE && (from(0) || from(1) || is_letters)
}

/// Whether a picture begins on `line`, by the lines `below` it; `None` if they are too few to tell.
pub(super) fn begins(line: &str, below: &[Line<'_>], terms: &Terms) -> Option<bool> {
    let top = Row::new(line);
    let width = top.cells.len();
    let is_labels = counts_up(top.cells.iter()) && width >= terms.get(Part::Cols);
    let is_top = is_labels || top.is_top(terms);
    let mut below = below.iter().take(3).map(|line| Row::new(line.text));
    let Some(next) = below.find(|row| !row.is_dashes() || row.cells.len() == width) else {
        return (!is_top).then_some(false);
    };
    let dots = next.cells.iter().filter(|cell| matches!(cell.as_str(), "." | "·" | "_")).count();
    if is_labels && dots.abs_diff(width) <= 1 {
        return Some(true);
    }
    // A top row with a slip in it or a note beside it must not pass for a title.
    let runs =
        top.cells.split(|cell| !next.cells.iter().take(Rules::MAX_SIDE).any(|it| it == cell));
    let run = runs.map(<[String]>::len).max().unwrap_or(0);
    let is_alike =
        run >= Rules::MIN_SIDE.max(next.cells.len().saturating_sub(1)) && next.is_top(terms);
    let is_as_wide = if is_labels {
        next.cells.len() >= width && next.is_top(terms)
    } else {
        next.cells.len() == width
    };
    Some(next.is_cells(terms) && (is_top && is_as_wide || is_alike && !top.is_dashes()))
}

/// Whether `line` is a whole picture, or a row of one that can be nothing else.
pub(super) fn is_line(line: &str, terms: &Terms) -> bool {
    let rows: Vec<_> = split_moves(line).0.split('/').map(Row::new).collect();
    match &rows[..] {
        [row] => row.is_cells(terms) && !row.is_dashes() && !line.contains(char::is_alphanumeric),
        [top, _, _, ..] => {
            top.cells.len() >= Rules::MIN_SIDE
                && distinct(rows.iter().flat_map(|row| &row.cells), 5).len() < 5
        }
        _ => false,
    }
}

fn split_moves(line: &str) -> (&str, &str) {
    line.split_once(" then ").unwrap_or((line, ""))
}

pub(super) fn read(lines: &[Line<'_>], terms: &mut Terms) -> Result<Game, ParseError> {
    let [line] = lines else { return Ok(board(lines, terms)?.into()) };
    let (rows, moves) = split_moves(line.text);
    let rows: Vec<_> = rows.split('/').map(|text| Line { text, ..*line }).collect();
    moves::play(board(&rows, terms)?.into(), moves, terms.numbering())
}

fn board(lines: &[Line<'_>], terms: &mut Terms) -> Result<Position, ParseError> {
    let mut rows: Vec<_> = lines.iter().map(|line| (Row::new(line.text), line)).collect();
    drop_frame(&mut rows);
    for ((above, _), (row, line)) in rows.iter().zip(rows.iter().skip(1)) {
        let checked = if distinct(&row.cells, 5).len() > 4 {
            Err(ParseError::syntax(format_args!(
                "{} is not a row of the board",
                Excerpt(line.text)
            )))
        } else {
            check_width(row.cells.len(), above.cells.len())
        };
        checked.map_err(|error| error.at_line(line.number))?;
    }
    let has_lid = rows.first().is_some_and(|(row, _)| row.is_dashes());
    let is_numbers = rows.iter().all(|(row, _)| row.is_numbers());
    let mut rows: Vec<_> = rows.into_iter().map(|(row, _)| row.cells).collect();
    drop_row_numbers(&mut rows);
    if rows.len() < Rules::MIN_SIDE {
        let message = format_args!("a picture has at least 3 rows, not {}", rows.len());
        return Err(ParseError::syntax(message));
    }
    if has_lid && terms.given(Part::Rows).is_none() && rows.len() == terms.get(Part::Rows) + 1 {
        let message = "the dashes at the top may be a border or a row";
        return Err(ParseError::new(ParseErrorKind::UnclearSize, message));
    }
    let layouts = if is_numbers { terms.layouts(Layout::ALL) } else { [Layout::TopDown].into() };
    cells::whole_board(&rows, &layouts, terms)
}

/// Takes out the borders, and the column numbers above and below.
fn drop_frame(rows: &mut Vec<(Row, &Line<'_>)>) {
    let are_many = distinct(rows.iter().flat_map(|(row, _)| &row.cells), 4).len() > 3;
    let is_labels = |(row, _): &(Row, _)| are_many && counts_up(row.cells.iter());
    let start = rows.iter().position(|row| !row.0.is_dashes()).filter(|&at| is_labels(&rows[at]));
    rows.drain(..start.map_or(0, |at| at + 1));
    let end = rows.iter().rposition(|row| !row.0.is_dashes()).filter(|&at| is_labels(&rows[at]));
    rows.truncate(end.unwrap_or(rows.len()));

    // Dashes are a row if they are shaped like the lowest one, and are no fourth symbol.
    let drawn = || rows.iter().map(|(row, _)| row).filter(|row| !row.is_dashes());
    let Some(shape) = drawn().next_back().map(|row| (row.cells.len(), row.has_bars)) else {
        return;
    };
    let symbols = distinct(drawn().flat_map(|row| &row.cells).cloned(), Rules::MAX_SIDE + 3);
    let lowest = rows.iter().rposition(|(row, _)| !row.is_dashes());
    rows.truncate(lowest.map_or(0, |at| at + 1));
    rows.retain(|(row, _)| {
        !row.is_dashes()
            || (row.cells.len(), row.has_bars) == shape
                && (symbols.len() < 3 || symbols.contains(&row.cells[0]))
    });
}

/// Takes out the numbers at either end of the rows, if there are too many symbols with them.
fn drop_row_numbers(rows: &mut [Vec<String>]) {
    // Turning the rows round twice brings each end to the back.
    for _ in 0..2 {
        rows.iter_mut().for_each(|row| row.reverse());
        let ends = rows.iter().filter_map(|row| row.last());
        let are_many = distinct(rows.iter().flatten(), 4).len() > 3;
        if are_many && (counts_up(ends.clone()) || counts_up(ends.rev())) {
            rows.iter_mut().for_each(|row| drop(row.pop()));
        }
    }
}
