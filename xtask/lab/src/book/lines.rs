//! The positions beyond the full plies that the perfect level meets in its own games.

use c4_core::{Color, Column, Position, Rules};

use super::FULL_PLY;
use super::openings::{distinct, next_ply};
use super::records::RecordFile;

/// The positions of `ply` that come about when the side then to move has played by the book all
/// along, and the other side anything. A line ends where it leaves the book.
pub(super) fn met_at(book: &RecordFile, ply: usize) -> Vec<Position> {
    let engine = Color::ALL[ply % 2];
    (0..ply).fold(vec![Position::new(Rules::STANDARD)], |positions, played| {
        if Color::ALL[played % 2] != engine {
            return next_ply(&positions);
        }
        distinct(positions.iter().flat_map(|position| {
            book_moves(book, position).into_iter().filter_map(|column| position.after(column).ok())
        }))
    })
}

/// The moves that the book shows to be best.
fn book_moves(book: &RecordFile, position: &Position) -> Vec<Column> {
    let Some((score, best)) = book.get(position) else { return Vec::new() };
    let is_as_good = |column| {
        let child = position.after(column).ok().filter(|child| child.ply() <= FULL_PLY);
        child.and_then(|child| book.get(&child)).is_some_and(|(theirs, _)| theirs == -score)
    };
    position.legal_columns().iter().filter(|&column| column == best || is_as_good(column)).collect()
}
