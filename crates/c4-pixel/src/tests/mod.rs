//! Tests of the whole window, without a display.

mod coaching;
mod contrast;
mod frames;
mod keys;
mod layout;
mod looking_back;
mod numbering;
mod playing;
mod random;
mod screens;
mod sounds;
mod study;

use std::time::Duration;

use c4_core::{Column, Game, Rules};
use c4_play::{Seats, View};

use crate::action::Action;
use crate::geometry::Rect;
use crate::paint::{Art, Item, Shape};
use crate::{Event, Headless, Key, Point, Scene, Size};

const SMALL: Size = Size::new(360, 480);
const USUAL: Size = Size::new(940, 680);

fn rules(cols: usize, rows: usize, connect: usize) -> Rules {
    Rules::new(cols, rows, connect).unwrap()
}

fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

/// A window onto the game after `moves`, a digit each.
fn window(rules: Rules, moves: &str, seats: Seats) -> Headless {
    let mut game = Game::new(rules);
    for digit in moves.chars() {
        game.play(column(digit.to_digit(10).unwrap() as usize)).unwrap();
    }
    Headless::playing(game, seats, USUAL)
}

fn two_players(moves: &str) -> Headless {
    window(Rules::STANDARD, moves, Seats::HUMANS)
}

fn text_of(item: &Item) -> Option<&str> {
    match &item.shape {
        Shape::Art(Art::Text { text, .. }) => Some(text),
        _ => None,
    }
}

/// What lies in front of any dialog's veil.
fn foreground(scene: &Scene) -> &[Item] {
    let backdrop =
        scene.picture.items.iter().rposition(|item| item.area == scene.picture.size.area());
    &scene.picture.items[backdrop.unwrap()..]
}

impl Headless {
    fn view(&self) -> &View {
        self.app.context().view
    }

    fn press(&mut self, key: Key) {
        self.send(Event::Key(key));
    }

    fn pass(&mut self, seconds: f64) {
        self.wait(Duration::from_secs_f64(seconds));
    }

    fn middle_of(&self, rect: Rect) -> Point {
        let (center, scale) = (rect.center(), self.app.scale());
        Point { x: center.x * scale, y: center.y * scale }
    }

    fn place_of(&self, action: impl Into<Action>) -> Point {
        let (scene, action) = (self.scene(), action.into());
        self.middle_of(scene.control(action).unwrap_or_else(|| panic!("no {action:?}")).rect)
    }

    fn click_at(&mut self, point: Point) {
        self.send(Event::Pressed(point));
        self.send(Event::Released(point));
    }

    fn click(&mut self, action: impl Into<Action>) {
        self.pass(1.0);
        self.click_at(self.place_of(action));
    }

    fn click_column(&mut self, number: usize) {
        self.click_at(self.middle_of(self.scene().grid.unwrap().column(column(number))));
    }

    fn moves(&self) -> Vec<usize> {
        self.view().game.moves().iter().map(|column| column.number()).collect()
    }

    /// All the text on the screen.
    fn words(&self) -> String {
        self.scene().picture.items.iter().filter_map(text_of).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn assert_says(&self, text: &str) {
        assert!(self.words().contains(text), "{text:?} is not in {:?}", self.words());
    }
}
