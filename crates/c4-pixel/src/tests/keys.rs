//! Enter, Tab and the arrows among the buttons.

use c4_ai::Level;
use c4_core::Color;
use c4_play::{ReviewInput, Seat, Seats};

use super::screens::SCREENS;
use super::{foreground, rules, two_players};
use crate::paint::{Edge, Shape};
use crate::theme::Palette;
use crate::{Headless, Key, Point};

impl Headless {
    fn press_all(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(key));
    }
}

#[test]
fn enter_does_what_a_click_on_the_one_highlighted_button_does() {
    let highlight = |shape: &Shape| matches!(*shape, Shape::Panel { color, edge: Edge::Sharp, .. } if color == Palette::DARK.accent);
    let mut checked = 0;
    for (name, open) in SCREENS {
        let mut clicked = open();
        let scene = clicked.scene();
        let faces = foreground(&scene).iter().filter(|item| highlight(&item.shape));
        let mut buttons = faces.filter_map(|face| {
            scene
                .control_at(Point { x: face.area.left as f32 + 4.0, y: face.area.top as f32 + 9.0 })
        });
        let Some(button) = buttons.next() else { continue };
        assert!(buttons.next().is_none(), "{name} highlights two buttons");
        clicked.click(button.action);
        let mut entered = open();
        entered.pass(1.0);
        entered.press(Key::Enter);
        // No server is there to answer the others.
        if entered.view().online.is_none() {
            entered.think();
            clicked.think();
        }
        assert_eq!(entered.app.title(), clicked.app.title(), "{name}");
        assert_eq!(entered.view().can, clicked.view().can, "{name}");
        assert_eq!(entered.scene().main, clicked.scene().main, "{name}");
        checked += 1;
    }
    assert!(checked > 10);
}

#[test]
fn enter_plays_on_after_the_only_mistake_is_put_right() {
    let mut window = two_players("1");
    window.type_keys("e");
    window.rest();
    window.press(Key::Enter);
    let best = window.view().review().unwrap().current().unwrap().best()[0];
    window.type_keys(&best.to_string());
    window.rest();
    assert_eq!(window.scene().main, Some(ReviewInput::PlayOn.into()));
    window.press(Key::Enter);
    assert!(window.view().is_at_game());
}

#[test]
fn tab_reaches_every_stop_and_shows_where_it_is() {
    for (name, open) in SCREENS {
        let mut window = open();
        let mut waiting = window.scene().stops;
        for _ in 0..waiting.len() {
            let before = window.scene().picture.items;
            window.press(Key::Tab);
            waiting.retain(|stop| Some(stop.action) != window.app.focus());
            assert!(before != window.scene().picture.items, "{name}: the focus does not show");
        }
        assert!(waiting.is_empty(), "{name}: {waiting:?}");
    }
}

#[test]
fn a_new_game_takes_one_tab_a_group_and_the_arrows_choose() {
    use Key::{Enter, Left, Right, Tab};
    let mut window = two_players("");
    window.type_keys("n");
    // Where; who plays red, and how well; who plays yellow; two rows of presets; the columns.
    window.press_all(&[Tab, Tab, Right, Tab, Right, Tab, Tab, Right, Tab, Tab, Left, Enter]);
    assert_eq!(window.view().seats, Seats::human_as(Color::Yellow, Seat::Computer(Level::Hard)));
    assert_eq!(window.view().game.rules(), rules(7, 8, 4));
}
