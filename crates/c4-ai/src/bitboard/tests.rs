//! The bitboard against `c4-core`, on every geometry.

use c4_core::{Position, Status};
use proptest::prelude::*;

use super::{Board, Geometry, WithGeometry, Word, dispatch, dispatch_finely};
use crate::testing::{config, games_on_every_word};

/// Replays the moves on both boards, and compares them before each.
struct Compare<'a>(&'a c4_core::Game);

impl WithGeometry for Compare<'_> {
    type Output = ();

    fn run<G: Geometry>(self, geometry: G) {
        let mut board = Board::new(&geometry, self.0.start());
        for (position, &column) in self.0.positions().zip(self.0.moves()) {
            assert_eq!(board, Board::new(&geometry, &position));
            compare_moves(&geometry, &board, &position);
            compare_mirror(&geometry, board.mine);
            let cell = board.moves(&geometry) & geometry.column(column.index());
            assert_eq!(geometry.column_of(cell), column);
            board = board.after(&geometry, cell);
        }
    }
}

fn compare_moves<G: Geometry>(geometry: &G, board: &Board<G::Word>, position: &Position) {
    let Status::Playing(mover) = position.status() else { unreachable!("a move follows") };
    let [mut moves, mut wins, mut safe] = [G::Word::ZERO; 3];
    for column in position.legal_columns() {
        let cell = geometry.bit(position.landing(column).unwrap());
        let next = position.after(column).unwrap();
        moves = moves | cell;
        assert_eq!(
            geometry.lines().starts(board.mine | cell).any(),
            position.would_win(column, mover)
        );
        if position.would_win(column, mover) {
            wins = wins | cell;
        } else if !next.legal_columns().iter().any(|reply| next.would_win(reply, mover.opponent()))
        {
            safe = safe | cell;
        }
    }
    assert_eq!(board.moves(geometry), moves);
    assert_eq!(board.winning_moves(geometry), wins);
    if !wins.any() {
        assert_eq!(board.safe_moves(geometry), safe);
    }
}

fn compare_mirror<G: Geometry>(geometry: &G, discs: G::Word) {
    let image = geometry.mirror(discs);
    let column = |bits: G::Word, index: usize| -> Vec<_> {
        geometry.column(index).cells().map(|cell| (bits & cell).any()).collect()
    };
    for index in 0..geometry.cols() {
        assert_eq!(column(discs, index), column(image, geometry.cols() - 1 - index));
    }
    assert_eq!(image.count_ones(), discs.count_ones());
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn agrees_with_the_rules(game in games_on_every_word()) {
        dispatch(game.rules(), Compare(&game));
        dispatch_finely(game.rules(), Compare(&game));
    }
}
