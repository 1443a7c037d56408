use super::*;
use crate::{Pending, Retry};

/// Red could win in column 1 with move 7, plays 3, and loses to yellow's four in column 2.
fn reviewed() -> Bench {
    let mut game = Game::new(Rules::new(4, 4, 4).unwrap());
    for number in [1, 2, 1, 2, 1, 2, 3, 2] {
        game.play(column(number)).unwrap();
    }
    let mut bench = Bench::new(game, AGAINST_EASY);
    bench.apply(Input::Review);
    bench.settle();
    bench
}

fn judgement(bench: &mut Bench, number: usize) -> bool {
    bench.play(&[number]);
    bench.settle();
    match bench.view().review.unwrap().retry {
        Some(Retry::Tried(_, Pending::Ready(attempt))) => attempt.is_right(),
        other => panic!("not judged: {other:?}"),
    }
}

#[test]
fn a_hint_belongs_to_one_position() {
    let mut bench = Bench::after("121212", Seats::HUMANS);
    bench.apply(Input::Hint);
    assert_eq!(bench.view().hint, Some(Pending::Working));
    bench.settle();
    assert_eq!(bench.view().hint.unwrap().ready().unwrap().column(), column(1));
    bench.play(&[2]);
    assert_eq!(bench.view().hint, None);
}

#[test]
fn verdicts_wait_for_the_computer_and_follow_the_game() {
    let mut bench = Bench::new(Game::new(Rules::new(4, 4, 4).unwrap()), AGAINST_EASY);
    bench.apply(Input::Verdicts(true));
    bench.play(&[1]);
    assert!(matches!(bench.job, Some((_, Job::Move(..)))));
    assert_eq!(bench.view().verdicts.unwrap().columns, []);
    bench.settle();
    assert_eq!(bench.view().verdicts.unwrap().columns.len(), 4);
}

#[test]
fn closing_a_review_cancels_its_work() {
    let mut bench = Bench::after("1212121", Seats::HUMANS);
    bench.apply(Input::Review);
    bench.apply(Input::CloseReview);
    assert_eq!(bench.effects.last(), Some(&Effect::Cancel));
    assert!(!bench.session.is_busy());
}

#[test]
fn only_a_mistake_can_be_tried_again_and_each_try_is_judged() {
    let mut bench = reviewed();
    assert_eq!(bench.attempt(Input::TryAgain), Err(Refusal::NoMistake));
    bench.apply(Input::Step(7));
    bench.apply(Input::TryAgain);
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 2]);
    assert!(!judgement(&mut bench, 4));
    assert!(judgement(&mut bench, 1));
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 2, 1]);
}

#[test]
fn playing_on_leaves_the_reviewed_game_intact() {
    let mut bench = reviewed();
    let original = bench.session.saved().clone();
    bench.apply(Input::Step(7));
    bench.apply(Input::TryAgain);
    bench.play(&[2]);
    bench.apply(Input::PlayOn);
    bench.settle();
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 2, 2, 1], "the computer has blocked");
    assert!(!bench.session.saved().counts);
    bench.apply(Input::Review);
    assert_eq!(bench.session.saved(), &original);
    assert_eq!(bench.view().review.unwrap().step, 7);
}
