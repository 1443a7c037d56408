//! Every piece of text has a contrast of at least 4.5 to 1 with the pixels really behind it.

use c4_play::Theme;

use super::screens::SCREENS;
use super::{foreground, text_of};
use crate::action::Action;
use crate::paint::{Art, Shape};
use crate::theme::{Palette, Rgb};
use crate::{Event, Headless, Point, Renderer};

/// Relative luminance, as WCAG 2 defines it.
fn luminance(color: Rgb) -> f32 {
    let [red, green, blue] = color.channels().map(|level| match level / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(a: Rgb, b: Rgb) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

fn check(window: &Headless, renderer: &mut Renderer, what: &str) {
    let scene = window.scene();
    let mut wordless = scene.clone();
    wordless.picture.items.retain(|item| text_of(item).is_none());
    renderer.render(&wordless.picture);
    for item in foreground(&scene) {
        if let Shape::Art(Art::Text { text, color, .. }) = &item.shape {
            let (x, y) =
                (item.area.left + item.area.width() / 2, item.area.top + item.area.height() / 2);
            let behind = Rgb(renderer.pixels()[y as usize * scene.picture.size.width + x as usize]);
            let ratio = contrast(behind.mix(*color, f32::from(item.opacity) / 255.0), behind);
            assert!(ratio >= 4.5, "{what}: {text:?} has {ratio:.2} on {behind:06x?}");
        }
    }
}

#[test]
fn the_formula_gives_the_known_extremes() {
    assert!((contrast(Rgb::WHITE, Rgb::BLACK) - 21.0).abs() < 0.01);
    assert!((contrast(Rgb(0x76_7676), Rgb::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn the_last_move_stands_out_from_the_board_and_its_holes() {
    for palette in [Palette::DARK, Palette::LIGHT] {
        assert!(contrast(palette.last_move, palette.board) >= 3.0);
        assert!(contrast(palette.last_move, palette.hole) >= 3.0);
    }
}

#[test]
fn all_text_is_legible_at_rest_hovered_and_pressed() {
    let mut renderer = Renderer::default();
    for (name, open) in SCREENS {
        let mut window = open();
        for theme in [Theme::Dark, Theme::Light] {
            window.set_theme(theme);
            let what = format!("{name}, {theme:?}");
            check(&window, &mut renderer, &what);
            for control in window.scene().controls {
                window.send(Event::Moved(window.middle_of(control.rect)));
                check(&window, &mut renderer, &what);
                // These two act as the button goes down, and have no pressed look.
                if ![Action::Drop, Action::SCRUB].contains(&control.action) {
                    window.send(Event::Pressed(window.middle_of(control.rect)));
                    check(&window, &mut renderer, &what);
                    window.send(Event::Released(Point { x: -1.0, y: -1.0 }));
                }
            }
        }
    }
}
