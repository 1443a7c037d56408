//! A seeded stream of clicks, keys and resizes, which must leave a legal game and a true picture.

use c4_ai::Level;
use c4_core::Game;
use c4_play::Seats;
use fastrand::Rng;

use super::{rules, window};
use crate::{Event, Headless, Key, Point, Renderer, Size};

fn event(rng: &mut Rng, window: &Headless) -> Vec<Event> {
    let scene = window.scene();
    let anywhere = Point { x: rng.f32() * 900.0 - 50.0, y: rng.f32() * 800.0 - 50.0 };
    let control =
        rng.choice(&scene.controls).map_or(anywhere, |control| window.middle_of(control.rect));
    let keys = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Home,
        Key::End,
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::BackTab,
        Key::Backspace,
        Key::Delete,
        Key::F1,
    ];
    let key = rng.choice(keys).unwrap();
    let letter = rng.choice("uyrhetacwovlpmngsxkid0 é:".chars().collect::<Vec<_>>()).unwrap();
    match rng.u8(..100) {
        0..40 => vec![Event::Key(Key::Char(char::from(rng.u8(b'1'..=b'6'))))],
        40..52 => vec![Event::Key(key)],
        52..58 => vec![Event::Key(Key::Escape)],
        58..64 => vec![Event::Key(Key::Char(letter))],
        64..76 => vec![Event::Pressed(control), Event::Released(control)],
        76..86 => vec![Event::Pressed(anywhere), Event::Moved(control), Event::Released(anywhere)],
        86..90 => vec![Event::Pressed(control), Event::Repeat(key), Event::Moved(anywhere)],
        90..94 => vec![Event::Released(control), Event::Left],
        94..98 => vec![Event::Scrolled { down: rng.bool() }],
        _ => vec![Event::Resized(Size::new(rng.usize(1..800), rng.usize(1..700)))],
    }
}

fn assert_legal(game: &Game) {
    let mut replayed = game.start().clone();
    for &column in game.moves() {
        replayed.play(column).unwrap();
    }
    assert_eq!(&replayed, game.position());
}

#[test]
fn random_input_keeps_the_game_legal_and_the_picture_true() {
    let mut finished = 0;
    for seed in 0..4 {
        let mut rng = Rng::with_seed(seed);
        let mut window = window(rules(5, 4, 3 + seed as usize % 2), "", Seats::HUMANS);
        for step in 0..1000 {
            for event in event(&mut rng, &window) {
                window.send(event);
            }
            // Waiting for quick work keeps the run repeatable; slow work is left to be cancelled.
            let view = window.view();
            let slow = [view.seats.red, view.seats.yellow]
                .iter()
                .any(|seat| seat.level() > Some(Level::Medium));
            if view.game.rules().cells() <= 20 && !slow {
                window.think();
            }
            window.pass(rng.f64() * 0.3);

            let view = window.view();
            assert_legal(&view.game);
            assert!(window.app.context().board.column.index() < view.game.rules().cols());
            finished += usize::from(view.status.is_over());
            if step % 5 == 0 {
                window.frame();
            }
            if step % 100 == 0 {
                let mut afresh = Renderer::default();
                afresh.render(&window.scene().picture);
                assert!(afresh.pixels() == window.frame().pixels(), "seed {seed}, step {step}");
            }
        }
    }
    assert!(finished > 0, "the stream should reach the end of a game");
}
