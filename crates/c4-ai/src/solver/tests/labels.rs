//! Many positions at once.

use c4_core::{Position, Rules};

use super::{seeded_positions, solver};
use crate::testing::Minimax;
use crate::{Limits, Score, Stop, Unsolved};

#[test]
fn labels_agree_with_minimax_on_any_number_of_threads() {
    let mut positions = seeded_positions(Rules::STANDARD, 33, 300);
    positions.splice(9..9, seeded_positions(Rules::new(5, 4, 4).unwrap(), 12, 2));
    let mut minimax = Minimax::default();
    let scores: Vec<_> = positions.iter().map(|position| Ok(minimax.score(position))).collect();
    let mut of_columns = |position: &Position| {
        let score =
            |column| position.landing(column).map(|_| minimax.column_score(position, column));
        Ok(position.rules().columns().map(score).collect())
    };
    let column_scores: Vec<_> = positions.iter().map(&mut of_columns).collect();
    for threads in [1, 2, 5] {
        assert_eq!(solver(threads).label(&positions, &Limits::none()), scores);
        assert_eq!(solver(threads).label_columns(&positions, &Limits::none()), column_scores);
    }
}

#[test]
fn a_limit_is_for_each_position_and_a_stop_for_all() {
    let positions = ["", "112233", "1212121"].map(|moves| moves.parse().unwrap());
    let mut solver = solver(2);
    let labels = solver.label(&positions, &Limits::none().with_nodes(1000));
    assert_eq!(labels, [Err(Unsolved::LimitReached), Ok(Score::new(18)), Err(Unsolved::GameOver)]);
    assert!(solver.nodes() >= 1000);

    let stop = Stop::new();
    stop.stop();
    let labels = solver.label(&positions, &Limits::none().with_stop(stop));
    assert_eq!(labels, [Err(Unsolved::LimitReached); 3]);
    assert_eq!(solver.label(&[], &Limits::none()), []);
}
