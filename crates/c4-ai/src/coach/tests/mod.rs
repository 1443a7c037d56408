//! The coach against independent facts: a plain minimax, and the rules.

mod faults;
mod openings;
mod reasons;
mod words;

use c4_core::notation::Numbering;
use c4_core::{Cell, Color, Game, MoveError, Row, Rules, Threat};
use proptest::prelude::*;

use super::*;
use crate::tactics::can_win;
use crate::testing::{Minimax, config, endgames, quiet_game};
use crate::{Outcome, Score, Stop, Stopped};

fn coach() -> Coach {
    Coach::with_solver(Solver::builder().table_mb(1).threads(1).build().unwrap())
}

/// No clock, and so no estimates however slow the machine is.
fn unlimited() -> Limits {
    Limits::none().with_nodes(u64::MAX)
}

fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

fn play(position: &Position, moves: &[Column]) -> Position {
    moves.iter().fold(position.clone(), |position, &column| position.after(column).unwrap())
}

/// For each of several boards, a minimax to share and seeded positions that it can solve.
fn samples() -> impl Iterator<Item = (Minimax, Vec<Position>)> {
    let sizes =
        [(7, 6, 4), (6, 5, 4), (5, 5, 4), (6, 4, 4), (8, 7, 4), (9, 7, 5), (5, 3, 3), (6, 3, 3)];
    sizes.into_iter().map(|(cols, rows, connect)| {
        let rules = Rules::new(cols, rows, connect).unwrap();
        let mut rng = fastrand::Rng::with_seed(12);
        let position = |index: usize| quiet_game(rules, rules.cells() - 8 - index % 7, &mut rng);
        (Minimax::default(), (0..150).filter_map(position).collect())
    })
}

/// Random games of up to a dozen moves: endings on every geometry, and whole games on tiny boards.
fn games() -> impl Strategy<Value = Game> {
    let tiny = prop::sample::select(vec![(3, 3), (4, 3), (3, 4)])
        .prop_map(|(cols, rows)| Position::new(Rules::new(cols, rows, 3).unwrap()));
    (prop_oneof![3 => endgames(10), 1 => tiny], any::<u64>(), 0..16).prop_map(
        |(start, seed, length)| {
            let (mut rng, mut game) = (fastrand::Rng::with_seed(seed), Game::from_start(start));
            for _ in 0..length {
                let columns: Vec<Column> = game.position().legal_columns().iter().collect();
                rng.choice(columns).map(|column| game.play(column));
            }
            game
        },
    )
}

/// The verdict on a move, found by playing the best moves out and counting the winner's.
fn true_verdict(minimax: &mut Minimax, position: &Position, column: Column) -> Verdict {
    let (mut end, mut plies) = (position.after(column).unwrap(), 1_usize);
    while let Some(best) =
        end.legal_columns().iter().max_by_key(|&reply| minimax.column_score(&end, reply))
    {
        end.play(best).unwrap();
        plies += 1;
    }
    match end.status().winner() {
        None => Verdict::Draw,
        winner if winner == position.to_move() => Verdict::Win { moves: Some(plies.div_ceil(2)) },
        _ => Verdict::Loss { moves: Some(plies / 2) },
    }
}

fn true_best(minimax: &mut Minimax, position: &Position) -> Vec<Column> {
    let score = minimax.score(position);
    position
        .legal_columns()
        .iter()
        .filter(|&column| minimax.column_score(position, column) == score)
        .collect()
}

fn true_grade(minimax: &mut Minimax, position: &Position, column: Column) -> Grade {
    let (best, played) = (minimax.score(position), minimax.column_score(position, column));
    match (best.outcome(), played.outcome()) {
        _ if best == played => Grade::Best,
        (Outcome::Win, Outcome::Loss) => Grade::Blunder,
        (best, played) if best == played => Grade::Good,
        _ => Grade::Mistake,
    }
}

