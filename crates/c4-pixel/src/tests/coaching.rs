//! Hints, verdicts and the review, as a player meets them.

use c4_ai::Level;
use c4_core::{Color, Rules};
use c4_play::present::Place;
use c4_play::{Input, ReviewInput, Seat, Seats, Stage};

use super::screens::{self, REVIEWED};
use super::{rules, two_players, window};
use crate::action::Action;
use crate::paint::{Art, Shape};
use crate::theme::Rgb;
use crate::{Headless, Key, Point};

fn small_game(moves: &str) -> Headless {
    window(rules(5, 4, 4), moves, Seats::HUMANS)
}

fn rest_after(window: &mut Headless, keys: &str) {
    window.type_keys(keys);
    window.rest();
}

#[test]
fn the_banner_explains_whichever_was_asked_for_last() {
    let mut window = small_game(&REVIEWED[..8]);
    for (keys, words) in [("h", "Hint: column"), ("l", "Best line: "), ("h", "Hint: column")] {
        rest_after(&mut window, keys);
        window.assert_says(words);
    }
    rest_after(&mut window, "lvv");
    assert!(!window.app.context().board.shows_line, "the line goes with the verdicts");
}

#[test]
fn the_best_line_marks_the_four_that_it_ends_on() {
    let mut window = two_players("4455");
    rest_after(&mut window, "l");
    let items = window.scene().picture.items;
    let shining = items.iter().filter(|item| item.shape == Shape::Art(Art::Halo(Rgb::WHITE)));
    assert_eq!(shining.count(), 4);
}

#[test]
fn a_review_withholds_the_better_move_but_gives_a_hint_or_the_answer() {
    let mut window = two_players("4455321");
    rest_after(&mut window, "e");
    window.assert_says("Move 7");
    assert!(!window.words().contains("olumn 6"), "{}", window.words());
    window.click(ReviewInput::Try(None));
    window.click(Input::Hint);
    window.rest();
    window.assert_says("Hint: column 6");
    window.click(ReviewInput::ShowAnswer);
    window.assert_says("could have won at once: column 6");
}

#[test]
fn a_review_that_finishes_leaves_a_dialog_open() {
    let mut window = small_game(REVIEWED);
    rest_after(&mut window, "e?");
    let review = window.view().review().unwrap();
    assert!(review.number < review.last);
    window.assert_says("How to play");
}

#[test]
fn a_review_is_stepped_by_arrows_and_by_its_graph() {
    let mut window = screens::review();
    let step = |window: &Headless| window.view().review().map(|review| review.number);
    for key in [Key::Home, Key::Right, Key::Right, Key::Left] {
        window.press(key);
    }
    assert_eq!(step(&window), Some(1));
    let graph = window.scene().control(Action::SCRUB).unwrap().rect;
    window.click_at(Point { x: graph.right() - 2.0, y: graph.center().y });
    assert_eq!(step(&window), Some(17));
    window.press(Key::Escape);
    assert_eq!((step(&window), window.moves().len()), (None, 17));
}

#[test]
fn a_mistake_can_be_tried_again_and_played_on() {
    let mut window = two_players("434347");
    rest_after(&mut window, "e");
    let view = window.view().review().unwrap().clone();
    let better = view.current().unwrap().best()[0];
    window.click(ReviewInput::Try(None));
    window.type_keys(&better.to_string());
    window.rest();
    window.assert_says("Right");
    window.click(ReviewInput::PlayOn);
    assert_eq!(window.view().game.moves()[view.number - 1], better);
    assert!(window.view().review().is_none() && window.view().seats.lone_human().is_some());
}

#[test]
fn the_next_mistake_is_tried_without_showing_its_answer() {
    let mut window = screens::review();
    let next = window.view().review().unwrap().next_mistake().unwrap();
    window.press(Key::Enter);
    window.click(ReviewInput::NextMistake);
    let review = window.view().review().unwrap();
    assert_eq!((review.number, &review.stage), (next, &Stage::Choosing));
}

#[test]
fn a_refutation_is_played_a_move_at_a_time_and_ends_on_its_four() {
    let mut window = two_players("14152673");
    rest_after(&mut window, "e");
    window.assert_says("open three");
    window.type_keys("p");
    for discs in [6, 7, 8, 8] {
        assert_eq!(window.moves().len(), discs);
        window.pass(1.0);
    }
    window.assert_says("Yellow wins");
    window.press(Key::Escape);
    assert_eq!(window.moves(), [1, 4, 1, 5, 2]);
}

#[test]
fn verdicts_and_threats_work_inside_a_review() {
    let mut window = two_players("434347");
    rest_after(&mut window, "e");
    window.click(Input::Verdicts(true));
    window.click(Input::Threats(true));
    window.rest();
    window.assert_says("wins in 1");
    window.assert_says("even");
}

#[test]
fn a_double_click_does_not_answer_the_careful_question() {
    let mut window = screens::careful();
    window.press(Key::Escape);
    window.click_column(7);
    window.click_column(7);
    window.assert_says("Play column 7 anyway?");
    window.click(Input::Answer(true));
    assert_eq!(window.moves()[5], 7);
}

#[test]
fn the_level_is_changed_from_the_opponents_card() {
    let mut window = window(Rules::STANDARD, "44", Seats::default());
    window.click(Place::Level);
    window.click(Input::Opponent(Level::Expert.into()));
    assert_eq!(
        (window.view().seats.yellow, window.moves()),
        (Seat::Computer(Level::Expert), vec![4, 4])
    );
    window.assert_says("Your turn");
}

#[test]
fn a_run_of_losses_offers_the_level_below() {
    let mut window = screens::level_offer();
    window.click(Input::Opponent(Level::Easy.into()));
    assert_eq!(window.view().seats, Seats::human_as(Color::Red, Seat::Computer(Level::Easy)));
    assert!(window.moves().is_empty());
}

#[test]
fn the_banner_and_the_graph_both_describe_a_second_try() {
    let mut window = two_players("444544553");
    rest_after(&mut window, "e");
    window.app.perform(ReviewInput::Try(Some(9)).into());
    rest_after(&mut window, "1");
    window.assert_says("wins in 11");
    window.assert_says("Red can win in 10");
}

#[test]
fn nothing_has_decided_a_game_that_is_not_over() {
    let mut window = two_players("11141611");
    rest_after(&mut window, "e");
    for number in 0..=8 {
        window.app.perform(ReviewInput::Step(number).into());
        assert!(!window.words().contains("decided"), "{}", window.words());
    }
}
