//! What is heard, and when.

use std::time::Duration;

use c4_ai::{Level, Theme};
use c4_play::Seats;

use super::screens::{self, LONG};
use super::{rules, two_players, window};
use crate::Headless;
use crate::action::Setting;
use crate::sound::Cue;

impl Headless {
    /// Types `keys`, and gives each cue of the next seconds with its time.
    fn listen(&mut self, keys: &str) -> Vec<(Cue, f64)> {
        self.type_keys(keys);
        self.think();
        let mut heard = Vec::new();
        for _ in 0..200 {
            let (sounds, now) = (self.app.take_sounds(self.now), self.now.as_secs_f64());
            heard.extend(sounds.iter().map(|sound| (sound.cue, now + sound.delay)));
            self.now += Duration::from_millis(16);
            self.app.tick(self.now);
        }
        heard
    }

    /// The same without the times, or the discs' knocks.
    fn tunes(&mut self, keys: &str) -> Vec<Cue> {
        let cues = self.listen(keys).into_iter().map(|(cue, _)| cue);
        cues.filter(|cue| !matches!(cue, Cue::Knock { .. })).collect()
    }
}

#[test]
fn a_disc_is_heard_just_as_it_lands_and_more_faintly_after_each_bounce() {
    let mut window = two_players("4");
    let heard = window.listen("4");
    let knocks = [1.0, 0.24, 0.09].map(|force| Cue::Knock { stack: 1, force });
    assert_eq!(heard.iter().map(|&(cue, _)| cue).collect::<Vec<_>>(), knocks);
    let (cell, motion) =
        (window.view().game.last_cell().unwrap(), &window.app.context().board.motion);
    for (_, time) in heard {
        assert!(motion.height(cell, time) < Some(0.001));
        assert!(motion.height(cell, time - 0.02) > Some(0.01));
    }
}

#[test]
fn with_reduced_motion_it_is_heard_at_once() {
    let mut window = two_players("");
    window.app.perform(Setting::ReducedMotion(true).into());
    assert_eq!(window.listen("4"), [(Cue::Knock { stack: 0, force: 1.0 }, 0.0)]);
}

#[test]
fn each_ending_has_its_tune_once() {
    assert_eq!(screens::against(Level::Hard, "414141").tunes("4"), [Cue::Win]);
    assert_eq!(screens::against(Level::Hard, "142454").tunes("7"), [Cue::Loss]);
    assert_eq!(two_players(LONG).tunes("1"), [Cue::Win]);
    assert_eq!(two_players("1212121").tunes(""), [], "it was over when it was opened");
    let mut drawn = window(rules(3, 3, 3), "11122333", Seats::HUMANS);
    assert_eq!(drawn.tunes("2"), [Cue::Draw]);
}

#[test]
fn a_puzzle_is_heard_to_be_failed_and_solved() {
    let mut window = screens::puzzle(Theme::WinInOne);
    let right = screens::answer(&mut window);
    let wrong = window
        .view()
        .game
        .position()
        .legal_columns()
        .iter()
        .find(|column| column.number() != right);
    let wrong = wrong.unwrap().to_string();
    assert_eq!(window.tunes(&wrong), [Cue::Refusal]);
    assert_eq!(window.tunes(&format!("t{right}")), [Cue::Solved]);
}

#[test]
fn a_run_of_refusals_is_heard_once() {
    let mut window = two_players("444444");
    assert_eq!(window.tunes("4448"), [Cue::Refusal]);
    assert_eq!(window.tunes("8"), [Cue::Refusal]);
}

#[test]
fn a_move_that_is_taken_back_in_the_air_is_not_heard() {
    assert_eq!(two_players("121212").listen("1u"), []);
}

#[test]
fn the_mute_key_silences_everything_until_it_is_pressed_again() {
    let mut window = two_players("121212");
    assert_eq!(window.listen("b81"), []);
    assert!(window.app.context().settings.muted);
    assert_eq!(window.listen("b").len(), 1, "a knock shows that the sound is back");
}
