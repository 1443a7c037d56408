use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeBounds;
use std::time::Duration;

use c4_core::{Game, Position, Rules};
use proptest::prelude::*;

use super::*;
use crate::tactics::{loses_at_once, opens_a_win, winning_columns};
use crate::testing::{Minimax, config, endgames, games_on_every_word, quiet_game};
use crate::{GameOver, Level, Limits, Monitor, Player, Score, Series, Solver};

/// The columns that `level` chooses after `moves`, over several seeds.
fn choices(level: Level, moves: &str) -> HashSet<usize> {
    let position = moves.parse().unwrap();
    let choose = |seed| level.player(seed).choose(&position, &Limits::none()).unwrap();
    (0..12).map(|seed| choose(seed).column().number()).collect()
}

fn levels(range: impl RangeBounds<Level>) -> impl Iterator<Item = Level> {
    Level::ALL.iter().copied().filter(move |level| range.contains(level))
}

fn small_perfect(seed: u64) -> Perfect {
    Perfect::with_solver(Solver::builder().table_mb(1).threads(1).build().unwrap(), seed)
}

fn self_play(level: Level, seed: u64, limits: &Limits) -> Game {
    let (mut player, mut game) = (level.player(seed), Game::new(Rules::new(6, 5, 4).unwrap()));
    while let Ok(choice) = player.choose(game.position(), limits) {
        game.play(choice.column()).unwrap();
    }
    game
}

#[test]
fn easy_and_above_block_even_when_lost() {
    for level in levels(Level::Easy..) {
        assert_eq!(choices(level, "454445465676677"), HashSet::from([3]), "{level}");
        assert!(choices(level, "33445").is_subset(&HashSet::from([2, 6])), "{level}");
    }
}

#[test]
fn easy_and_above_win_now_in_either_column() {
    for level in levels(Level::Easy..) {
        assert_eq!(choices(level, "334455"), HashSet::from([2, 6]), "{level}");
    }
}

#[test]
fn the_beginner_sees_some_threats_and_overlooks_others() {
    let columns = choices(Level::Beginner, "12121");
    assert!(columns.contains(&1) && columns.len() > 1, "{columns:?}");
}

#[test]
fn no_level_moves_in_a_finished_game() {
    let won = "1212121".parse().unwrap();
    for level in Level::ALL {
        assert_eq!(level.player(0).choose(&won, &Limits::none()), Err(GameOver));
    }
}

#[test]
fn a_seed_gives_one_game_whatever_the_clock_and_seeds_differ() {
    let hurried = Limits::none().with_time(Duration::ZERO);
    for level in levels(..Level::Perfect) {
        let games: Vec<Game> = (0..4).map(|seed| self_play(level, seed, &Limits::none())).collect();
        let limits = if level < Level::Expert { &hurried } else { &Limits::none() };
        assert_eq!(games[0], self_play(level, 0, limits), "{level}");
        assert!(games.iter().any(|game| *game != games[0]), "{level}");
    }
}

