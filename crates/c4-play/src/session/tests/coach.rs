use c4_ai::coach::Answers;

use super::*;
use crate::{Pending, Stage};

/// Red could win in column 1 with move 7, plays 3, and loses to yellow's four in column 2.
fn reviewed() -> Bench {
    let mut game = Game::new(Rules::new(4, 4, 4).unwrap());
    for number in [1, 2, 1, 2, 1, 2, 3, 2] {
        game.play(column(number)).unwrap();
    }
    let mut bench = Bench::new(game, AGAINST_EASY);
    bench.apply(REVIEW);
    bench.settle();
    bench
}

fn judgement(bench: &mut Bench, number: usize) -> bool {
    bench.play(&[number]);
    bench.settle();
    match &bench.view().review().unwrap().stage {
        Stage::Tried(_, Pending::Ready(attempt)) => attempt.is_accepted(),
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
    assert_eq!(bench.view().verdicts.unwrap().columns.len(), 0);
    bench.settle();
    assert_eq!(bench.view().verdicts.unwrap().columns.len(), 4);
}

#[test]
fn closing_a_review_cancels_its_work() {
    let mut bench = Bench::after("1212121", Seats::HUMANS);
    bench.apply(REVIEW);
    bench.apply(Input::Close);
    assert_eq!(bench.effects.last(), Some(&Effect::Cancel));
    assert!(!bench.session.is_busy());
}

#[test]
fn only_a_mistake_can_be_tried_again_and_each_try_is_judged() {
    let mut bench = reviewed();
    assert_eq!(bench.attempt(ReviewInput::Try(Some(8))), Err(Refusal::NoMistake));
    bench.apply(ReviewInput::Try(Some(7)));
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 2]);
    assert!(!judgement(&mut bench, 4));
    assert!(judgement(&mut bench, 1));
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 2, 1]);
}

#[test]
fn playing_on_leaves_the_reviewed_game_intact() {
    let mut bench = reviewed();
    let (id, original) = bench.session.game();
    bench.apply(ReviewInput::Try(Some(7)));
    bench.play(&[2]);
    bench.apply(ReviewInput::PlayOn);
    bench.settle();
    assert_eq!(bench.moves(), [1, 2, 1, 2, 1, 2, 2, 1], "the computer has blocked");
    assert!(!bench.session.game().1.counts);
    bench.apply(REVIEW);
    assert_eq!(bench.session.game(), (id, original));
    assert_eq!(bench.view().review().unwrap().number, 7);
}

#[test]
fn the_players_own_mistakes_come_before_the_opponents() {
    for color in Color::ALL {
        let mut bench = Bench::after("1711273", Seats::human_as(color, EASY));
        bench.apply(REVIEW);
        bench.settle();
        for input in [ReviewInput::NextMistake, ReviewInput::NextMistake, ReviewInput::Try(None)] {
            bench.apply(input);
            assert_eq!(bench.view().review().unwrap().current().unwrap().color(), color);
        }
    }
}

#[test]
fn an_answer_is_withheld_until_it_is_asked_for() {
    let mut bench = reviewed();
    let is_shown = |bench: &Bench| bench.view().review().unwrap().answer == Answers::Shown;
    for (input, shown) in [
        (ReviewInput::Step(7), false),
        (ReviewInput::ShowAnswer, true),
        (ReviewInput::Turn(-1), false),
        (ReviewInput::ShowAnswers, true),
        (ReviewInput::Turn(-1), true),
    ] {
        bench.apply(input);
        assert_eq!(is_shown(&bench), shown, "after {input:?}");
    }
}

#[test]
fn an_answer_that_has_been_found_is_no_longer_withheld() {
    let mut bench = reviewed();
    bench.apply(ReviewInput::Try(Some(7)));
    for (number, answer) in [(4, Answers::Withheld), (1, Answers::Shown)] {
        judgement(&mut bench, number);
        assert_eq!(bench.view().review().unwrap().answer, answer);
    }
}

