//! The solver against a plain minimax, and against published results.

mod labels;
mod rules;

use std::thread;
use std::time::Duration;

use c4_core::{Position, Rules};
use proptest::prelude::*;

use super::Solver;
use super::root::SOLO_NODES;
use crate::cpu::Cpu;
use crate::testing::{Minimax, config, endgames, quiet_game};
use crate::{Bounds, GameOver, Limits, Outcome, Score, Stop};

fn solver(threads: usize) -> Solver {
    Solver::builder().table_mb(1).threads(threads).book(false).build().unwrap()
}

fn exact(solver: &mut Solver, position: &Position) -> Score {
    solver.score(position, &Limits::none()).unwrap().exact().unwrap()
}

fn seeded_positions(rules: Rules, plies: usize, count: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(7);
    std::iter::repeat_with(|| quiet_game(rules, plies, &mut rng)).flatten().take(count).collect()
}

fn check_every_call(solver: &mut Solver, minimax: &mut Minimax, position: &Position) {
    let (score, none) = (minimax.score(position), Limits::none());
    assert_eq!(solver.outcome(position, &none), Ok(Some(score.outcome())));
    assert_eq!(exact(solver, position), score);

    let best = solver.best_moves(position, &none).unwrap();
    assert_eq!(best.bounds(), score.into());
    assert!(!best.columns().is_empty());
    assert!(best.columns().iter().all(|&column| minimax.column_score(position, column) == score));

    let line = solver.best_line(position, &none).unwrap();
    assert_eq!(line.len(), score.plies_to_end(position));
    let mut end = position.clone();
    for column in line {
        assert_eq!(minimax.column_score(&end, column), minimax.score(&end));
        end.play(column).unwrap();
    }
    assert_eq!(solver.score(&end, &none), Err(GameOver));

    let expected = position
        .legal_columns()
        .iter()
        .map(|column| (column, minimax.column_score(position, column).into()));
    assert_eq!(solver.column_scores(position, &none), Ok(expected.collect()));
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn endgames_agree_with_minimax(position in endgames(12), threads in 1..=3_usize) {
        check_every_call(&mut solver(threads), &mut Minimax::default(), &position);
    }
}

/// One solver serves all the rules, so this also shows that nothing carries over between them.
#[test]
fn whole_small_games_agree_with_minimax() {
    let mut solver = solver(1);
    for (cols, rows, connect) in [(3, 3, 3), (4, 4, 3), (4, 4, 4), (3, 5, 3), (5, 3, 4), (3, 6, 4)]
    {
        let (rules, mut minimax) = (Rules::new(cols, rows, connect).unwrap(), Minimax::default());
        for position in (0..5).flat_map(|plies| seeded_positions(rules, plies, 4)) {
            check_every_call(&mut solver, &mut minimax, &position);
        }
    }
}

/// These searches are long enough to be shared, and too long for the minimax.
#[test]
fn threads_that_share_a_search_agree_with_one() {
    let boards = [
        (7, 6, 4, 13),
        (6, 7, 4, 14),
        (9, 5, 4, 19),
        (10, 6, 4, 30),
        (8, 7, 4, 24),
        (9, 7, 5, 38),
        (17, 7, 6, 96),
    ];
    for (cols, rows, connect, plies) in boards {
        let rules = Rules::new(cols, rows, connect).unwrap();
        let (mut one, mut several) = (solver(1), solver(3));
        let scored = seeded_positions(rules, plies, 300).into_iter().filter_map(|position| {
            let nodes_before = one.nodes();
            let bounds = one.score(&position, &Limits::none().with_nodes(200_000)).unwrap();
            let is_long = one.nodes() - nodes_before > 3 * SOLO_NODES;
            Some((position, bounds.exact().filter(|_| is_long)?))
        });
        let scored: Vec<_> = scored.take(3).collect();
        assert_eq!(scored.len(), 3, "too few searches on {rules} are long enough to be shared");
        for (position, score) in scored {
            assert_eq!(exact(&mut several, &position), score);
        }
    }
}

/// The values are John Tromp's and Christophe Steininger's.
#[test]
fn empty_boards_have_their_published_values() {
    for (cols, rows, last_move) in [(4, 6, None), (5, 5, None), (7, 4, None), (6, 4, Some(24))] {
        let position = Position::new(Rules::new(cols, rows, 4).unwrap());
        let score = exact(&mut solver(2), &position);
        assert_eq!((score != Score::DRAW).then(|| score.plies_to_end(&position)), last_move);
    }
}

#[test]
fn a_search_cut_short_proves_only_what_is_true_and_spoils_nothing() {
    for threads in [1, 2] {
        for position in seeded_positions(Rules::STANDARD, 14, 8) {
            let (score, mut solver) = (exact(&mut solver(1), &position), solver(threads));
            for nodes in [0, 1, 600, 3_000, 20_000] {
                let best = solver.best_moves(&position, &Limits::none().with_nodes(nodes)).unwrap();
                assert!(best.bounds().contains(score));
                assert!(!best.columns().is_empty());
            }
            assert_eq!(exact(&mut solver, &position), score);
        }
    }
}

#[test]
fn each_limit_ends_a_hopeless_search() {
    let stop = Stop::new();
    stop.stop();
    let limits = [
        Limits::none().with_stop(stop),
        Limits::none().with_nodes(20_000),
        Limits::none().with_time(Duration::from_millis(20)),
    ];
    let position = Position::new(Rules::new(20, 20, 10).unwrap());
    for limits in limits {
        assert_eq!(solver(2).score(&position, &limits).map(Bounds::exact), Ok(None));
        assert_eq!(solver(1).best_line(&position, &limits), Ok(Vec::new()));
    }
}

#[test]
fn the_deepest_search_takes_little_of_its_callers_stack() {
    let position = Position::new(Rules::new(20, 20, 10).unwrap());
    for threads in [1, 2] {
        let search = || solver(threads).outcome(&position, &Limits::none().with_nodes(20_000));
        let caller = thread::Builder::new().stack_size(128 << 10);
        let outcome = thread::scope(|scope| caller.spawn_scoped(scope, search).unwrap().join());
        assert_eq!(outcome.unwrap(), Ok(None));
    }
}

#[test]
fn a_quick_win_is_found_at_once_on_a_large_board() {
    let position = Position::new(Rules::new(12, 10, 3).unwrap());
    let limits = Limits::none().with_nodes(20_000);
    let score = solver(1).score(&position, &limits).unwrap().exact();
    assert_eq!(score.and_then(|score| score.moves_to_win(&position)), Some(5));
    assert_eq!(solver(1).outcome(&position, &limits), Ok(Some(Outcome::Win)));
}

/// A change that is meant to leave the search alone must leave these numbers alone. They are the
/// same for every processor.
#[test]
fn node_count_signature() {
    let boards = [
        (7, 6, 4, 15),
        (9, 5, 4, 22),
        (6, 6, 5, 12),
        (10, 6, 4, 31),
        (9, 7, 5, 42),
        (12, 10, 6, 98),
        (8, 7, 4, 22),
    ];
    for cpu in Cpu::supported() {
        let nodes = boards.map(|(cols, rows, connect, plies)| {
            let mut solver = Solver { cpu, ..solver(1) };
            for position in seeded_positions(Rules::new(cols, rows, connect).unwrap(), plies, 8) {
                exact(&mut solver, &position);
            }
            solver.nodes()
        });
        assert_eq!(nodes, [28_561, 28_277, 89_502, 88_879, 10_177, 24_387, 665_247], "{cpu:?}");
    }
}
