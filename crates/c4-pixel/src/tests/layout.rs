//! At every size and on every board, nothing overlaps, leaves the window or is cut short.

use std::time::Duration;

use c4_online::{Offer, Presence};
use c4_play::course::lessons;
use c4_play::present::Place;
use c4_play::{Driver, Input, Opening, Options, Seats};

use super::screens::{SCREENS, lesson, online, review};
use super::{USUAL, foreground, rules, text_of, window};
use crate::action::Action;
use crate::geometry::Area;
use crate::paint::{Art, Shape};
use crate::{Event, Headless, Size};

const SIZES: [(usize, usize); 14] = [
    (360, 480),
    (360, 2160),
    (3840, 480),
    (480, 640),
    (640, 480),
    (699, 480),
    (700, 480),
    (700, 636),
    (800, 600),
    (940, 680),
    (1000, 1000),
    (1080, 1920),
    (1920, 1080),
    (3840, 2160),
];

fn check(window: &mut Headless, what: &str) {
    for (width, height) in SIZES {
        window.send(Event::Resized(Size::new(width, height)));
        let (scene, what) = (window.scene(), format!("{what} at {width}×{height}"));
        let controls = scene.controls.iter().map(|control| {
            (format!("{:?}", control.action), control.rect.to_area(window.app.scale()))
        });
        assert_apart(&controls.collect::<Vec<_>>(), scene.picture.size, &what);

        // A line's box is taller than its letters, and a pixel wider on each side.
        let letters = |area: Area| {
            let spare = area.height() / 6;
            Area::new(area.left + 1, area.top + spare, area.width() - 2, area.height() - 2 * spare)
        };
        let lines = foreground(&scene)
            .iter()
            .filter_map(|item| Some((text_of(item)?.to_owned(), letters(item.area))));
        let lines: Vec<_> = lines.collect();
        assert_apart(&lines, scene.picture.size, &what);
        for (text, _) in lines {
            assert!(!text.ends_with('…'), "{what}: {text:?} is cut short");
        }
    }
}

fn assert_apart(things: &[(String, Area)], size: Size, what: &str) {
    for (index, (name, area)) in things.iter().enumerate() {
        assert_eq!(area.intersect(size.area()), Some(*area), "{what}: {name} leaves the window");
        for (other, other_area) in &things[..index] {
            assert_eq!(area.intersect(*other_area), None, "{what}: {name} overlaps {other}");
        }
    }
}

#[test]
fn every_screen_holds_at_every_size() {
    for (name, open) in SCREENS {
        check(&mut open(), name);
    }
}

#[test]
fn every_step_of_every_lesson_holds_at_every_size() {
    for (index, steps) in lessons().iter().map(|lesson| &lesson.steps).enumerate() {
        for (number, step) in steps.iter().enumerate() {
            let mut window = lesson(index, number);
            let mut keys = vec![String::new()];
            if let Some(task) = &step.task {
                let mut moves = step.game.position().legal_columns().iter();
                let wrong = moves.find(|column| !task.accept.contains(column));
                keys.push("h".to_owned());
                keys.extend(wrong.iter().chain(&task.accept[..1]).map(ToString::to_string));
            }
            for key in keys {
                window.type_keys(&key);
                window.rest();
                check(&mut window, &format!("lesson {index}, step {number}, after {key:?}"));
            }
        }
    }
}

#[test]
fn a_banner_with_two_buttons_holds_at_every_size() {
    let mut window = review();
    for keys in ["to", "l"] {
        window.type_keys(keys);
        window.rest();
    }
    window.place_of(Input::OpenReview(Opening::KeyMoment));
    check(&mut window, "playing on");
}

#[test]
fn the_extreme_boards_hold_at_every_size() {
    for (cols, rows) in [(3, 3), (20, 20), (20, 3), (3, 20)] {
        // So short a time leaves the coach with estimates, which are the longest labels.
        let think = Some(Duration::from_millis(2));
        let mut driver = Driver::new(Options { think, ..Options::default() });
        driver.open(c4_play::SavedGame::new(rules(cols, rows, 3), Seats::HUMANS));
        let mut window = Headless::new(driver, USUAL);
        let enter = if cols > 9 { "\n" } else { "" };
        let play = |columns: &str| columns.chars().map(|digit| format!("{digit}{enter}")).collect();
        let states: [(_, String); 5] = [
            ("in play", play("1")),
            ("best line", "l".into()),
            ("won", play("2121")),
            ("review", "e".into()),
            ("new game", "n".into()),
        ];
        for (state, keys) in states {
            window.type_keys(&keys);
            window.rest();
            check(&mut window, &format!("{cols}×{rows}, {state}"));
        }
    }
}

#[test]
fn the_banner_leaves_the_board_clear() {
    let mut window = window(rules(3, 3, 3), "12121", Seats::HUMANS);
    window.rest();
    for (width, height) in SIZES {
        window.send(Event::Resized(Size::new(width, height)));
        let scene = window.scene();
        let tiles = scene
            .picture
            .items
            .iter()
            .filter(|item| matches!(item.shape, Shape::Art(Art::Tile(_))));
        let board = tiles.map(|tile| tile.area.top).min();
        let again = scene.control(Input::Rematch.into()).unwrap().rect;
        assert!((again.bottom() * window.app.scale()) < board.unwrap() as f32);
    }
}

#[test]
fn a_window_of_any_smallness_can_be_drawn() {
    for (_, open) in SCREENS {
        let mut window = open();
        for (width, height) in [(0, 0), (1, 1), (2, 700), (700, 2), (37, 41)] {
            window.send(Event::Resized(Size::new(width, height)));
            assert_eq!(window.frame().pixels().len(), width * height);
        }
    }
}

#[test]
fn no_button_moves_when_the_verdicts_appear() {
    let mut window = window(rules(4, 4, 4), "12", Seats::HUMANS);
    for (width, height) in SIZES {
        window.send(Event::Resized(Size::new(width, height)));
        let before = window.place_of(Place::More);
        window.type_keys("v");
        assert_eq!(window.place_of(Place::More), before);
    }
}

#[test]
fn a_passing_message_covers_no_button_of_a_game() {
    let mut window = online("44", Presence::Here, Some(Offer::Undo));
    window.app.announce("Your opponent has joined");
    for (width, height) in SIZES {
        window.send(Event::Resized(Size::new(width, height)));
        let scene = window.scene();
        let buttons = scene.controls.iter().filter(|control| control.action != Action::Drop);
        let buttons = buttons.map(|control| {
            (format!("{:?}", control.action), control.rect.to_area(window.app.scale()))
        });
        assert_apart(
            &buttons.collect::<Vec<_>>(),
            scene.picture.size,
            &format!("{width}×{height}"),
        );
    }
}
