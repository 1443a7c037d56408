//! The positions of a ply, in the order in which they are cheapest to solve.

use std::collections::HashSet;

use c4_ai::lab::{BOOK_PLIES, book_key};
use c4_core::{Cell, Color, Column, Position, Rules};

pub(super) const LAST_PLY: usize = BOOK_PLIES[BOOK_PLIES.len() - 1];

/// A position, as moves that lead to it. There are too many to keep as boards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leaf([Option<Column>; LAST_PLY]);

impl Leaf {
    pub(super) fn position(self) -> Position {
        let mut position = Position::new(Rules::STANDARD);
        for column in self.0.into_iter().flatten() {
            position.play(column).expect("the moves were played before");
        }
        position
    }
}

/// The unfinished positions of `ply` that can follow `opening`, one of each mirrored pair. Those
/// that stand together have the same discs low down, so their searches meet in the table.
pub(super) fn leaves(opening: &[Column], ply: usize) -> Vec<Leaf> {
    let mut walk = Walk { ply, moves: opening.to_vec(), seen: HashSet::new(), found: Vec::new() };
    let play = |position: Position, &column| position.after(column).ok();
    if let Some(start) = opening.iter().try_fold(Position::new(Rules::STANDARD), play) {
        walk.visit(&start);
    }
    walk.found.sort_unstable_by_key(|&(order, _)| order);
    walk.found.into_iter().map(|(_, leaf)| leaf).collect()
}

struct Walk {
    ply: usize,
    moves: Vec<Column>,
    seen: HashSet<(u64, usize)>,
    found: Vec<(u128, Leaf)>,
}

impl Walk {
    fn visit(&mut self, position: &Position) {
        if position.status().is_over() || !self.seen.insert(book_key(position)) {
            return;
        }
        if self.moves.len() == self.ply {
            let moves = std::array::from_fn(|index| self.moves.get(index).copied());
            return self.found.push((order(position), Leaf(moves)));
        }
        for column in position.legal_columns() {
            self.moves.push(column);
            self.visit(&position.after(column).expect("the move is legal"));
            self.moves.pop();
        }
    }
}

/// The cells as the digits of a number, from the bottom row up and from the centre outwards. An
/// empty cell may yet take either colour, so it lies between them.
fn order(position: &Position) -> u128 {
    let read = |indices: [usize; 7]| {
        let columns = indices.into_iter().filter_map(Column::from_index);
        let rows = position.rules().all_rows();
        let cells = rows.flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)));
        cells.fold(0, |number, cell| match position.get(cell) {
            Some(Color::Red) => 3 * number,
            None => 3 * number + 1,
            Some(Color::Yellow) => 3 * number + 2,
        })
    };
    read([3, 2, 4, 1, 5, 0, 6]).min(read([3, 4, 2, 5, 1, 6, 0]))
}
