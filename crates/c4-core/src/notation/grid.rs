//! Rows of the digits 0, 1 and 2, or 0, 1 and -1, drawn like a picture.

use alloc::vec::Vec;

use super::array::Array;
use super::array::numbers::{digits, is_unplayable, mark, number};
use super::error::Excerpt;
use super::notes::Note;
use super::text::{SourceLine, after_word, is_separator, is_wordless};
use super::{ParseError, Reader, board};
use crate::{Position, Rules};

/// The numbers of a row, which may begin with the row's own, and the text on each side.
struct DigitRow<'a> {
    numbers: Vec<i32>,
    is_run_together: bool,
    notes: [&'a str; 2],
}

impl<'a> DigitRow<'a> {
    fn find(line: &'a str) -> Option<Self> {
        let words = words(line);
        let is_cell = |&(_, word): &(usize, &str)| match digits(word) {
            Some(digits) => digits.len() <= 2,
            None => number(word).is_some(),
        };
        let runs = words.chunk_by(|left, right| is_cell(left) && is_cell(right));
        let (run, numbers) = runs
            .filter_map(|run| match run {
                [(_, word)] => Some((run, digits(word)?)),
                _ => Some((run, run.iter().filter_map(|(_, word)| number(word)).collect())),
            })
            .max_by_key(|(_, numbers)| marks(numbers))?;
        let (start, (last_start, last)) = (run[0].0, run[run.len() - 1]);
        let is_row = marks(&numbers) >= Rules::MIN_SIDE.max(numbers.len().saturating_sub(2))
            && numbers.len() <= Rules::MAX_SIDE + 1
            && !(numbers.len() > Rules::MIN_SIDE && board::is_column_labels(line, numbers.len()))
            && after_word(line, "moves").is_none();
        let notes = [&line[..start], &line[last_start + last.len()..]];
        is_row.then_some(Self { numbers, is_run_together: run.len() == 1, notes })
    }
}

/// Whether `line` could be a row, so that the lines after it must be seen before it is played.
pub(crate) fn may_be_row(reader: &Reader, line: &str) -> bool {
    DigitRow::find(line).is_some_and(|row| {
        is_no_game(reader, line, &row)
            || (!row.is_run_together && row.numbers.len() == reader.cols())
    })
}

/// Whether `lines` hold a grid, rather than a list of games in the first three columns.
pub(crate) fn is_among(reader: &Reader, lines: &[SourceLine<'_>]) -> bool {
    let rows = lines.iter().filter_map(|line| Some((line.text, DigitRow::find(line.text)?)));
    let rows: Vec<_> = rows.filter(|(_, row)| row.numbers.len() != reader.cells()).collect();
    let width = |index: usize| rows[index].1.numbers.len();
    // A number in a note may add one to a spaced row, which is then refused.
    let has_equal_rows = (1..rows.len())
        .filter(|&at| width(at).abs_diff(width(at - 1)) <= usize::from(!rows[at].1.is_run_together))
        .count()
        >= 2;
    if !has_equal_rows {
        return false;
    }
    let is_game =
        |line: &&SourceLine<'_>| !is_wordless(line.text) && reader.form(line.text).is_some();
    let is_spaced_row =
        |row: &DigitRow<'_>| !row.is_run_together && row.numbers.len() == reader.cols();
    let fits = rows.len() == reader.rows() && rows.iter().all(|(_, row)| is_spaced_row(row));
    lines.iter().filter(is_game).count() <= rows.len() + Rules::MIN_SIDE
        && (fits || rows.iter().any(|(line, row)| is_no_game(reader, line, row)))
}

/// Reads the grid among `lines`, and hands back the text around and beside it.
pub(crate) fn read(
    reader: &Reader,
    lines: &[SourceLine<'_>],
) -> Result<(Position, Vec<Note>), ParseError> {
    let widths = lines.iter().filter_map(|line| Some(DigitRow::find(line.text)?.numbers.len()));
    let width = board::usual_width(widths);
    let (lines, mut notes) = board::split_off_notes(lines, |line| has_cells_of_row(line, width));
    board::refuse_two_boards(&lines.iter().map(|line| line.number).collect::<Vec<_>>())?;

    let mut rows: Vec<Vec<i32>> = Vec::new();
    for line in lines {
        let locate = |error: ParseError| error.in_form("the grid").at_line(line.number);
        let no_row = || {
            ParseError::syntax(format_args!("{} is not a row of 0, 1, 2 or -1", Excerpt(line.text)))
        };
        let row = DigitRow::find(line.text).ok_or_else(no_row).map_err(locate)?;
        board::check_width(row.numbers.len(), rows.last().map(Vec::len)).map_err(locate)?;
        for text in row.notes.map(|text| text.trim_matches(is_separator)) {
            if has_cells_of_row(text, width) {
                return Err(ParseError::several_positions().at_line(line.number));
            }
            // The number of a row, beside digits that are run together, is no note.
            if text.len() > 2 {
                notes.push(Note { line: line.number, text: text.into() });
            }
        }
        rows.push(row.numbers);
    }
    remove_row_numbers(&mut rows);
    Ok((Array(rows).read(reader)?, notes))
}

fn is_no_game(reader: &Reader, line: &str, row: &DigitRow<'_>) -> bool {
    reader.layout.is_some() || line.matches('|').count() > 1 || is_unplayable(reader, &row.numbers)
}

/// Whether `line` has nearly the `width` cells of a row, damaged or not.
fn has_cells_of_row(line: &str, width: usize) -> bool {
    let cells = |word: &str| match number(word).and_then(mark) {
        Some(_) if digits(word).is_none() => 1,
        _ => Some(word.matches(['0', '1', '2']).count())
            .filter(|cells| 2 * cells > word.len())
            .unwrap_or(0),
    };
    let cells: usize = words(line).into_iter().map(|(_, word)| cells(word)).sum();
    let is_labels = |cols| cols > Rules::MIN_SIDE && board::is_column_labels(line, cols);
    cells >= Rules::MIN_SIDE.max(width.saturating_sub(2))
        && !is_labels(width)
        && !is_labels(width.saturating_sub(1))
        && after_word(line, "moves").is_none()
}

/// Takes a first or last column off if it counts the rows. Four or more rows reach a number that is
/// no cell, so nothing is lost.
fn remove_row_numbers(rows: &mut [Vec<i32>]) {
    for index in [rows.first().map_or(0, |row| row.len() - 1), 0] {
        let steps = |step| {
            rows.windows(2).all(|pair| pair[1][index] == pair[0][index].saturating_add(step))
        };
        if (steps(1) || steps(-1)) && rows.iter().any(|row| mark(row[index]).is_none()) {
            for row in rows.iter_mut() {
                row.remove(index);
            }
        }
    }
}

fn marks(numbers: &[i32]) -> usize {
    numbers.iter().filter(|&&number| mark(number).is_some()).count()
}

/// The pieces of `line` between separators and bars, each with where it starts.
fn words(line: &str) -> Vec<(usize, &str)> {
    let is_gap =
        |c: char| is_separator(c) || matches!(c, ':' | '{' | '}' | '&' | '\u{2500}'..='\u{257f}');
    let mut start = 0;
    let word = |piece: &'_ str| {
        let word = (start, piece.trim_end_matches(is_gap).len());
        start += piece.len();
        word
    };
    let words = line.split_inclusive(is_gap).map(word).filter(|&(_, len)| len > 0);
    words.map(|(start, len)| (start, &line[start..start + len])).collect()
}
