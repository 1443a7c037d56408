//! The rules, by example.

use c4_core::{
    Cell, Color, Column, Game, MoveError, Position, Row, Rules, RulesError, Status, perft,
};

fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

#[track_caller]
fn check(text: &str, status: Status, marked: usize) {
    let position: Position = text.parse().unwrap();
    assert_eq!((position.status(), position.winning_cells().len()), (status, marked));
}

#[test]
fn a_win_on_the_last_cell_is_no_draw() {
    check("211131416572345677654327654322345677654321", Status::Won(Color::Yellow), 4);
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    check("547125662261271266215743771576315353334444", Status::Draw, 0);
}

#[test]
fn a_line_of_five_is_marked_whole() {
    check("112244553", Status::Won(Color::Red), 5);
}

#[test]
fn two_lines_at_once_are_both_marked() {
    check("34447547314456576", Status::Won(Color::Red), 7);
}

#[test]
fn four_do_not_win_connect_five() {
    check("9x8 connect 5: 1122334", Status::Playing(Color::Yellow), 0);
    check("9x8 connect 5: 112233445", Status::Won(Color::Red), 5);
}

#[test]
fn a_refused_move_changes_nothing() {
    let cases = [
        ("444444", 4, MoveError::ColumnFull(column(4))),
        ("44", 8, MoveError::NoSuchColumn { column: column(8), cols: 7 }),
        ("1122334", 5, MoveError::GameOver),
    ];
    for (moves, number, error) in cases {
        let before: Game = moves.parse().unwrap();
        let mut game = before.clone();
        assert_eq!(game.play(column(number)), Err(error));
        assert_eq!((&game, game.status()), (&before, before.status()));
    }
    check("444444", Status::Playing(Color::Red), 0);
}

#[test]
fn column_ten_survives_undo_and_redo() {
    let mut game = Game::new(Rules::new(12, 6, 4).unwrap());
    game.play(column(10)).unwrap();
    assert_eq!((game.undo(), game.redo()), (Some(column(10)), Some(column(10))));
    assert_eq!(game.to_string(), "12x6 connect 4: 10");
}

#[test]
fn a_move_forgets_what_was_undone_but_a_refused_one_does_not() {
    let mut game: Game = "44444456".parse().unwrap();
    game.undo();
    game.undo();
    game.play(column(4)).unwrap_err();
    assert_eq!(game.undone(), [column(5), column(6)]);
    game.play(column(1)).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn undo_stops_at_the_start() {
    let mut game = Game::from_start("4453".parse().unwrap());
    assert_eq!((game.undo(), game.last_cell(), game.position().ply()), (None, None, 4));
}

#[test]
fn rules_are_checked() {
    assert_eq!(Rules::new(2, 6, 4), Err(RulesError::Cols(2)));
    assert_eq!(Rules::new(7, 21, 4), Err(RulesError::Rows(21)));
    assert_eq!(Rules::new(263, 6, 4), Err(RulesError::Cols(263)));
    assert_eq!(Rules::new(20, 20, 11), Err(RulesError::Connect(11)));
    assert_eq!(Rules::new(4, 3, 5), Err(RulesError::DoesNotFit { cols: 4, rows: 3, connect: 5 }));
    assert_eq!(Rules::new(3, 20, 10).map(Rules::cells), Ok(60));
}

#[test]
fn places_off_the_board_are_empty() {
    let position: Position = "777777".parse().unwrap();
    assert_eq!((Column::from_number(0), Column::from_index(20)), (None, None));
    assert_eq!(position.get(Cell::new(column(7), Row::from_number(7).unwrap())), None);
    assert_eq!((position.height(column(20)), position.landing(column(20))), (0, None));
    assert!(!position.would_win(column(8), Color::Red));
}

/// The figures are OEIS A212693's, and two public engines' for the sequences.
#[test]
fn counts_by_ply_match_the_published_ones() {
    let counts = [
        (1, 1),
        (7, 7),
        (49, 49),
        (343, 238),
        (2401, 1120),
        (16807, 4263),
        (117_649, 16422),
        (823_536, 54859),
    ];
    for (depth, (sequences, positions)) in counts.into_iter().enumerate() {
        assert_eq!(perft::sequences(&Position::default(), depth), sequences);
        assert_eq!(perft::positions(&Position::default(), depth, usize::MAX), Some(positions));
    }
}

/// The figure is John Tromp's.
#[test]
fn the_4x4_board_has_161_029_positions() {
    let empty = Position::new(Rules::new(4, 4, 4).unwrap());
    let total: Option<u64> =
        (0..=17).map(|depth| perft::positions(&empty, depth, usize::MAX)).sum();
    assert_eq!(total, Some(161_029));
}

#[test]
fn counting_works_on_wide_boards_and_within_its_memory() {
    // n^3 sequences, less those that exchange red's two discs around an untouched yellow one.
    for (cols, rows) in [(10, 10), (20, 20)] {
        let empty = Position::new(Rules::new(cols, rows, 4).unwrap());
        let expected = cols.pow(3) - cols * (cols - 1) * (cols - 2) / 2;
        assert_eq!(perft::positions(&empty, 3, usize::MAX), Some(expected as u64));
        assert_eq!(perft::positions(&empty, 3, 1000), None);
    }
}

#[test]
fn values_and_errors_can_cross_threads() {
    fn value<T: Clone + Eq + std::hash::Hash + Send + Sync>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    value::<(Game, Position, Rules, Cell, Status, c4_core::notation::Reader)>();
    error::<MoveError>();
    error::<RulesError>();
    error::<c4_core::SetupError>();
    error::<c4_core::notation::ParseError>();
}
