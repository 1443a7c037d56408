use c4_core::Rules;
use proptest::prelude::*;

use super::*;
use crate::Stop;
use crate::testing::{Minimax, config, endgames};

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn whatever_is_claimed_as_proved_is_true(
        position in endgames(10),
        depth in 1..10u32,
        nodes in 1..400u64,
        noise in 0..100u32,
    ) {
        let limits = Limits::none().with_depth(depth).with_nodes(nodes);
        let best = best_column(&position, &limits, noise, &mut Random::new(nodes)).unwrap();
        let every = every_column(&position, &limits).unwrap();
        let mut minimax = Minimax::default();
        for finding in best.findings().iter().chain(every.findings()) {
            let score = minimax.column_score(&position, finding.column);
            prop_assert!(finding.bounds.contains(score), "{finding:?} against {score}");
        }
        if best.choice().is_proven() {
            let chosen = minimax.column_score(&position, best.choice().column());
            prop_assert_eq!(chosen.outcome(), minimax.score(&position).outcome());
        }
    }

    #[test]
    fn without_limits_it_wins_soonest_and_loses_latest(position in endgames(10), seed: u64) {
        let mut minimax = Minimax::default();
        let best = best_column(&position, &Limits::none(), 50, &mut Random::new(seed)).unwrap();
        let chosen = minimax.column_score(&position, best.best().column);
        prop_assert_eq!(chosen, minimax.score(&position));
        for finding in every_column(&position, &Limits::none()).unwrap().findings() {
            let score = minimax.column_score(&position, finding.column);
            prop_assert_eq!(finding.bounds.exact(), Some(score));
        }
    }
}

#[test]
fn a_stopped_search_still_answers_on_the_largest_board() {
    let stop = Stop::new();
    stop.stop();
    let position = Position::new(Rules::new(20, 20, 10).unwrap());
    let survey = every_column(&position, &Limits::none().with_stop(stop)).unwrap();
    assert!([10, 11].contains(&survey.best().column.number()));
    assert!(!survey.choice().is_proven());
}

#[test]
fn the_expected_line_is_legal() {
    let mut position = Position::default();
    let survey = every_column(&position, &Limits::none().with_depth(6)).unwrap();
    assert!(survey.line(survey.best().column).len() >= 4);
    for &column in survey.line(survey.best().column) {
        position.play(column).unwrap();
    }
}

#[test]
fn the_expected_line_outlives_a_search_that_is_cut_short() {
    let position: Position = "9x7 connect 5: 55".parse().unwrap();
    for nodes in [20_000, 1_500_000] {
        let survey = every_column(&position, &Limits::none().with_nodes(nodes)).unwrap();
        assert!(
            survey.line(survey.best().column).len() >= 4,
            "{:?} after {nodes} nodes",
            survey.line(survey.best().column)
        );
    }
}
