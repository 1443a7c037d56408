//! The window on X11.

use c4_tests::{Display, Sandbox, Window, c4_pixel_path};

use crate::input::{self, TWO_PLAYERS};

fn open<'a>(display: &'a Display, sandbox: &Sandbox, args: &[&str]) -> Window<'a> {
    display.open(sandbox.command(c4_pixel_path()).args(args))
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_and_the_modifiers_work() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    input::clicks_and_the_wheel(&open(&display, &Sandbox::new(), &TWO_PLAYERS));
    input::modifiers(open(&display, &sandbox, &TWO_PLAYERS), &sandbox, "ctrl+q");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_keys_work_on_other_layouts() {
    let (display, russian, french) = (Display::start(), Sandbox::new(), Sandbox::new());
    display.set_layout("ru");
    input::russian_layout(open(&display, &russian, &TWO_PLAYERS), &russian);
    display.set_layout("fr");
    input::french_layout(open(&display, &french, &TWO_PLAYERS), &french);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xprop"]
fn the_window_has_the_desktops_scale_unless_it_is_given_one() {
    let display = Display::start();
    display.set_dpi(108);
    assert_eq!(open(&display, &Sandbox::new(), &[]).size(), "1058x765");
    assert_eq!(open(&display, &Sandbox::new(), &["--scale", "0.5"]).size(), "470x340");
}
