//! Hints, verdicts and the review, as a player meets them.

use c4_play::{Input, Retry, ReviewInput, Seats};

use super::screens::{self, REVIEWED};
use super::{rules, window};
use crate::action::Action;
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
fn a_review_withholds_the_better_move_but_gives_a_hint_or_the_answer() {
    let mut window = screens::review();
    let better = window.view().review().unwrap().current().unwrap().best()[0];
    assert!(!window.words().contains(&format!("olumn {better}")), "{}", window.words());
    window.click(ReviewInput::Try(None));
    window.click(Input::Hint);
    window.rest();
    window.assert_says(&format!("Hint: column {better}"));
    window.click(ReviewInput::ShowAnswer);
    window.assert_says(&format!("column {better} wins"));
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
    let mut window = screens::review();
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
    assert_eq!((review.number, &review.retry), (next, &Some(Retry::Choosing)));
}
