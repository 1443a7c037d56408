//! What all the forms that give a board, rather than moves, have in common.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::Excerpt;
use super::notes::Note;
use super::text::{SourceLine, is_wordless};
use super::{Disc, ParseError, ParseErrorKind, Reader};
use crate::{Cell, Color, Position, Rules, SetupError};

impl Reader {
    /// The colour that a disc written as `color` has in the position.
    pub(super) fn recolor(&self, color: Color) -> Color {
        let second_began = matches!(self.first, Some(Disc::Yellow | Disc::Two));
        if self.swap_colors || second_began { color.opponent() } else { color }
    }

    /// Checks a board that was given without its moves.
    pub(super) fn set_up(
        &self,
        disc_in: impl Fn(Cell) -> Option<Color>,
    ) -> Result<Position, ParseError> {
        Ok(Position::from_fn(self.rules()?, |cell| Some(self.recolor(disc_in(cell)?)))?)
    }

    /// Checks a board that was given as rows of one length, the top one first.
    pub(super) fn set_up_rows(&self, rows: &[Vec<Option<Color>>]) -> Result<Position, ParseError> {
        let reader = self.with_cols(rows.first().map_or(0, Vec::len)).with_rows(rows.len());
        reader.set_up(|cell| rows[rows.len() - cell.row().number()][cell.column().index()])
    }
}

/// The different boards among several `readings` of one text, of which there is at least one.
///
/// If none is a board, the error is that of the reading which came nearest.
pub(crate) fn legal_readings(
    readings: Vec<Result<Position, ParseError>>,
) -> Result<Vec<Position>, ParseError> {
    let mut boards: Vec<Position> = Vec::new();
    let mut errors = Vec::new();
    for reading in readings {
        match reading {
            Ok(board) if boards.contains(&board) => {}
            Ok(board) => boards.push(board),
            Err(error) => errors.push(error),
        }
    }
    let floats =
        |error: &ParseError| matches!(error.kind(), ParseErrorKind::Setup(SetupError::Floating(_)));
    if let Some(nearest) = errors.into_iter().min_by_key(floats).filter(|_| boards.is_empty()) {
        return Err(nearest);
    }
    // The first disc of a game lies in the bottom row.
    let began_with_red = |board: &Position| {
        let mut bottom = board.rules().all_cells().filter(|cell| cell.row().index() == 0);
        bottom.any(|cell| board.get(cell) == Some(Color::Red))
    };
    if boards.iter().any(began_with_red) {
        boards.retain(began_with_red);
    }
    Ok(boards)
}

/// Parts `lines` into the rows of a board and the notes above and below it.
///
/// Whatever stands between two rows is a border or a row: to skip it could shorten the board.
pub(crate) fn split_off_notes<'a>(
    lines: &[SourceLine<'a>],
    is_row: impl Fn(&str) -> bool,
) -> (Vec<SourceLine<'a>>, Vec<Note>) {
    let first = lines.iter().position(|line| is_row(line.text)).unwrap_or(0);
    let end = lines.iter().rposition(|line| is_row(line.text)).map_or(0, |last| last + 1);
    let rows = lines[first..end].iter().filter(|line| is_row(line.text) || !is_wordless(line.text));
    let notes = lines[..first].iter().chain(&lines[end..]);
    (rows.copied().collect(), notes.copied().map(Note::from).collect())
}

/// Refuses rows that are two boards of one height, with a gap between them.
pub(crate) fn refuse_two_boards(line_numbers: &[Option<usize>]) -> Result<(), ParseError> {
    let numbers: Vec<_> = line_numbers.iter().flatten().collect();
    let step = numbers.windows(2).map(|pair| pair[1] - pair[0]).min();
    let blocks: Vec<_> = numbers.chunk_by(|&above, &below| Some(below - above) == step).collect();
    match blocks.as_slice() {
        [first, second, ..] if first.len() == second.len() && first.len() > Rules::MIN_SIDE => {
            Err(ParseError::several_positions().at_line(Some(*second[0])))
        }
        _ => Ok(()),
    }
}

/// The median of the `widths` of some rows, which a damaged row does not change; 0 without rows.
pub(crate) fn usual_width(widths: impl Iterator<Item = usize>) -> usize {
    let mut widths: Vec<_> = widths.collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Refuses a row of `cells` cells under one of another length.
pub(crate) fn check_width(cells: usize, above: Option<usize>) -> Result<(), ParseError> {
    match above.filter(|&above| above != cells) {
        Some(above) => Err(ParseError::syntax(format_args!(
            "a row of {cells} cells stands under a row of {above}"
        ))),
        None => Ok(()),
    }
}

/// Whether `line` names the `cols` columns of a board, with numbers from 0 or 1, or with letters.
pub(crate) fn is_column_labels(line: &str, cols: usize) -> bool {
    let labels: String = line.chars().filter(char::is_ascii_alphanumeric).collect();
    let cols = cols.min(Rules::MAX_SIDE);
    let numbers = |first: usize, modulus: usize| -> String {
        (first..first + cols).map(|number| (number % modulus).to_string()).collect()
    };
    let letters = ('a'..='z').take(cols).collect();
    let ways = [numbers(0, 100), numbers(1, 100), numbers(0, 10), numbers(1, 10), letters];
    ways.iter().any(|way| way.eq_ignore_ascii_case(&labels))
}

/// The side that a word or a letter names.
pub(crate) fn side(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "red" | "r" | "x" => Some(Color::Red),
        "yellow" | "y" | "o" => Some(Color::Yellow),
        _ => None,
    }
}

/// Refuses a board on which it is not the turn of `claimed`, as `claim` says it is.
pub(crate) fn check_turn(board: &Position, claimed: Color, claim: &str) -> Result<(), ParseError> {
    let Some(actual) = board.to_move().filter(|&actual| actual != claimed) else { return Ok(()) };
    let (claim, actual_name) = (Excerpt(claim), actual.name());
    let message = format!("{claim} does not fit the discs, by which it is {actual_name}'s turn");
    Err(match actual {
        Color::Red => ParseError::new(ParseErrorKind::Setup(SetupError::YellowFirst), message),
        Color::Yellow => ParseError::contradiction(message),
    })
}
