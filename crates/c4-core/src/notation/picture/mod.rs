//! Pictures of the board, top row first.

mod draw;
mod frame;
mod palette;
mod row;

use alloc::string::String;
use alloc::vec::Vec;

pub use self::draw::{board_rows, emoji};
use self::frame::{Frame, filler};
pub use self::palette::Disc;
use self::palette::is_cell;
use self::row::PictureRow;
use super::error::Excerpt;
use super::notes::Note;
use super::text::{SourceLine, is_wordless};
use super::{ParseError, Reader, board, moves};
use crate::{Game, Position, Rules};

/// Whether `line` is a whole picture, with `/` between the rows.
pub(crate) fn is_one_line(line: &str) -> bool {
    line.contains('/') && line.split('/').filter(|row| is_bare_row(row)).nth(1).is_some()
}

/// Whether `line` looks like a row, with or without notes.
pub(crate) fn is_row(line: &str) -> bool {
    !is_plainly_no_row(line) && PictureRow::of(line).is_row() && !is_one_line(line)
}

/// Whether `lines` hold a picture: two lines that can only be rows, or three in a run that may be.
pub(crate) fn is_among(lines: &[SourceLine<'_>]) -> bool {
    let (mut sure, mut in_run, mut width) = (0, 0, 0);
    for line in lines {
        if is_row(line.text) {
            let row = PictureRow::of(line.text);
            sure += usize::from(row.is_mostly_cells && filler(&row).is_none());
            in_run = if row.symbols.len() == width { in_run + 1 } else { 1 };
            width = row.symbols.len();
        } else if !is_wordless(line.text) {
            in_run = 0;
        }
        if sure >= 2 || in_run >= Rules::MIN_SIDE {
            return true;
        }
    }
    false
}

/// Reads a picture with `/` between its rows, and any moves after ` then `.
pub(crate) fn read_one_line(reader: &Reader, line: &str) -> Result<Game, ParseError> {
    let (rows, played) = line.split_once(" then ").unwrap_or((line, ""));
    let rows = rows.split('/').filter(|row| !PictureRow::of(row).symbols.is_empty());
    moves::play(read_rows(reader, rows)?.into(), played, reader.numbering)
}

/// Reads rows that are known to be all of a picture, and to have nothing beside them.
pub(crate) fn read_rows<'a>(
    reader: &Reader,
    rows: impl Iterator<Item = &'a str>,
) -> Result<Position, ParseError> {
    let rows: Vec<_> = rows.map(|text| (None, PictureRow::of(text))).collect();
    if let Some(note) = rows.iter().flat_map(|(_, row)| &row.notes).find(|note| !note.is_empty()) {
        let message = format_args!("{} stands beside a row of the picture", Excerpt(note));
        return Err(ParseError::syntax(message));
    }
    set_up(reader, &rows)
}

/// Reads the picture among `lines`, and hands back the text around and beside it.
pub(crate) fn read(
    reader: &Reader,
    lines: &[SourceLine<'_>],
) -> Result<(Position, Vec<Note>), ParseError> {
    let rows = lines.iter().filter(|line| is_row(line.text));
    let rows: Vec<_> = rows.map(|line| PictureRow::of(line.text)).collect();
    let frame = Frame::of(reader, &rows);
    let (lines, mut notes) = board::split_off_notes(lines, |line| {
        let row = PictureRow::of(line);
        row.could_be_row(frame.width)
            && !frame.is_border(&row)
            && !frame.is_title(&row)
            && !is_one_line(line)
    });
    let mut rows: Vec<_> =
        lines.iter().map(|line| (line.number, PictureRow::of(line.text))).collect();
    // A line of underscores under the discs is the floor.
    if rows.iter().any(|(_, row)| filler(row).is_none()) {
        rows.pop_if(|(_, row)| filler(row).is_some());
    }
    board::refuse_two_boards(&rows.iter().map(|&(line, _)| line).collect::<Vec<_>>())?;
    if rows.is_empty() {
        return Err(ParseError::syntax(
            "the picture's cells cannot be told from what is between them",
        ));
    }
    if rows.iter().all(|(_, row)| row.is_two_rows()) {
        return Err(ParseError::several_positions().at_line(rows[0].0));
    }
    if frame.width != reader.cols() && rows.iter().all(|(_, row)| row.has_dotted_number()) {
        for (_, row) in &mut rows {
            row.symbols.remove(0);
        }
    }
    let has_expected_size = (frame.width, rows.len()) == (reader.cols(), reader.rows());
    for (line, row) in &rows {
        frame.check(row, has_expected_size).map_err(|error| error.at_line(*line))?;
        notes.extend(row.notes.iter().map(|text| Note { line: *line, text: text.clone() }));
    }
    Ok((set_up(reader, &rows)?, notes))
}

fn is_bare_row(text: &str) -> bool {
    PictureRow::of(text).is_mostly_cells
}

/// Spares the lines of a long list of games a closer look.
fn is_plainly_no_row(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit() || b" ,-".contains(&byte))
}

fn set_up(reader: &Reader, rows: &[(Option<usize>, PictureRow)]) -> Result<Position, ParseError> {
    let mut symbols: Vec<Vec<char>> = Vec::new();
    for (line, row) in rows {
        if let Some(&unknown) = row.symbols.iter().find(|&&symbol| !is_cell(symbol)) {
            let error = ParseError::syntax(format_args!(
                "{} is not a cell: a picture has x or R for red, o or Y for yellow, and . for empty",
                Excerpt(&String::from(unknown))
            ));
            return Err(error.at_line(*line));
        }
        board::check_width(row.symbols.len(), symbols.last().map(Vec::len))
            .map_err(|error| error.at_line(*line))?;
        symbols.push(row.symbols.clone());
    }
    palette::set_up(reader, &symbols)
}
