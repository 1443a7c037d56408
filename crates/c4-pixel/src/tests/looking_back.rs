//! The list of moves, and the earlier boards that it leads to.

use std::collections::BTreeSet;

use c4_online::Presence;
use c4_play::present::Place;

use super::screens::{self, LONG};
use super::{SMALL, USUAL, two_players};
use crate::action::{Action, ScreenAction};
use crate::paint::{Art, Shape};
use crate::{Event, Headless, Key, Size};

impl Headless {
    fn listed_moves(&self) -> Vec<usize> {
        let number = |action| match action {
            Action::Screen(ScreenAction::ShowMove(number)) => Some(number),
            _ => None,
        };
        self.scene().controls.iter().filter_map(|control| number(control.action)).collect()
    }

    fn discs_on_board(&self) -> usize {
        let items = self.scene().picture.items;
        let tiles = items.iter().position(|item| matches!(item.shape, Shape::Art(Art::Tile(_))));
        let behind = items[..tiles.unwrap()].iter();
        behind.filter(|item| matches!(item.shape, Shape::Art(Art::Disc { .. }))).count()
    }
}

#[test]
fn the_usual_window_lists_a_whole_game_and_a_low_one_scrolls_to_every_move() {
    let mut window = two_players(LONG);
    window.send(Event::Resized(USUAL));
    assert_eq!(window.listed_moves().len(), 41);

    window.send(Event::Resized(Size::new(700, 480)));
    let mut seen = BTreeSet::from_iter(window.listed_moves());
    assert!(seen.contains(&41) && !seen.contains(&1));
    for _ in 0..6 {
        window.send(Event::Scrolled { down: false });
        seen.extend(window.listed_moves());
    }
    assert_eq!(seen.len(), 41);
}

#[test]
fn a_narrow_window_scrolls_to_every_move_while_the_player_looks_back() {
    let mut window = two_players(LONG);
    window.send(Event::Resized(SMALL));
    window.click(Place::More);
    window.click(Action::Choose('j'));
    window.send(Event::Scrolled { down: true });
    let mut seen = BTreeSet::new();
    for _ in 0..6 {
        seen.extend(window.listed_moves());
        window.send(Event::Scrolled { down: false });
    }
    assert_eq!(seen.len(), 41);
    window.click(ScreenAction::ShowMove(3));
    assert_eq!(window.discs_on_board(), 3);
}

#[test]
fn the_move_shown_stays_in_sight() {
    let mut window = two_players(LONG);
    window.send(Event::Resized(Size::new(700, 480)));
    for number in (1..41).rev() {
        window.press(Key::Up);
        assert!(window.listed_moves().contains(&number), "{number}");
    }
}

#[test]
fn a_click_on_a_move_shows_that_board_and_leaves_the_game_alone() {
    for mut window in [two_players("445326"), screens::online("445326", Presence::Here, None)] {
        window.click(ScreenAction::ShowMove(3));
        window.assert_says("Move 3 of 6");
        assert_eq!(window.discs_on_board(), 3);
        for (key, discs) in [(Key::Left, 2), (Key::Home, 0), (Key::Right, 1)] {
            window.press(key);
            assert_eq!(window.discs_on_board(), discs);
        }
        assert_eq!(window.moves().len(), 6);
    }
}

#[test]
fn what_would_drop_a_disc_on_an_earlier_board_returns_to_the_game() {
    let ways: [fn(&mut Headless); 4] = [
        |window| window.press(Key::Enter),
        |window| window.press(Key::Down),
        |window| window.type_keys("1"),
        |window| window.click(Action::Drop),
    ];
    for way in ways {
        let mut window = two_players("4453");
        window.type_keys("jj");
        way(&mut window);
        window.assert_says("Red's turn");
        assert_eq!(window.moves(), [4, 4, 5, 3]);
    }
}

#[test]
fn an_undo_or_an_aid_returns_to_the_game() {
    for key in ["u", "w", "r"] {
        let mut window = two_players("4453");
        window.type_keys("jj");
        window.type_keys(key);
        window.assert_says("'s turn");
    }
}
