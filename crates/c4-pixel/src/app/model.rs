//! The session as the window last saw it: all that a [`Context`] lends to a screen.

use std::mem;

use c4_core::notation::Numbering;
use c4_play::present::Playback;
use c4_play::present::sound::outcome;
use c4_play::{Driver, Event, Input, View};

use crate::action::Setting;
use crate::board::Board;
use crate::context::Context;
use crate::motion::Change;
use crate::sound::Cue;

#[derive(Debug)]
pub(super) struct Model {
    pub(super) driver: Driver,
    pub(super) view: View,
    pub(super) board: Board,
    pub(super) playback: Playback,
    /// Seconds since the window opened.
    pub(super) now: f64,
}

impl Model {
    pub(super) fn new(driver: Driver, numbering: Numbering) -> Self {
        let view = driver.view();
        let board = Board::new(view.game.rules(), numbering, driver.settings().reduced_motion);
        Self { driver, view, board, playback: Playback::default(), now: 0.0 }
    }

    pub(super) const fn context(&self) -> Context<'_> {
        let settings = self.driver.settings();
        Context { view: &self.view, settings, board: &self.board, now: self.now }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.board.motion.is_moving(self.now)
    }

    /// Passes `input` on, and says whether it was taken. The board shows a refusal.
    pub(super) fn send(&mut self, input: Input) -> bool {
        let result = self.driver.send(input);
        self.board.note(input, result, self.now);
        result.is_ok()
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.driver.update_settings(|settings| setting.apply(settings));
        self.follow_settings();
        if setting == Setting::Muted(false) {
            self.board.motion.sounds.add(Cue::Knock { stack: 0, force: 1.0 }, self.now);
        }
    }

    pub(super) const fn follow_settings(&mut self) {
        self.board.motion.reduced = self.driver.settings().reduced_motion;
    }

    /// Takes a fresh view, to which `events` have led, and gives the old one.
    pub(super) fn refresh(&mut self, events: &[Event], change: Change) -> View {
        let old = mem::replace(&mut self.view, self.driver.view());
        let change = if events.contains(&Event::Started) { Change::NewGame } else { change };
        self.board.follow(&old.game, &self.view.game, change, self.now);
        if let Some(cue) = outcome(&old, &self.view, events) {
            self.board.motion.sound_after_landing(cue, self.now);
            if cue == Cue::Win {
                self.board.motion.celebrate(self.now);
            }
        }
        old
    }
}
