//! The numbers that stand for cells.

use alloc::vec::Vec;

use crate::Color;
use crate::notation::{Numbering, Reader, board};

/// What a number puts in its cell, or `None` if it is not a number for a cell.
pub(crate) const fn mark(number: i32) -> Option<Option<Color>> {
    match number {
        0 => Some(None),
        1 => Some(Some(Color::Red)),
        2 | -1 => Some(Some(Color::Yellow)),
        _ => None,
    }
}

/// The number for a cell that is written as a string.
pub(crate) fn symbol(cell: &str) -> Option<i32> {
    match cell {
        "" | " " | "." | "_" | "-" => Some(0),
        disc => board::side(disc).map(|side| [1, 2][side.index()]),
    }
}

/// A whole number, which numerical code may print as `1.`, `1.0` or `1.0e+00`.
pub(crate) fn number(field: &str) -> Option<i32> {
    whole(match field.strip_prefix('−') {
        Some(magnitude) => -magnitude.parse::<f64>().ok()?,
        None => field.parse().ok()?,
    })
}

pub(crate) fn whole(number: f64) -> Option<i32> {
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

/// A number for each character, if `field` is digits that are run together.
pub(crate) fn digits(field: &str) -> Option<Vec<i32>> {
    field.chars().map(|digit| digit.to_digit(10).map(u32::cast_signed)).collect()
}

/// Whether `numbers` could not be the columns of a game.
pub(crate) fn is_unplayable(reader: &Reader, numbers: &[i32]) -> bool {
    let count = |column| numbers.iter().filter(|&&number| number == column).count();
    let allowed_zeros = if reader.numbering == Numbering::FromZero { reader.rows() } else { 0 };
    count(-1) > 0 || count(0) > allowed_zeros || count(1).max(count(2)) > reader.rows()
}
