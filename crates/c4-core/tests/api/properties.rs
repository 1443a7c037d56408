//! The rules against a slow second method.

use std::collections::BTreeSet;

use c4_core::{Cell, Color, Column, Game, Position, Row, Rules, Status};
use proptest::prelude::*;

use crate::generate::{config, game, game_with_start};

/// Every place for a winning line.
fn all_lines(rules: Rules) -> Vec<Vec<Cell>> {
    let line = |from: Cell, right: usize, up: isize| -> Option<Vec<Cell>> {
        let cell = |step: usize| {
            let column = Column::from_index(from.column().index() + right * step)?;
            let row = Row::from_index(from.row().index().checked_add_signed(up * step as isize)?)?;
            Some(Cell::new(column, row)).filter(|&cell| rules.contains(cell))
        };
        (0..rules.connect()).map(cell).collect()
    };
    let from = |cell| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, up)| line(cell, right, up));
    rules.all_cells().flat_map(from).flatten().collect()
}

/// The cells of all the `lines` that `color` fills.
fn filled(lines: &[Vec<Cell>], position: &Position, color: Color) -> Vec<Cell> {
    let full =
        lines.iter().filter(|line| line.iter().all(|&cell| position.get(cell) == Some(color)));
    full.flatten().copied().collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn each_of_the_69_lines_wins() {
    let lines = all_lines(Rules::STANDARD);
    assert_eq!(lines.len(), 69);
    let mut missing: BTreeSet<_> = lines.into_iter().collect();
    let mut random = fastrand::Rng::with_seed(69);
    for _ in 0..100_000 {
        let mut position = Position::default();
        while let Some(column) = random.choice(position.legal_columns()) {
            position.play(column).unwrap();
        }
        missing.remove(&position.winning_cells());
        if missing.is_empty() {
            return;
        }
    }
    panic!("these lines never won: {missing:?}");
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_win_scan_agrees_with_a_whole_board_scan(game in game()) {
        let lines = all_lines(game.rules());
        for position in game.positions() {
            let [red, yellow] = Color::ALL.map(|color| filled(&lines, &position, color));
            let status = match (red.is_empty(), yellow.is_empty()) {
                (false, _) => Status::Won(Color::Red),
                (_, false) => Status::Won(Color::Yellow),
                _ if position.ply() == game.rules().cells() => Status::Draw,
                _ => Status::Playing(Color::ALL[position.ply() % 2]),
            };
            prop_assert_eq!(position.status(), status);
            prop_assert_eq!(position.winning_cells(), [red, yellow].concat());
        }
    }

    #[test]
    fn would_win_and_landing_foretell_the_move(game in game()) {
        for position in game.positions() {
            let color = position.to_move().unwrap_or(Color::Red);
            for column in game.rules().columns() {
                let mut next = position.clone();
                let cell = next.play(column).ok();
                prop_assert_eq!(position.landing(column), cell);
                let won = cell.is_some() && next.status() == Status::Won(color);
                prop_assert_eq!(position.would_win(column, color), won);
            }
        }
    }

    #[test]
    fn a_threat_is_the_one_gap_in_a_line(game in game()) {
        let (position, lines) = (game.position(), all_lines(game.rules()));
        for color in Color::ALL {
            let gap = |line: &Vec<Cell>| {
                let mut others = line.iter().filter(|&&cell| position.get(cell) != Some(color));
                let gap = *others.next()?;
                (others.next().is_none() && position.get(gap).is_none()).then_some(gap)
            };
            let gaps = lines.iter().filter(|_| !game.status().is_over()).filter_map(gap);
            prop_assert!(position.threats(color).map(|threat| threat.cell()).eq(gaps.collect::<BTreeSet<_>>()));
        }
    }

    #[test]
    fn the_mirror_image_is_what_mirrored_moves_give(game in game()) {
        let (position, mut image) = (game.position(), Position::new(game.rules()));
        for &column in game.moves() {
            image.play(game.rules().mirror(column).unwrap()).unwrap();
        }
        prop_assert_eq!(&position.mirrored(), &image);
        prop_assert_eq!(position.mirrored().winning_cells(), image.winning_cells());
        prop_assert_eq!(position.canonical(), image.canonical());
        prop_assert_eq!(position.canonical().key(), position.key().min(image.key()));
    }

    #[test]
    fn a_position_takes_back_just_what_could_have_been_played(game in game()) {
        let position = game.position();
        for column in game.rules().columns() {
            let top = Row::from_number(position.height(column)).map(|row| Cell::new(column, row));
            let without = |cell| position.get(cell).filter(|_| Some(cell) != top);
            let before = Position::from_fn(game.rules(), without).ok();
            let before = before.filter(|before| before.after(column).as_ref() == Ok(position));
            let mut undone = position.clone();
            prop_assert_eq!(undone.undo(column).ok(), top.filter(|_| before.is_some()));
            let expected = before.as_ref().unwrap_or(position);
            prop_assert_eq!((&undone, undone.status()), (expected, expected.status()));
        }
    }

    #[test]
    fn undo_and_redo_restore_every_state(whole in game_with_start()) {
        let state = |game: &Game| (game.clone(), game.position().clone(), game.status(), game.last_cell());
        let mut game = Game::from_start(whole.start().clone());
        let mut states = vec![state(&game)];
        for &column in whole.moves() {
            let cell = game.play(column).unwrap();
            prop_assert_eq!(game.last_cell(), Some(cell));
            states.push(state(&game));
        }
        for expected in states.iter().rev() {
            prop_assert_eq!(&state(&game), expected);
            game.undo();
        }
        for expected in &states {
            prop_assert_eq!(&state(&game), expected);
            game.redo();
        }
    }

    #[test]
    fn a_played_position_can_be_set_up(game in game()) {
        let played = game.position();
        let built = Position::from_fn(game.rules(), |cell| played.get(cell)).unwrap();
        prop_assert_eq!(&built, played);
        prop_assert_eq!((built.status(), built.winning_cells()), (played.status(), played.winning_cells()));
    }
}
