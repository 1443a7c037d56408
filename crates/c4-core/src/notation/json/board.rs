//! The field `board`, and the fields that say whose turn it is there.

use alloc::format;
use alloc::vec::Vec;

use serde_json::Value;

use super::object::Object;
use crate::Position;
use crate::notation::array::Array;
use crate::notation::array::numbers::{mark, symbol, whole};
use crate::notation::{Layout, ParseError, ParseErrorKind, Reader, board, read_rows};

/// The board in `object` or in its `observation`, if it has one.
pub(super) fn read(reader: &Reader, object: Object<'_>) -> Result<Option<Position>, ParseError> {
    let has_board = |object: &Object<'_>| object.field("board").is_some();
    let Some(holder) = Some(object).filter(has_board).or(object.inner("observation")) else {
        return Ok(None);
    };
    let Some(value) = holder.field("board") else { return Ok(None) };
    let wrong = || ParseError::syntax("\"board\" must be a list of rows or of cells");
    let items = value.as_array().ok_or_else(wrong)?;
    let rows: Option<Vec<_>> = items.iter().map(Value::as_str).collect();
    let lists: Option<Vec<_>> = items.iter().map(Value::as_array).collect();
    let position = match (rows, lists) {
        (Some(rows), _) => read_rows(reader, rows.into_iter())?,
        (_, Some(lists)) => {
            let is_openspiel = holder.field("current_player").is_some()
                && lists.iter().copied().flatten().all(Value::is_string);
            let layout = reader.layout.or(is_openspiel.then_some(Layout::BottomUp));
            let lists = lists.into_iter().map(|list| numbers(list)).collect::<Result<_, _>>()?;
            Array(lists).read(&Reader { layout, ..*reader })?
        }
        (None, None) => read_flat(reader, items)?,
    };
    check_size(object, &position)?;
    // In a step of a replay, `mark` names the observer, whose turn it need not be.
    if object.field("status").is_none_or(|status| status != "INACTIVE") {
        check_mark(reader, holder, &position)?;
    }
    check_side(reader, holder, &position)?;
    Ok(Some(position))
}

/// Reads the board of a Kaggle observation: a flat list, with the top row first.
pub(super) fn read_flat(reader: &Reader, cells: &[Value]) -> Result<Position, ParseError> {
    let rules = reader.rules()?;
    if cells.len() != rules.cells() {
        let (found, cols, rows) = (cells.len(), rules.cols(), rules.rows());
        let message =
            format!("\"board\" has {found} cells, but a {cols}x{rows} board has {}", rules.cells());
        return Err(ParseError::new(ParseErrorKind::CellCount, message));
    }
    let layout = reader.layout.unwrap_or(Layout::TopDown);
    Array([numbers(cells)?].into()).read(&reader.with_layout(layout))
}

fn numbers(cells: &[Value]) -> Result<Vec<i32>, ParseError> {
    let number = |cell: &Value| match cell.as_str() {
        Some(text) => symbol(text),
        None => cell.as_f64().and_then(whole).filter(|&number| mark(number).is_some()),
    };
    let wrong = |place| ParseError::syntax(format!("cell {place} of \"board\" must be 0, 1 or 2"));
    cells.iter().zip(1..).map(|(cell, place)| number(cell).ok_or_else(|| wrong(place))).collect()
}

/// Rows give a size of their own, which must be the one that the object states.
fn check_size(object: Object<'_>, position: &Position) -> Result<(), ParseError> {
    let (stated, cols, rows) = (object.rules()?, position.rules().cols(), position.rules().rows());
    let (stated_cols, stated_rows) = (stated.cols.unwrap_or(cols), stated.rows.unwrap_or(rows));
    if (stated_cols, stated_rows) == (cols, rows) {
        return Ok(());
    }
    Err(ParseError::contradiction(format_args!(
        "\"board\" is {cols}x{rows}, but the other fields say {stated_cols}x{stated_rows}"
    )))
}

fn check_mark(reader: &Reader, object: Object<'_>, position: &Position) -> Result<(), ParseError> {
    let Some(value) = object.field("mark") else { return Ok(()) };
    let claim = value.as_f64().and_then(whole).and_then(mark).flatten();
    let claim = claim.ok_or_else(|| ParseError::syntax("\"mark\" must be 1 or 2"))?;
    match position.to_move() {
        Some(color) if color != reader.recolor(claim) => Err(ParseError::syntax(format_args!(
            "\"mark\" is {value}, but by the discs on the board it is the other player's turn"
        ))),
        _ => Ok(()),
    }
}

/// Checks a side that is named in words. A caller who has said who began knows better.
fn check_side(reader: &Reader, object: Object<'_>, position: &Position) -> Result<(), ParseError> {
    if reader.swap_colors || reader.first.is_some() {
        return Ok(());
    }
    for name in ["current_player", "to_move", "turn"] {
        if let Some(word) = object.field(name).and_then(Value::as_str)
            && let Some(side) = board::side(word)
        {
            board::check_turn(position, side, &format!("{name}: {word}"))?;
        }
    }
    Ok(())
}
