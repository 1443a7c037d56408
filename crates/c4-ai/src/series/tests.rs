use std::collections::HashSet;

use c4_core::{Column, Position, Status};

use super::*;
use crate::random::Random;
use crate::testing::Minimax;
use crate::{Choice, GameOver, Heuristic, Level, Solver, Stop};

#[test]
fn a_series_swaps_colours_over_each_opening() {
    let mut games = Vec::new();
    let tally = Series::new(Rules::STANDARD)
        .games(7)
        .play_with(Level::Easy.player(1), Level::Beginner.player(2), |game, _| {
            games.push(game.clone());
        })
        .unwrap();
    let won = |(index, game): (usize, &Game)| game.status().winner() == Some(Color::ALL[index % 2]);
    assert_eq!(tally.games(), 7);
    assert_eq!(tally.wins(), games.iter().enumerate().filter(|&game| won(game)).count());
    assert_eq!(games[0].moves()[..3], games[1].moves()[..3]);
    assert_ne!(games[0].moves()[..3], games[2].moves()[..3]);
}

#[test]
fn a_series_names_the_player_that_breaks_the_rules() {
    struct Stubborn;
    impl Player for Stubborn {
        fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, GameOver> {
            Ok(Column::from_number(8).unwrap().into())
        }
    }
    let error = Series::new(Rules::STANDARD).play(Level::Easy.player(0), Stubborn).unwrap_err();
    assert!(matches!(error, SeriesError::IllegalMove { game: 1, color: Color::Yellow, .. }));
}

#[test]
fn a_series_ends_when_a_player_insists_on_a_full_column_or_will_not_move() {
    struct Fixed(Result<Choice, GameOver>);
    impl Player for Fixed {
        fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, GameOver> {
            self.0.clone()
        }
    }
    let series = Series::new(Rules::STANDARD).opening_moves(0);
    let first = Column::from_number(1).unwrap();
    let error = series.play(Fixed(Ok(first.into())), Fixed(Ok(first.into())));
    let source = MoveError::ColumnFull(first);
    assert_eq!(error, Err(SeriesError::IllegalMove { game: 1, color: Color::Red, source }));
    let error = series.play(Level::Easy.player(0), Fixed(Err(GameOver)));
    assert_eq!(error, Err(SeriesError::NoMove { game: 1, color: Color::Yellow }));
}

#[test]
fn a_stopped_series_counts_no_unfinished_game() {
    let stop = Stop::new();
    let series = Series::new(Rules::STANDARD).limits(Limits::none().with_stop(stop.clone()));
    let tally = series.play_with(Heuristic::new(1), Heuristic::new(2), |_, _| stop.stop());
    assert_eq!(tally.unwrap().games(), 1);
}

#[test]
fn each_player_gets_its_own_limits() {
    struct Expecting(u32);
    impl Player for Expecting {
        fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, GameOver> {
            assert_eq!(limits.depth(), Some(self.0));
            Heuristic::new(1).choose(position, limits)
        }
    }
    let [first, second] = [2, 7].map(|depth| Limits::none().with_depth(depth));
    let series = Series::new(Rules::STANDARD).games(2).limits_each(first, second);
    assert_eq!(series.play(Expecting(2), Expecting(7)).unwrap().games(), 2);
}

/// The opening of each pair of games.
fn openings_of(rules: Rules, openings: Openings, pairs: usize) -> Result<Vec<Game>, OpeningError> {
    let series = Series::new(rules).games(2 * pairs).openings(openings);
    series.schedule().step_by(2).map(|start| Ok(start?.0)).collect()
}

#[test]
fn random_openings_have_any_length_and_repeat_only_when_all_are_used() {
    for moves in [5, 12, 30] {
        let games = openings_of(Rules::STANDARD, Openings::random(moves), 40).unwrap();
        assert!(games.iter().all(|game| game.moves().len() == moves && !game.status().is_over()));
        assert_eq!(games.iter().map(Game::position).collect::<HashSet<_>>().len(), 40);
    }
    let games = openings_of(Rules::STANDARD, Openings::random(1), 14).unwrap();
    assert_eq!(games.iter().collect::<HashSet<_>>().len(), 7);
    assert_eq!(games[..7], games[7..]);
}

#[test]
fn balanced_openings_are_draws() {
    let games = openings_of(Rules::new(5, 4, 4).unwrap(), Openings::balanced(11), 10).unwrap();
    assert_eq!(games.len(), 10);
    for game in games {
        assert_eq!(Minimax::default().score(game.position()), crate::Score::DRAW, "{game}");
    }
}

#[test]
fn the_solvers_settings_do_not_change_the_balanced_openings() {
    let drawn = |openings| openings_of(Rules::new(5, 4, 4).unwrap(), openings, 5).unwrap();
    let small = Solver::builder().table_mb(1).threads(1);
    assert_eq!(drawn(Openings::balanced_with(6, small)), drawn(Openings::balanced(6)));
}

#[test]
fn given_openings_come_in_order_and_go_round() {
    let given: [Game; 2] = ["44", "123"].map(|moves| moves.parse().unwrap());
    let games = openings_of(Rules::STANDARD, Openings::given(given.clone()), 3).unwrap();
    assert_eq!(games, [0, 1, 0].map(|index| given[index].clone()));
}

