//! Judging moves, and puzzles from given games.

use c4_core::notation::{Numbering, Reader};
use c4_core::{Column, Game, MoveError, Rules};
use proptest::prelude::*;

use super::{after, made, solver, wins_within};
use crate::testing::{Minimax, config, endgames};
use crate::{GameOver, Outcome, Puzzle, PuzzleError, PuzzleStep, Solver, Theme};

fn columns(moves: &str) -> Vec<Column> {
    moves.bytes().map(|digit| Column::from_number(usize::from(digit - b'0')).unwrap()).collect()
}

fn puzzle(moves: &str) -> Puzzle {
    Puzzle::from_mistake(&mut solver(), &moves.parse().unwrap()).unwrap().unwrap()
}

/// Tries every move after `played` and every right line on from there, and returns how many solve.
fn try_everything(puzzle: &Puzzle, played: &[Column], solver: &mut Solver) -> usize {
    let position = after(puzzle.position(), played);
    let left = (puzzle.solution().len() - played.len()).div_ceil(2);
    assert!(wins_within(&position, puzzle.answer(solver, played).unwrap(), left));
    let mut solved = 0;
    for column in position.legal_columns() {
        let step = puzzle.judge(solver, played, column).unwrap();
        let is_right = !matches!(step, PuzzleStep::Wrong { .. });
        assert_eq!(is_right, wins_within(&position, column, left));
        match step {
            PuzzleStep::Correct { reply } => {
                solved += try_everything(puzzle, &[played, &[column, reply]].concat(), solver);
            }
            PuzzleStep::Solved { why } => {
                assert_eq!(left, 1, "the opponent held out as long as it could");
                assert!(why.explanation().is_some());
                solved += 1;
            }
            PuzzleStep::Wrong { why } => {
                assert_eq!(why.refutation()[0], column);
                let next = after(&position, &why.refutation()[..2]);
                let still_wins = |own| left > 1 && wins_within(&next, own, left - 1);
                assert!(!next.legal_columns().iter().any(still_wins));
            }
        }
    }
    solved
}

#[test]
fn every_equally_quick_win_is_accepted_and_every_other_move_refuted() {
    let mut solver = solver();
    let puzzles = [Theme::DoubleThreat, Theme::ForcingRun, Theme::QuietMove]
        .into_iter()
        .flat_map(|theme| made(theme).filter(|puzzle| puzzle.solution().len() <= 7).take(8));
    let ways: Vec<usize> =
        puzzles.map(|puzzle| try_everything(&puzzle, &[], &mut solver)).collect();
    assert!(ways.iter().all(|&count| count > 0) && ways.iter().any(|&count| count > 1));
}

#[test]
fn a_mistake_may_have_several_answers_and_a_puzzle_from_a_game_may_not() {
    let mut solver = solver();
    assert_eq!(puzzle("4455").right_moves(), columns("36"));
    assert_eq!(try_everything(&puzzle("4455"), &[], &mut solver), 2);
    assert_eq!(Puzzle::from_game(&mut solver, &"4455".parse().unwrap()), Ok(None));
    assert_eq!(Puzzle::from_mistake(&mut solver, &"44556".parse().unwrap()), Ok(None));
    assert_eq!(Puzzle::from_game(&mut solver, &"1212121".parse().unwrap()), Err(GameOver));
}

#[test]
fn a_line_that_is_not_the_puzzles_is_an_error() {
    let (puzzle, mut solver) = (puzzle("2244"), solver());
    let mut judge =
        |played, column| puzzle.judge(&mut solver, &columns(played), columns(column)[0]);
    for played in ["3", "77", "3155"] {
        assert_eq!(judge(played, "4"), Err(PuzzleError::Astray));
    }
    for (played, column) in [("", "8"), ("38", "4")] {
        assert!(
            matches!(judge(played, column), Err(PuzzleError::Move(error)) if error != MoveError::GameOver)
        );
    }
}

#[test]
fn feedback_counts_columns_as_the_reader_does() {
    let step = puzzle("2244").judge(&mut solver(), &[], columns("5")[0]).unwrap();
    let PuzzleStep::Wrong { why } = step else { panic!("{step:?}") };
    let [from_one, from_zero] =
        [Numbering::FromOne, Numbering::FromZero].map(|numbering| why.describe(numbering));
    assert!(from_one.starts_with("Column 5 ") && from_one.contains("column 3"), "{from_one}");
    assert!(from_zero.starts_with("Column 4 ") && from_zero.contains("column 2"), "{from_zero}");
}

#[test]
fn a_board_that_cannot_be_solved_still_has_its_short_puzzles() {
    let (reader, mut solver) = (Reader::new().with_rules(Rules::new(12, 12, 5).unwrap()), solver());
    let mut theme_of = |moves| {
        let game: Game = reader.read(moves).unwrap();
        Puzzle::from_mistake(&mut solver, &game).unwrap().map(|puzzle| puzzle.theme())
    };
    assert_eq!(theme_of("1,2,1,2,1,2,1"), Some(Theme::Block));
    assert_eq!(theme_of("5,5,6,6,7,7"), Some(Theme::OpenThree));
    assert_eq!(theme_of("5,5,6,6,7"), Some(Theme::Defence));
    assert_eq!(theme_of("6,6"), None);
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn on_any_board_the_right_moves_are_the_better_ones(position in endgames(9)) {
        let (mut solver, mut minimax) = (solver(), Minimax::default());
        let game = Game::from_start(position.clone());
        let Some(puzzle) = Puzzle::from_mistake(&mut solver, &game).unwrap() else {
            let mut outcomes = position.legal_columns().iter().map(|column| minimax.column_score(&position, column).outcome());
            let first = outcomes.next().unwrap();
            prop_assert!(outcomes.all(|outcome| outcome == first));
            return Ok(());
        };
        let best = minimax.score(&position);
        prop_assert!(!puzzle.goal().contains("draws") || best.outcome() == Outcome::Draw);
        prop_assert!(!puzzle.goal().contains("win") || best.outcome() == Outcome::Win);
        let mark = puzzle.problem.aim.mark(&position);
        for column in position.legal_columns() {
            let step = puzzle.judge(&mut solver, &[], column).unwrap();
            let is_wrong = matches!(step, PuzzleStep::Wrong { .. });
            prop_assert_eq!(is_wrong, minimax.column_score(&position, column) < mark);
        }
        prop_assert!(best >= mark);
    }
}