fn reason_is_true(minimax: &mut Minimax, position: &Position, hint: &Hint) -> bool {
    let (color, next) = (position.to_move().unwrap(), position.after(hint.column()).unwrap());
    let verdict = true_verdict(minimax, position, hint.column());
    let best = true_best(minimax, position);
    let says = |moves: Option<usize>| moves.is_none_or(|_| moves == verdict.moves());
    match hint.reason() {
        Reason::WinsNow => next.status().winner() == Some(color),
        Reason::Blocks { .. } => position.would_win(hint.column(), color.opponent()),
        Reason::TwoThreats => {
            next.legal_columns().iter().filter(|&column| next.would_win(column, color)).count() > 1
        }
        Reason::Wins { moves } => verdict.outcome() == Some(Outcome::Win) && says(moves),
        Reason::OnlyDraw => verdict == Verdict::Draw && best == [hint.column()],
        Reason::Draws => verdict == Verdict::Draw && best.contains(&hint.column()),
        Reason::OnlyDefence => best.contains(&hint.column()),
        Reason::LongestDefence { moves } => {
            minimax.score(position) < Score::DRAW && best.contains(&hint.column()) && says(moves)
        }
        Reason::AllLose { moves } => {
            let are_equal = best.len() == position.legal_columns().len();
            minimax.score(position) < Score::DRAW && are_equal && says(moves)
        }
        Reason::LooksBest => !hint.is_proven(),
    }
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn a_hint_is_a_best_move_with_a_true_reason(position in endgames(10)) {
        let mut minimax = Minimax::default();
        let hint = coach().hint(&position, &unlimited()).unwrap();
        let best = true_best(&mut minimax, &position);
        prop_assert!(hint.is_proven() && best.contains(&hint.column()));
        prop_assert!(reason_is_true(&mut minimax, &position, &hint), "{hint}");
        prop_assert!(hint.reason() != Reason::Draws || best.len() > 1);
    }

    #[test]
    fn an_analysis_is_exact_and_reports_each_column_once(position in endgames(10)) {
        let (mut minimax, mut reported) = (Minimax::default(), Vec::new());
        let report = |column, verdict| reported.push((column, verdict));
        let analysis = coach().analyze_with(&position, &unlimited(), report).unwrap();
        reported.sort_by_key(|&(column, _)| column);
        let truth = |column| (column, true_verdict(&mut minimax, &position, column));
        prop_assert_eq!(&reported, &position.legal_columns().iter().map(truth).collect::<Vec<_>>());
        prop_assert_eq!(analysis.verdicts(), reported);
        prop_assert_eq!(analysis.best_columns(), true_best(&mut minimax, &position));

        let mut end = position.clone();
        for &column in analysis.best_line() {
            prop_assert!(true_best(&mut minimax, &end).contains(&column));
            end.play(column).unwrap();
        }
        prop_assert!(analysis.is_proven() && end.status().is_over());
    }

    #[test]
    fn a_review_and_its_attempts_grade_as_minimax_does(game in games()) {
        let (mut minimax, mut coach) = (Minimax::default(), coach());
        let review = coach.review(&game, &unlimited()).unwrap();
        prop_assert!(review.is_proven());
        prop_assert_eq!(review.moves().len(), game.moves().len());
        prop_assert_eq!(review.graph().len(), game.moves().len() + 1);
        for (index, (judged, position)) in review.moves().iter().zip(game.positions()).enumerate() {
            prop_assert_eq!(judged.grade(), true_grade(&mut minimax, &position, judged.column()));
            prop_assert_eq!(judged.verdict(), true_verdict(&mut minimax, &position, judged.column()));
            prop_assert_eq!(judged.best(), true_best(&mut minimax, &position));
            let for_red = if judged.color() == Color::Red { 1 } else { -1 };
            let leader = (review.graph()[index].advantage() * 2.0) as i32;
            prop_assert_eq!(leader.signum(), for_red * minimax.score(&position).get().signum());
            for column in position.legal_columns() {
                let attempt = coach.attempt(&position, column, &unlimited()).unwrap();
                prop_assert_eq!(attempt.review().grade(), true_grade(&mut minimax, &position, column));
            }
        }
    }

    #[test]
    fn an_estimate_is_never_called_proven(game in games(), nodes in 1..60u64) {
        let (mut minimax, limits) = (Minimax::default(), Limits::none().with_nodes(nodes));
        let review = coach().review(&game, &limits).unwrap();
        for (judged, position) in review.moves().iter().zip(game.positions()) {
            let grade = true_grade(&mut minimax, &position, judged.column());
            prop_assert!(!judged.is_proven() || judged.grade() == grade);
            prop_assert_eq!(judged.best().contains(&judged.column()), judged.grade() == Grade::Best);
        }
        let start = game.start();
        let hint = coach().hint(start, &limits).unwrap();
        prop_assert!(reason_is_true(&mut minimax, start, &hint), "{hint}");
        for &(column, verdict) in coach().analyze(start, &limits).unwrap().verdicts() {
            let truth = true_verdict(&mut minimax, start, column);
            prop_assert!(verdict.outcome().is_none_or(|outcome| Some(outcome) == truth.outcome()));
            prop_assert!(verdict.moves().is_none_or(|moves| Some(moves) == truth.moves()));
        }
    }
}

#[test]
fn hints_are_put_in_plain_words() {
    let hint = |moves: &str| coach().hint(&moves.parse().unwrap(), &unlimited()).unwrap();
    assert_eq!(hint("121212").to_string(), "Column 1 wins now");
    assert_eq!(hint("12121").to_string(), "Column 1 blocks a four");
    assert_eq!(hint("4455").reason().to_string(), "makes two threats at once");
}

