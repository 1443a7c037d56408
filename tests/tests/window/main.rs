//! The real `c4-pixel`.

#[cfg(target_os = "linux")]
mod real_sound;
mod real_window;

use c4_tests::{Output, Sandbox, c4_pixel_path};

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_points_to_the_terminal_game() {
    let sandbox = Sandbox::new();
    let output = Output::of(sandbox.command(c4_pixel_path()).env_remove("DISPLAY"), "");
    assert!(output.failure(1).contains("`c4` plays the same game in a terminal"));
}

#[test]
fn a_scale_out_of_range_is_wrong_usage() {
    for scale in ["0", "9", "NaN", "big"] {
        let output =
            Output::of(Sandbox::new().command(c4_pixel_path()).args(["--scale", scale]), "");
        assert!(output.failure(2).contains("from 0.5 to 4"));
    }
}
