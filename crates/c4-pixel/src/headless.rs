//! A window with no display, no network and a clock of its own, for tests and pictures.

use std::time::Duration;

use c4_core::Game;
use c4_core::notation::Numbering;
use c4_play::store::TimeZone;
use c4_play::{Driver, Options, SavedGame, Seats, Start, Theme};

use crate::action::Setting;
use crate::{App, Config, Event, Key, Renderer, Scene, Size};

/// Drives an [`App`] as the shell would.
#[derive(Debug)]
pub struct Headless {
    pub(crate) app: App,
    renderer: Renderer,
    pub(crate) now: Duration,
    /// A folder that lasts as long as the window.
    #[cfg(test)]
    pub(crate) home: Option<tempfile::TempDir>,
}

impl Headless {
    /// A window of `size` onto the driver's game.
    pub fn new(driver: Driver, size: Size) -> Self {
        Self::counting(driver, size, Numbering::FromOne)
    }

    /// The same for a player who counts columns as `numbering` says.
    pub(crate) fn counting(driver: Driver, size: Size, numbering: Numbering) -> Self {
        let config =
            Config { scale: 1.0, numbering, network: None, time_zone: Some(TimeZone::UTC) };
        let app = App::new(driver, config);
        let mut window = Self {
            app,
            renderer: Renderer::default(),
            now: Duration::ZERO,
            #[cfg(test)]
            home: None,
        };
        window.send(Event::Resized(size));
        window
    }

    /// A window onto `game`, with no files and a computer that plays the same every time.
    pub fn playing(game: Game, seats: Seats, size: Size) -> Self {
        let mut driver = Driver::new(Options { seed: Some(1), ..Options::default() });
        let saved = SavedGame::from_game(game, seats);
        driver.start(Start::Open(saved)).expect("only hosting can fail to start");
        Self::new(driver, size)
    }

    /// Delivers one event.
    pub fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
    }

    /// Taps the key of each character; a line feed is Enter.
    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Event::Key(if key == '\n' { Key::Enter } else { Key::Char(key) }));
        }
    }

    /// Changes the theme, as the settings would.
    pub fn set_theme(&mut self, theme: Theme) {
        self.app.perform(Setting::Theme(theme).into());
    }

    /// Moves the clock on.
    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.app.tick(self.now);
        // Nobody listens, but what is left unheard would pile up.
        self.app.take_sounds(self.now);
    }

    /// Waits, with the clock stopped, for the computer and the coach to finish.
    pub fn think(&mut self) {
        self.app.settle();
    }

    /// Lets all thinking and all motion come to an end.
    pub fn rest(&mut self) {
        self.think();
        self.wait(Duration::from_secs(60));
    }

    /// What the window holds now.
    pub fn scene(&self) -> Scene {
        self.app.scene()
    }

    /// Draws the window as it is now.
    pub fn frame(&mut self) -> &Renderer {
        self.renderer.render(&self.app.scene().picture);
        &self.renderer
    }
}
