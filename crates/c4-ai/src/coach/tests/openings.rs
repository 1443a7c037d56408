//! What the coach says of the first moves, and of whole games, on the standard board.

use super::*;

fn review(moves: &str) -> Review {
    Coach::new().review(&moves.parse().unwrap(), &Limits::none()).unwrap()
}

fn hint(moves: &str) -> Hint {
    Coach::new().hint(&moves.parse().unwrap(), &Limits::none()).unwrap()
}

#[test]
fn a_start_beside_the_centre_is_told_of_the_centre() {
    let review = review("3");
    let why = review.moves()[0].explanation().unwrap();
    assert_eq!(why.motif(), Motif::Centre);
    assert!(why.why(Numbering::FromOne).contains("centre"));
}

#[test]
fn a_review_names_the_moment_that_a_person_could_have_turned() {
    let review = review("141124747722421224411555555333");
    assert_eq!(review.turning_point().map(MoveReview::number), Some(9));
    assert!(review.summary().starts_with("Move 9, "));
}

#[test]
fn a_slip_and_its_reason_come_from_one_finding() {
    let review = review("141124747722421224411555555333");
    let judged = review.move_numbered(29).unwrap();
    assert_eq!(
        judged.slip() == Some(Slip::MissedBlock),
        judged.explanation().unwrap().motif() == Motif::Block
    );
}

#[test]
fn accuracy_weighs_how_much_each_choice_mattered() {
    let review = review("44434514665553331154222323512277777766");
    assert_eq!(Color::ALL.map(|color| review.accuracy(color)), [Some(73), Some(92)]);
}

#[test]
fn where_every_move_loses_equally_late_the_hint_says_so_and_sets_a_trap() {
    let hint = hint("44444");
    assert_eq!(hint.reason(), Reason::AllLose { moves: Some(18) });
    assert_eq!(hint.explanation().unwrap().motif(), Motif::Trap);
}

#[test]
fn no_sentence_on_an_early_move_holds_more_than_three_column_numbers() {
    let (mut coach, mut rng) = (Coach::new(), fastrand::Rng::with_seed(1));
    for _ in 0..10 {
        let moves: String = (0..6).map(|_| rng.char('1'..='7')).collect();
        let review = coach.review(&moves.parse().unwrap(), &Limits::none()).unwrap();
        for why in review.faults().filter_map(|it| it.why(Numbering::FromOne, Answers::Shown)) {
            for sentence in why.split(". ") {
                let words: Vec<&str> = sentence.split(' ').collect();
                let is_column = |pair: &&[&str]| {
                    let is_count = ["row", "rows", "in", "for", "only"].contains(&pair[0]);
                    pair[1].starts_with(|first: char| first.is_ascii_digit()) && !is_count
                };
                assert!(words.windows(2).filter(is_column).count() <= 3, "{moves}: {sentence}");
            }
        }
    }
}
