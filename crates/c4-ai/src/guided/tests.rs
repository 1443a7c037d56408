use c4_core::Position;

use super::*;
use crate::coach::Coach;
use crate::network::learned_rules;
use crate::{Level, Monitor, Outcome, Perfect, Player, RandomGames, Series, Stop, search};

fn guided(guide: &mut Guide, position: &Position, focus: Focus, limits: &Limits) -> Survey {
    let mut survey = search::every_column(position, &Limits::none().with_depth(1)).unwrap();
    guide.search(&mut survey, focus, &[0; Rules::MAX_SIDE], limits);
    survey
}

fn small_solver() -> Solver {
    Solver::builder().table_mb(4).threads(1).build().unwrap()
}

/// One guide serves every board, so this also shows that nothing carries over between them.
#[test]
fn near_the_end_it_finds_a_move_that_keeps_the_result() {
    let (mut solver, limits) = (small_solver(), Limits::none().with_nodes(30_000));
    for (threads, focus) in [(1, Focus::Best), (1, Focus::Every), (3, Focus::Best)] {
        let mut guide = Guide::new(threads, 1);
        for rules in learned_rules() {
            for game in RandomGames::new(rules, rules.cells() - 14).quiet(true).take(3) {
                let position = game.position();
                let column = guided(&mut guide, position, focus, &limits).best().column;
                let played = solver.column_score(position, column, &Limits::none()).unwrap();
                assert_eq!(
                    Ok(played.outcome()),
                    solver.outcome(position, &Limits::none()),
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn every_line_is_legal_and_the_best_is_longer_than_a_glance() {
    let position: Position = "9x9 connect 4: 55".parse().unwrap();
    let limits = Limits::none().with_nodes(50_000);
    let survey = guided(&mut Guide::new(1, 1), &position, Focus::Every, &limits);
    assert!(survey.line(survey.best().column).len() > 4 && survey.depth() > 4);
    for column in position.legal_columns() {
        let line = survey.line(column);
        assert_eq!(line[0], column);
        line.iter().try_fold(position.clone(), |position, &next| position.after(next)).unwrap();
    }
}

#[test]
fn the_table_spares_the_next_search_its_work() {
    let (position, mut guide) = ("8x8 connect 4: 44".parse().unwrap(), Guide::new(1, 4));
    let [first, second] = [(); 2].map(|()| {
        let monitor = Monitor::new();
        let limits = Limits::none().with_depth(12).with_monitor(monitor.clone());
        assert_eq!(guided(&mut guide, &position, Focus::Best, &limits).depth(), 12);
        monitor.nodes()
    });
    assert!(4 * second < first, "{second} nodes after {first}");
}

#[test]
fn a_stopped_search_still_has_the_networks_opinion() {
    let stop = Stop::new();
    stop.stop();
    let (position, limits) = ("9x7 connect 4: 1".parse().unwrap(), Limits::none().with_stop(stop));
    let survey = guided(&mut Guide::new(2, 1), &position, Focus::Best, &limits);
    assert!(survey.depth() == 1 && !survey.choice().is_proven());
    assert!((3..=7).contains(&survey.best().column.number()));
}

#[test]
fn with_as_few_nodes_it_beats_hard_on_every_board() {
    for rules in learned_rules() {
        let series = Series::new(rules).games(6).opening_moves(2);
        let series = series.limits(Limits::none().with_nodes(2_000));
        let tally = series.play(Perfect::with_solver(small_solver(), 1), Level::Hard.player(2));
        assert!(tally.as_ref().unwrap().score() > 0.6, "{rules}: {tally:?}");
    }
}

#[test]
fn a_win_that_it_sees_is_proved_before_it_is_called_so() {
    // Red has an open two on the bottom row, far from the end of the game.
    let (position, monitor) = ("10x10 connect 4: 5,5,6,6".parse().unwrap(), Monitor::new());
    let limits = Limits::none().with_nodes(10_000).with_monitor(monitor.clone());
    let choice = Perfect::with_solver(small_solver(), 1).choose(&position, &limits).unwrap();
    let opinion = monitor.opinion().unwrap();
    assert!(choice.is_proven() && [4, 7].contains(&choice.column().number()));
    assert_eq!((opinion.bounds().outcome(), opinion.chances()), (Some(Outcome::Win), None));
}

#[test]
fn a_review_never_names_a_better_move_with_worse_chances() {
    let game = "9x7 connect 5: 54355554354454833448828877778666".parse().unwrap();
    let limits = Limits::none().with_nodes(5_000);
    let review = Coach::with_solver(small_solver()).review(&game, &limits).unwrap();
    let mut compared = 0;
    for judged in review.moves() {
        if let Some((played, best)) =
            judged.verdict().chances().zip(judged.best_verdict().chances())
        {
            assert!(best.win() >= played.win() && best.loss() <= played.loss(), "{judged}");
            compared += 1;
        }
    }
    assert!(compared > 15);
}
