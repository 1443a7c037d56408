//! What the maker promises.

use std::collections::HashSet;

use super::{made, solver};
use crate::{Puzzle, PuzzleMaker, Solver, Theme};

fn make(mut maker: PuzzleMaker, count: usize, solver: &mut Solver) -> Vec<Puzzle> {
    (0..count).map(|_| maker.make(solver).unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_puzzles_whatever_the_solver_is_and_knows() {
    let mut used = Solver::builder().table_mb(1).threads(2).build().unwrap();
    let others = make(PuzzleMaker::new(2), 20, &mut used);
    let puzzles = make(PuzzleMaker::new(1), 20, &mut solver());
    assert_eq!(make(PuzzleMaker::new(1), 20, &mut used), puzzles);
    let positions: HashSet<_> = puzzles.iter().chain(&others).map(Puzzle::position).collect();
    assert_eq!(positions.len(), 40);
}

#[test]
fn a_made_puzzle_is_the_puzzle_of_its_game_and_gives_no_column_away() {
    let mut solver = solver();
    for &theme in Theme::ALL {
        for puzzle in made(theme).take(3) {
            assert_eq!(puzzle.theme(), theme);
            assert_eq!(puzzle.game().undone(), []);
            assert!(!puzzle.clue(&[]).contains(char::is_numeric), "{}", puzzle.clue(&[]));
            assert_eq!(Puzzle::from_game(&mut solver, puzzle.game()), Ok(Some(puzzle)));
        }
    }
}

#[test]
fn puzzles_have_the_difficulty_wished_for() {
    let mut solver = solver();
    for wish in 1..=Puzzle::MAX_DIFFICULTY {
        let puzzles = make(PuzzleMaker::new(3).difficulty(wish), 4, &mut solver);
        assert_eq!(puzzles.iter().map(Puzzle::difficulty).collect::<Vec<_>>(), [wish; 4]);
    }
    let block = make(PuzzleMaker::new(3).theme(Theme::Block).difficulty(200), 1, &mut solver);
    assert_eq!(block[0].difficulty(), 1);
}

#[test]
fn a_newcomer_gets_short_wins_on_open_boards_and_nothing_but_answers_on_top() {
    let mut solver = solver();
    let mut easiest =
        |theme, seed| PuzzleMaker::new(seed).theme(theme).difficulty(1).make(&mut solver).unwrap();
    for seed in 0..5 {
        let run = easiest(Theme::ForcingRun, seed);
        assert!(run.solution().len() == 5 && run.position().ply() <= 20);
        assert!(run.clue(&run.solution()[..4]).ends_with("can make a four now."));

        let ending = easiest(Theme::FollowUp, seed);
        let next = ending.position().after(ending.solution()[0]).unwrap();
        assert!(next.rules().columns().all(|column| next.height(column) % 2 == 0));
    }
}