#[test]
fn each_searchless_or_shallow_level_beats_the_one_below() {
    for pair in levels(..=Level::Medium).collect::<Vec<_>>().windows(2) {
        let series = Series::new(Rules::STANDARD).games(60);
        let tally = series.play(pair[1].player(1), pair[0].player(2)).unwrap();
        assert!(tally.score() >= 0.6, "{} against {}: {tally}", pair[1], pair[0]);
    }
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn expert_errs_but_only_where_the_result_is_more_than_ten_moves_away() {
    let (mut solver, mut rng, mut errors) = (Solver::new(), fastrand::Rng::with_seed(1), 0);
    let mut expert = Level::Expert.player(1);
    // At this depth, its search alone would miss far shorter wins.
    let hurried = Limits::none().with_depth(2);
    for position in
        (0..120).filter_map(|index| quiet_game(Rules::STANDARD, 4 + index % 20, &mut rng))
    {
        let column = expert.choose(&position, &hurried).unwrap().column();
        let best = solver.score(&position, &Limits::none()).unwrap().lower();
        let played = solver.column_score(&position, column, &Limits::none()).unwrap().lower();
        if played.outcome() != best.outcome() {
            errors += 1;
            let lengths = [best, played].map(|score| score.moves_to_win(&position));
            assert!(lengths.into_iter().flatten().all(|moves| moves > 10), "{position:?}");
        }
    }
    assert!(errors > 0);
}

#[test]
fn perfect_says_when_it_only_estimates() {
    let position = Position::new(Rules::new(9, 7, 5).unwrap());
    let choice = small_perfect(0).choose(&position, &Limits::none().with_nodes(2_000)).unwrap();
    assert!(!choice.is_proven());
}

#[test]
fn a_limit_holds_on_the_standard_board_too() {
    // Without the book, this takes millions of nodes, as a composed position may with it.
    let position = Position::new(Rules::STANDARD);
    let solver = || Solver::builder().table_mb(1).threads(1).book(false);
    for level in [Level::Expert, Level::Perfect] {
        let limited = [Limits::none().with_time(Duration::ZERO), Limits::none().with_nodes(1_000)];
        for limits in limited {
            let (monitor, mut player) = (Monitor::new(), level.player_with(1, solver()).unwrap());
            let choice = player.choose(&position, &limits.with_monitor(monitor.clone())).unwrap();
            assert!(!choice.is_proven() && monitor.nodes() < 10_000, "{level}");
        }
    }
}

#[test]
fn a_monitor_has_a_players_deepest_opinion() {
    let opinion = |player: &mut dyn Player, moves: &str, limits: Limits| {
        let monitor = Monitor::new();
        let choice = player.choose(&moves.parse().unwrap(), &limits.with_monitor(monitor.clone()));
        let opinion = monitor.opinion().unwrap();
        assert_eq!(choice.unwrap().opinion(), Some(&opinion));
        (opinion, monitor.nodes())
    };
    let (quiet, nodes) = opinion(&mut AlphaBeta::new(1), "44", Limits::none().with_depth(5));
    assert_eq!((quiet.depth(), quiet.bounds().outcome()), (5, None));
    assert!(quiet.line().len() > 1 && nodes > 50);
    let (won, _) = opinion(&mut AlphaBeta::new(1), "4455", Limits::none().with_depth(9));
    assert_eq!(won.bounds().exact(), Some(Score::new(18)));
    let (solved, _) = opinion(&mut Perfect::new(1), "44444433335555", Limits::none());
    assert!(solved.bounds().exact().is_some());
}

/// A number that follows from the discs alone, and has nothing to do with the game.
fn arbitrary(position: &Position) -> i32 {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(position);
    (hash % 2_001) as i32 - 1_000
}

/// The value of a plain search by [`arbitrary`], in which a forced move is free. It is `None` if
/// that meets the end of the game.
fn negamax(position: &Position, depth: u32) -> Option<i32> {
    let is_safe = |&column: &_| !loses_at_once(position, column);
    let safe: Vec<_> = position.legal_columns().iter().filter(is_safe).collect();
    let after = |column, depth| Some(-negamax(&position.after(column).unwrap(), depth)?);
    match safe[..] {
        [] => None,
        [forced] => after(forced, depth),
        _ if depth == 0 => Some(arbitrary(position)),
        _ => safe.iter().try_fold(i32::MIN, |best, &it| Some(best.max(after(it, depth - 1)?))),
    }
}

#[test]
fn a_search_by_ones_own_evaluation_finds_the_value_of_a_plain_negamax() {
    let (mut rng, mut compared) = (fastrand::Rng::with_seed(1), 0);
    for (cols, rows, connect) in [(7, 6, 4), (5, 8, 4), (9, 7, 5), (13, 12, 6)] {
        let rules = Rules::new(cols, rows, connect).unwrap();
        for position in (0..16).filter_map(|plies| quiet_game(rules, plies, &mut rng)) {
            let choices =
                position.legal_columns().iter().filter(|&it| !loses_at_once(&position, it));
            let Some(value) = negamax(&position, 2).filter(|_| choices.count() > 1) else {
                continue;
            };
            let mut player = AlphaBeta::with_evaluation(arbitrary, compared);
            let choice = player.choose(&position, &Limits::none().with_depth(2)).unwrap();
            assert_eq!(choice.opinion().unwrap().evaluation(), value, "{position:?}");
            assert_eq!(negamax(&position.after(choice.column()).unwrap(), 1), Some(-value));
            compared += 1;
        }
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn no_evaluation_outweighs_a_forced_result_and_the_seed_breaks_ties() {
    let choose = |value, seed, moves: &str| {
        let mut player = AlphaBeta::with_evaluation(|_| value, seed);
        player.choose(&moves.parse().unwrap(), &Limits::none().with_depth(3)).unwrap()
    };
    for value in [i32::MIN, 0, i32::MAX] {
        let choice = choose(value, 1, "4455");
        assert!(choice.is_proven() && [3, 6].contains(&choice.column().number()));
        assert!(!choose(value, 1, "4").is_proven());
    }
    assert!((0..12).map(|seed| choose(0, seed, "").column()).collect::<HashSet<_>>().len() > 2);
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn easy_and_above_win_else_block_else_give_no_win_away(game in games_on_every_word()) {
        let limits = Limits::none().with_nodes(100);
        let positions: Vec<Position> = game.positions().collect();
        let mut players: Vec<_> = levels(Level::Easy..Level::Perfect).map(|level| level.player(0)).collect();
        for position in positions.iter().rev().skip(1).take(6) {
            let color = position.to_move().unwrap();
            let harmless = position.legal_columns().iter().filter(|&column| !opens_a_win(position, column));
            let duties = [
                winning_columns(position, color),
                winning_columns(position, color.opponent()),
                harmless.collect(),
                position.legal_columns().iter().collect(),
            ];
            let duty = duties.iter().find(|columns| !columns.is_empty()).unwrap();
            for player in &mut players {
                let choice = player.choose(position, &limits).unwrap();
                prop_assert!(duty.contains(&choice.column()));
                let mut line = choice.opinion().into_iter().flat_map(|opinion| opinion.line());
                prop_assert!(line.try_fold(position.clone(), |now, &column| now.after(column)).is_ok());
            }
        }
    }

    #[test]
    fn perfect_plays_a_move_with_the_best_score(position in endgames(10), seed: u64) {
        let limits = Limits::none().with_nodes(u64::MAX);
        let choice = small_perfect(seed).choose(&position, &limits).unwrap();
        let mut minimax = Minimax::default();
        prop_assert!(choice.is_proven());
        prop_assert_eq!(minimax.column_score(&position, choice.column()), minimax.score(&position));
    }
}