#[test]
fn a_review_tells_the_story_of_the_game() {
    // Red can win at once but plays elsewhere, and yellow takes its own win.
    let mut game = Game::from_start("121212".parse().unwrap());
    game.play(column(7)).unwrap();
    game.play(column(2)).unwrap();
    let (mut coach, limits) = (coach(), Limits::none().with_nodes(1_000));
    let mut progress = Vec::new();
    let review = coach.review_with(&game, &limits, |graded| progress.push(graded.done())).unwrap();

    assert_eq!(progress, [0, 1, 2]);
    assert_eq!(review.summary(), "Move 7, Red's blunder, decided the game.");
    assert_eq!(
        review.moves()[0].to_string(),
        "Red played column 7: a blunder. It loses in 1; column 1 wins in 1."
    );
    assert_eq!(review.totals(Color::Red).to_string(), "0 best, 0 good, 0 mistakes, 1 blunder");
    let graph: Vec<String> = review.graph().iter().map(Standing::to_string).collect();
    assert_eq!(graph, ["Red can win in 1", "Yellow can win in 1", "Yellow has won"]);

    let mut attempt = |number| coach.attempt(game.start(), column(number), &limits);
    assert_eq!(attempt(1).unwrap().to_string(), "Right! It wins in 1.");
    assert_eq!(attempt(3).unwrap().to_string(), "Not that one: it loses in 1.");
    assert!(matches!(attempt(8), Err(MoveError::NoSuchColumn { .. })));
}

#[test]
fn on_the_largest_board_estimates_are_marked() {
    let mut game = Game::new(Rules::new(20, 20, 10).unwrap());
    game.play(column(10)).unwrap();
    let (mut coach, limits) = (coach(), Limits::none().with_nodes(200));
    assert!(coach.hint(game.position(), &limits).unwrap().to_string().contains("estimate"));
    let analysis = coach.analyze(game.position(), &limits).unwrap();
    assert!(!analysis.is_line_proven());
    assert!(
        analysis.verdicts().iter().all(|(_, verdict)| verdict.to_string().contains("estimate"))
    );
    let review = coach.review(&game, &limits).unwrap();
    assert!(review.moves()[0].to_string().contains("probably"));
    assert!(review.graph().iter().all(|standing| standing.to_string().contains("estimate")));
}

#[test]
fn a_review_can_be_stopped() {
    let stop = Stop::new();
    let limits = Limits::none().with_stop(stop.clone());
    let game: Game = "44444433".parse().unwrap();
    assert_eq!(coach().review_with(&game, &limits, |_| stop.stop()), Err(Stopped));
}

fn threats(position: &Position) -> Vec<Threat> {
    Color::ALL.into_iter().flat_map(|color| position.threats(color)).collect()
}

#[test]
#[cfg_attr(not(feature = "book"), ignore = "needs the opening book")]
fn grading_finds_what_a_review_does_but_for_the_explanations() {
    let facts = |judged: &MoveReview| {
        let scores = (judged.score(), judged.best_score());
        (judged.rating(), judged.slip(), judged.best().to_vec(), judged.choice_mattered(), scores)
    };
    let (mut coach, mut solver) = (coach(), Solver::new());
    for game in crate::RandomGames::new(Rules::STANDARD, 24).take(4) {
        let graded = coach.grade(&game, &Limits::none()).unwrap();
        let reviewed = coach.review(&game, &unlimited()).unwrap();
        assert!(graded.moves().iter().map(facts).eq(reviewed.moves().iter().map(facts)));
        assert!(graded.faults().next().is_some_and(|fault| fault.explanation().is_none()));
        for (judged, position) in graded.moves().iter().zip(game.positions()) {
            let scores = solver.exact_column_scores(&position, &Limits::none()).unwrap();
            assert_eq!(judged.score(), scores[judged.column().index()]);
            assert_eq!(judged.best_score(), scores.into_iter().flatten().max());
        }
    }
}

#[test]
fn an_estimate_calls_proved_only_what_is_true() {
    for (mut minimax, positions) in samples() {
        for position in &positions[..10] {
            let verdicts = coach().estimate(position, &Limits::none().with_nodes(30)).unwrap();
            assert!(verdicts.iter().map(|&(column, _)| column).eq(position.legal_columns()));
            for (column, verdict) in verdicts.into_iter().filter(|(_, it)| it.is_proven()) {
                let truth = minimax.column_score(position, column).outcome();
                assert_eq!(verdict.outcome(), Some(truth));
            }
        }
    }
}