#[test]
fn a_schedule_without_openings_is_one_error() {
    let small = Rules::new(4, 4, 3).unwrap();
    let won: Game = "1212121".parse().unwrap();
    for (rules, openings, error) in [
        (Rules::STANDARD, Openings::random(42), OpeningError::NoneFound),
        (small, Openings::balanced(0), OpeningError::NoneFound),
        (
            small,
            Openings::balanced_with(2, Solver::builder().table_mb(usize::MAX)),
            OpeningError::NoMemory,
        ),
        (Rules::STANDARD, Openings::given([]), OpeningError::NoneFound),
        (Rules::STANDARD, Openings::given([Game::new(small)]), OpeningError::Unfit { number: 1 }),
        (
            Rules::STANDARD,
            Openings::given([Game::default(), won]),
            OpeningError::Unfit { number: 2 },
        ),
    ] {
        let series = Series::new(rules).openings(openings);
        assert_eq!(series.schedule().collect::<Vec<_>>(), [Err(error.clone())]);
        assert_eq!(series.play(Heuristic::new(1), Heuristic::new(2)), Err(error.into()));
    }
}

#[test]
fn a_stop_ends_the_search_for_an_opening() {
    let stop = Stop::new();
    stop.stop();
    let series = Series::new(Rules::new(12, 12, 5).unwrap()).openings(Openings::balanced(2));
    let series = series.limits(Limits::none().with_stop(stop));
    assert_eq!(series.play(Heuristic::new(1), Heuristic::new(2)), Ok(Tally::default()));
}

#[test]
fn elo_has_the_published_values_and_is_the_same_from_both_sides() {
    assert_eq!(Tally::new(3, 0, 1).elo().difference().round(), 191.0);
    // Without draws it is Wilson's interval, which for 81 of 263 is 0.2553 to 0.3662.
    let elo = Tally::new(81, 0, 182).elo();
    assert_eq!([elo.lower(), elo.upper()].map(f64::round), [-186.0, -95.0]);
    for games in 0..30 {
        for (wins, draws) in (0..=games).flat_map(|wins| (0..=games - wins).map(move |d| (wins, d)))
        {
            let losses = games - wins - draws;
            let (elo, other) =
                (Tally::new(wins, draws, losses).elo(), Tally::new(losses, draws, wins).elo());
            assert!(elo.lower() <= elo.difference() && elo.difference() <= elo.upper());
            assert!(elo.lower() < elo.upper());
            assert_eq!(elo.lower().round(), -other.upper().round());
        }
    }
}

#[test]
fn the_interval_holds_the_truth_about_95_times_in_100() {
    let mut random = Random::new(1);
    for (wins, draws) in [(45, 10), (20, 60), (85, 5)] {
        let truth = Tally::new(wins, draws, 100 - wins - draws).elo().difference();
        let holds = |_: &usize| {
            let rolls: Vec<usize> = (0..100).map(|_| random.up_to(99) as usize).collect();
            let below = |limit| rolls.iter().filter(|&&roll| roll < limit).count();
            let (won, not_lost) = (below(wins), below(wins + draws));
            let elo = Tally::new(won, not_lost - won, 100 - not_lost).elo();
            (elo.lower()..=elo.upper()).contains(&truth)
        };
        let held = (0..2_000).filter(holds).count();
        assert!((1_860..1_950).contains(&held), "{held} of 2000");
    }
}

/// The tally of `pairs` pairs, of which so many in a hundred are `decided` by their opening. The
/// player wins so many in a hundred of the other games.
fn paired_tally(pairs: usize, decided: u32, wins: u32, random: &mut Random) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..pairs {
        let is_decided = random.chance(decided);
        for color in Color::ALL {
            let by_skill = if random.chance(wins) { color } else { color.opponent() };
            tally.record(Status::Won(if is_decided { Color::Red } else { by_skill }), color);
        }
    }
    tally
}

#[test]
fn pairs_that_their_openings_decide_do_not_widen_the_interval() {
    let mirrored = paired_tally(300, 100, 50, &mut Random::new(1));
    assert_eq!(mirrored.elo().to_string(), "+0 (95% interval: -2 to +2)");
    assert_eq!(Tally::new(300, 0, 300).elo().to_string(), "+0 (95% interval: -28 to +28)");
}

#[test]
fn the_interval_of_pairs_holds_the_truth_about_95_times_in_100() {
    let mut random = Random::new(1);
    for (pairs, decided, wins) in [(50, 0, 50), (50, 50, 80), (200, 80, 60), (10, 50, 70)] {
        let won = (50 * decided + (100 - decided) * wins) as usize;
        let truth = Tally::new(won, 0, 10_000 - won).elo().difference();
        let holds = |_: &usize| {
            let elo = paired_tally(pairs, decided, wins, &mut random).elo();
            (elo.lower()..=elo.upper()).contains(&truth)
        };
        let held = (0..2_000).filter(holds).count();
        assert!((1_850..1_970).contains(&held), "{held} of 2000 with {pairs} pairs");
    }
}
