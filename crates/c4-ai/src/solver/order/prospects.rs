//! How much each empty cell promises one side.

use crate::bitboard::{Bits, Geometry, Vector};

/// Sets of empty cells, by what a disc there would do for a line that is still open.
#[derive(Clone, Copy)]
pub(super) struct Prospects<B> {
    /// It would leave a line two discs short, or better.
    pub(super) building: B,
    /// The same in several directions.
    pub(super) building_twice: B,
    /// It would leave a line one disc short, and so make a threat.
    pub(super) threatening: B,
    /// The same in several directions.
    pub(super) threatening_twice: B,
    /// It would complete a line.
    pub(super) threats: B,
}

impl<B: Bits> Prospects<B> {
    /// The prospects of the side with `discs` and `threats`.
    #[inline(always)]
    pub(super) fn new<G: Geometry>(geometry: &G, discs: B, threats: B, empty: B) -> Self {
        if const { B::Limb::LANES == 1 } {
            Self::find_out_of_line(geometry, discs, threats, empty)
        } else {
            Self::find(geometry, discs, threats, empty)
        }
    }

    /// A lone word needs no special instructions, and inlining this takes long to compile.
    #[inline(never)]
    fn find_out_of_line<G: Geometry>(geometry: &G, discs: B, threats: B, empty: B) -> Self {
        Self::find(geometry, discs, threats, empty)
    }

    #[inline(always)]
    fn find<G: Geometry>(geometry: &G, discs: B, threats: B, empty: B) -> Self {
        let (lines, none) = (geometry.lines(), B::none());
        let [mut building, mut building_twice, mut threatening, mut threatening_twice] = [none; 4];
        for step in lines.steps() {
            // The first cells of the runs that lack no disc, at most one, two and three.
            let mut lacking = [discs & discs >> step, discs | discs >> step, !none, !none];
            for _ in 2..lines.connect {
                let [zero, one, two, three] = lacking;
                let (zero, one, two) = (zero >> step, one >> step, two >> step);
                lacking = [
                    discs & zero,
                    discs & one | zero,
                    discs & two | one,
                    discs & (three >> step) | two,
                ];
            }
            let open = lines.starts_along(discs | empty, step);
            let two_short = lines.cells_along(open & lacking[2], step) & empty;
            let three_short = lines.cells_along(open & lacking[3], step) & empty;
            threatening_twice = threatening_twice | threatening & two_short;
            threatening = threatening | two_short;
            building_twice = building_twice | building & three_short;
            building = building | three_short;
        }
        Self { building, building_twice, threatening, threatening_twice, threats }
    }

    /// The same in every lane of `L`.
    #[inline(always)]
    pub(super) fn splat<L: Bits<Word = B>>(&self) -> Prospects<L> {
        Prospects {
            building: L::splat(self.building),
            building_twice: L::splat(self.building_twice),
            threatening: L::splat(self.threatening),
            threatening_twice: L::splat(self.threatening_twice),
            threats: L::splat(self.threats),
        }
    }

    /// The bits of each cell's grade: 0 for nothing, 1 or 2 for building once or twice, 3 for
    /// threatening, 4 for that and building too, 5 for threatening twice and 6 for a threat.
    #[inline(always)]
    pub(super) fn grades(&self) -> [B; 3] {
        let Self { building, building_twice, threatening, threatening_twice, threats } = *self;
        let fours = threatening & building_twice | threats;
        [
            (building & !building_twice | threatening_twice) & !threats,
            (building_twice | threatening) & !fours | threats,
            fours,
        ]
    }
}

#[cfg(test)]
mod tests {
    use c4_core::{Cell, Color, Position};
    use proptest::prelude::*;

    use super::*;
    use crate::bitboard::{Board, Word, widest};
    use crate::testing::{config, games_on_every_word};

    /// In how many directions `cell` is in an open line that lacks at most `missing` discs.
    fn directions(position: &Position, color: Color, cell: Cell, missing: usize) -> usize {
        let (rules, connect) = (position.rules(), position.rules().connect() as isize);
        let content = |column: isize, row: isize| {
            let column = rules.columns().nth(column.try_into().ok()?)?;
            Some(position.get(Cell::new(column, rules.all_rows().nth(row.try_into().ok()?)?)))
        };
        let (column, row) = (cell.column().index() as isize, cell.row().index() as isize);
        let has_line = |&(right, up): &(isize, isize)| {
            (1 - connect..=0).any(|start| {
                let line =
                    (start..start + connect).map(|i| content(column + i * right, row + i * up));
                let empty = line.clone().filter(|&content| content == Some(None)).count();
                let own = line.filter(|&content| content == Some(Some(color))).count();
                empty <= missing && empty + own == connect as usize
            })
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter(has_line).count()
    }

    proptest! {
        #![proptest_config(config(40))]

        #[test]
        fn they_agree_with_a_look_at_each_line(game in games_on_every_word()) {
            let position = game.positions().nth(game.moves().len() / 2).unwrap();
            let (geometry, mover) = (widest(position.rules()), position.to_move().unwrap());
            let board = Board::new(&geometry, &position);
            let found = Prospects::new(&geometry, board.mine, board.my_threats, board.empty(&geometry));
            for cell in position.rules().all_cells().filter(|&cell| position.get(cell).is_none()) {
                let count = |sets: [_; 2]| sets.into_iter().filter(|&set| Word::any(geometry.bit(cell) & set)).count();
                prop_assert_eq!(count([found.threatening, found.threatening_twice]), directions(&position, mover, cell, 2).min(2));
                prop_assert_eq!(count([found.building, found.building_twice]), directions(&position, mover, cell, 3).min(2));
            }
        }
    }
}
