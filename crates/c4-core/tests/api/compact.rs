//! The compact position against `Position`, which `properties` checks against a whole-board scan.

use c4_core::{
    Cell, Color, Column, ColumnSet, CompactPosition, Connect4, Position, Rules, Word, perft,
};

/// Every column of the largest board, so some that the board in hand has not.
fn any_column() -> impl Iterator<Item = Column> {
    (0..Rules::MAX_SIDE).filter_map(Column::from_index)
}

fn check_games<const C: usize, const R: usize, const N: usize, W: Word>(games: usize) {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..games {
        let mut compact = CompactPosition::<C, R, N, W>::new();
        let mut position = Position::new(CompactPosition::<C, R, N, W>::RULES);
        check(compact, &position);
        while let Some(column) = random.choice(position.legal_columns()) {
            assert_eq!(compact.play(column), position.play(column));
            check(compact, &position);
        }
    }
}

fn check<const C: usize, const R: usize, const N: usize, W: Word>(
    compact: CompactPosition<C, R, N, W>,
    position: &Position,
) {
    let convert = |position: &Position| CompactPosition::try_from(position).unwrap();
    assert_eq!((compact, &Position::from(compact)), (convert(position), position));
    assert_eq!((compact.status(), compact.ply()), (position.status(), position.ply()));
    assert_eq!(compact.to_move(), position.to_move());
    assert_eq!(compact.legal_columns(), position.legal_columns());
    assert_eq!(compact.winning_cells().collect::<Vec<_>>(), position.winning_cells());
    assert_eq!(compact.mirrored(), convert(&position.mirrored()));
    assert_eq!(compact.canonical(), convert(&position.canonical()));
    assert_eq!(Some(compact.key().into()), position.key());
    for color in Color::ALL {
        assert!(compact.threats(color).eq(position.threats(color).map(|threat| threat.cell())));
        assert_eq!(compact.winning_columns(color), position.winning_columns(color));
    }
    for column in any_column() {
        assert_eq!(compact.height(column), position.height(column));
        assert_eq!(compact.landing(column), position.landing(column));
        assert_eq!(compact.after(column), position.after(column).map(|next| convert(&next)));
        let (mut compact, mut position) = (compact, position.clone());
        assert_eq!(compact.undo(column), position.undo(column));
        assert_eq!((compact, compact.status()), (convert(&position), position.status()));
    }
    let (mut ours, mut theirs) = (vec![0; 2 * C * R], vec![0; 2 * C * R]);
    assert_eq!(compact.write_planes(&mut ours), position.write_planes(&mut theirs));
    assert_eq!(ours, theirs);
}

#[test]
fn it_agrees_with_position_in_64_bits() {
    check_games::<7, 6, 4, u64>(100);
    check_games::<3, 3, 3, u64>(100);
    check_games::<4, 4, 4, u64>(100);
    check_games::<8, 7, 4, u64>(20);
    check_games::<9, 6, 5, u64>(20);
    check_games::<16, 3, 5, u64>(20);
    check_games::<3, 20, 4, u64>(20);
}

#[test]
fn it_agrees_with_position_in_128_bits() {
    check_games::<7, 6, 4, u128>(10);
    check_games::<9, 7, 5, u128>(10);
    check_games::<10, 10, 10, u128>(5);
    check_games::<8, 15, 6, u128>(5);
    check_games::<16, 7, 7, u128>(5);
    check_games::<20, 5, 3, u128>(10);
}

#[test]
fn a_cell_off_the_board_is_empty() {
    let position: Connect4 = "1111112222227".parse().unwrap();
    let cells = Rules::new(20, 20, 4).unwrap().all_cells();
    let discs: Vec<Cell> = cells.filter(|&cell| position.get(cell).is_some()).collect();
    assert_eq!(discs.len(), 13);
}

#[test]
fn text_is_read_under_the_rules_of_the_type() {
    let position: CompactPosition<9, 7, 5, u128> = "998".parse().unwrap();
    assert_eq!(position.to_string().parse(), Ok(position));
    // As a title, these rules could be the standard ones.
    assert_eq!("66".parse::<CompactPosition<6, 7, 4>>().map(CompactPosition::ply), Ok(2));
    let error = "5x4 connect 3: 11".parse::<Connect4>().unwrap_err();
    assert_eq!(error.to_string(), "the position is 5x4 connect 3, not 7x6 connect 4");
}

#[test]
fn keys_tell_all_positions_apart() {
    let mut level = vec![CompactPosition::<4, 4, 3>::new()];
    for depth in 1..=8 {
        let children = |position: &CompactPosition<4, 4, 3>| {
            any_column().filter_map(|column| position.after(column).ok()).collect::<Vec<_>>()
        };
        level = level.iter().flat_map(children).collect();
        level.sort_by_key(|position| position.key());
        level.dedup_by_key(|position| position.key());
        let empty = Position::new(Rules::new(4, 4, 3).unwrap());
        assert_eq!(perft::positions(&empty, depth, 1 << 24), Some(level.len() as u64));
    }
}

#[test]
fn a_set_of_columns_acts_as_their_sorted_list() {
    let mut random = fastrand::Rng::with_seed(4);
    for mask in (0..300).chain((0..1000).map(|_| random.u32(..))) {
        let set = ColumnSet::from_mask(mask);
        let list: Vec<_> = any_column().filter(|column| mask >> column.index() & 1 == 1).collect();
        assert_eq!((set.len(), set), (list.len(), list.iter().copied().collect()));
        assert!(set.iter().rev().eq(list.iter().rev().copied()));
        for index in (0..=Rules::MAX_SIDE).chain([usize::MAX]) {
            assert_eq!(set.get(index), list.get(index).copied());
            assert!(set.iter().skip(index).eq(list.iter().copied().skip(index)));
        }
    }
}
