//! Hints, verdicts and the review, as a player meets them.

use c4_play::{Input, Retry, Seats};

use super::screens::{self, REVIEWED};
use super::{rules, window};
use crate::action::{Action, Dialog};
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
    assert!(!window.app.line, "the line goes with the verdicts");
}

#[test]
fn a_review_is_clear_of_advice_on_the_next_move() {
    let mut window = small_game(REVIEWED);
    rest_after(&mut window, "le");
    assert!(window.scene().items == screens::review().scene().items);
    for keys in ["v", "l", "h", "tv"] {
        window.type_keys(keys);
        window.assert_says("Close the review first");
    }
    window.type_keys("o");
    assert!(window.app.view.verdicts.is_none());
}

#[test]
fn a_review_that_finishes_leaves_a_dialog_open() {
    let mut window = small_game(REVIEWED);
    rest_after(&mut window, "e?");
    let review = window.app.view.review.as_ref().unwrap();
    assert!(review.step < review.steps);
    assert_eq!(window.app.dialog, Some(Dialog::Help));
}

#[test]
fn a_review_is_stepped_by_arrows_and_by_its_graph() {
    let mut window = screens::review();
    let step = |window: &Headless| window.app.view.review.as_ref().map(|review| review.step);
    for key in [Key::Home, Key::Right, Key::Right, Key::Left] {
        window.press(key);
    }
    assert_eq!(step(&window), Some(1));
    let graph = window.scene().control(Action::Scrub).unwrap().rect;
    window.click_at(Point { x: graph.right() - 2.0, y: graph.center().y });
    assert_eq!(step(&window), Some(17));
    window.press(Key::Escape);
    assert_eq!((step(&window), window.moves().len()), (None, 17));
}

#[test]
fn a_mistake_can_be_tried_again_and_played_on() {
    let mut window = screens::review();
    let view = window.app.view.review.clone().unwrap();
    let better = view.review.unwrap().moves()[view.step - 1].best()[0];
    window.click(Action::Game(Input::TryAgain));
    window.type_keys(&better.to_string());
    window.rest();
    window.assert_says("Right");
    window.click(Action::Game(Input::PlayOn));
    assert_eq!(window.app.view.game.moves()[view.step - 1], better);
    assert!(window.app.view.review.is_none() && window.app.view.seats.lone_human().is_some());
}

#[test]
fn the_next_mistake_is_tried_without_showing_its_answer() {
    let mut window = screens::review();
    let next = window.app.view.review.as_ref().unwrap().next_mistake().unwrap();
    window.press(Key::Enter);
    window.click(Action::NextMistake);
    let review = window.app.view.review.as_ref().unwrap();
    assert_eq!((review.step, &review.retry), (next, &Some(Retry::Choosing)));
}