#[test]
fn a_hint_after_a_wrong_try_is_for_the_move_that_is_looked_for() {
    let mut bench = reviewed();
    bench.apply(ReviewInput::Try(Some(7)));
    assert!(!judgement(&mut bench, 4));
    bench.apply(Input::Hint);
    bench.settle();
    assert_eq!(bench.moves().len(), 6);
    assert_eq!(bench.view().hint.unwrap().ready().unwrap().column(), column(1));
}

#[test]
fn moves_are_numbered_from_the_first_disc_on_the_board() {
    let mut game = Game::from_start("1212".parse().unwrap());
    for number in [1, 2, 3, 2] {
        game.play(column(number)).unwrap();
    }
    let mut bench = Bench::new(game, Seats::HUMANS);
    bench.apply(REVIEW);
    bench.settle();
    let refusal = Refusal::NoSuchMove { number: 3, first: 5, last: 8 };
    assert_eq!(bench.attempt(ReviewInput::Try(Some(3))), Err(refusal));
    for (input, discs) in [(ReviewInput::Try(Some(7)), 6), (ReviewInput::Step(7), 7)] {
        bench.apply(input);
        let view = bench.view();
        assert_eq!(view.review().unwrap().current().unwrap().number(), 7);
        assert_eq!(view.game.position().ply(), discs);
    }
}

#[test]
fn the_standing_is_that_of_the_board_shown() {
    let mut bench = reviewed();
    let standing = |bench: &Bench| bench.view().review().unwrap().standing().unwrap().to_string();
    bench.apply(ReviewInput::Step(7));
    assert_eq!(standing(&bench), "Yellow can win in 1");
    bench.apply(ReviewInput::Try(None));
    assert_eq!(standing(&bench), "Red can win in 1");
    for (number, expected) in [(4, "Yellow can win in 1"), (1, "Red has won")] {
        judgement(&mut bench, number);
        assert_eq!(standing(&bench), expected);
    }
}

#[test]
fn a_review_opens_on_the_players_most_instructive_move() {
    for (color, opening, number) in [
        (Color::Red, Opening::KeyMoment, 7),
        (Color::Yellow, Opening::KeyMoment, 6),
        (Color::Red, Opening::End, 9),
    ] {
        let mut bench = Bench::after("414147274", Seats::human_as(color, EASY));
        bench.apply(Input::OpenReview(opening));
        bench.settle();
        assert_eq!(bench.view().review().unwrap().number, number);
    }
}

#[test]
fn a_refutation_is_played_out_move_by_move_to_its_four() {
    let mut bench = Bench::after("14152673", Seats::HUMANS);
    bench.apply(REVIEW);
    bench.settle();
    assert_eq!(bench.attempt(ReviewInput::PlayOut(1)), Err(Refusal::NoMistake));
    bench.apply(ReviewInput::Step(5));
    let is_marked = |bench: &Bench| bench.view().review().unwrap().unfolding().is_some();
    bench.apply(ReviewInput::PlayOut(1));
    assert!(!is_marked(&bench), "the open three is not there yet");
    bench.apply(ReviewInput::PlayOut(2));
    assert!(is_marked(&bench));
    assert_eq!(bench.moves(), [1, 4, 1, 5, 2, 6]);
    bench.apply(ReviewInput::PlayOut(usize::MAX));
    assert_eq!((bench.moves().len(), bench.view().game.status()), (8, Status::Won(Color::Yellow)));
    bench.apply(ReviewInput::Turn(0));
    assert_eq!(bench.moves(), [1, 4, 1, 5, 2]);
}

#[test]
fn verdicts_follow_a_review_but_not_into_a_second_try() {
    let mut bench = reviewed();
    bench.apply(Input::Verdicts(true));
    bench.apply(ReviewInput::Step(6));
    bench.settle();
    assert_eq!(bench.view().verdicts.unwrap().columns[&column(1)].to_string(), "wins in 1");
    bench.apply(ReviewInput::Try(Some(7)));
    assert_eq!(bench.view().verdicts, None);
}
