//! The real window: minifb, the clock and the loop.

mod clipboard;
mod desktop;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod surface;
#[cfg(any(windows, target_os = "macos", test))]
mod wheel;
#[cfg(windows)]
pub(crate) mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

cfg_select! {
    // The same condition in `Cargo.toml` brings in miniaudio.
    any(
        all(target_arch = "aarch64", any(target_os = "linux", target_os = "macos", target_env = "msvc")),
        all(target_arch = "x86_64", any(target_os = "freebsd", target_os = "macos", windows)),
        all(any(target_arch = "x86", target_arch = "x86_64"), target_os = "linux", target_env = "gnu"),
    ) => {
        mod miniaudio;
        mod speaker;
    }
    _ => {
        #[path = "silence.rs"]
        mod speaker;
    }
}

use std::time::{Duration, Instant};

use crate::{App, Event, Size};
use clipboard::Clipboard;
use desktop::{Desktop, Geometry};
#[cfg(target_os = "macos")]
use macos::MacOs as Native;
use speaker::Speaker;
use surface::Surface;
#[cfg(windows)]
use windows::Windows as Native;
#[cfg(all(unix, not(target_os = "macos")))]
use x11::X11 as Native;

const FRAME: Duration = Duration::from_micros(16_667);

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
pub enum ShellError {
    /// Most often, there is no display.
    #[error("cannot open a window ({0}); `c4` plays the same game in a terminal")]
    Open(String),
    /// A frame was refused.
    #[error("cannot draw in the window: {0}")]
    Draw(#[from] minifb::Error),
}

/// An open window.
#[derive(Debug)]
pub struct Shell {
    desktop: Native,
    surface: Surface,
    /// The scale that the player asked for, in place of the screen's.
    chosen_scale: Option<f32>,
}

impl Shell {
    /// Opens a window of `size` layout units, at `chosen_scale` or else at the screen's.
    ///
    /// # Errors
    ///
    /// [`ShellError::Open`] if the system gives none.
    pub fn open(size: Size, chosen_scale: Option<f32>) -> Result<Self, ShellError> {
        let (desktop, surface) = Native::open(|monitor| monitor.fit(size, chosen_scale))?;
        Ok(Self { desktop, surface, chosen_scale })
    }

    /// Pixels to a layout unit.
    pub fn scale(&self) -> f32 {
        self.chosen_scale.unwrap_or_else(|| self.desktop.scale())
    }

    /// Runs `app` until the player quits or closes the window.
    ///
    /// # Errors
    ///
    /// [`ShellError::Draw`] if a frame cannot be shown.
    pub fn run(mut self, mut app: App) -> Result<(), ShellError> {
        let opened = Instant::now();
        let mut events = Vec::new();
        let mut geometry = Geometry::default();
        let mut title = String::new();
        let clipboard = Clipboard::spawn();
        let speaker = Speaker::spawn();
        while self.surface.window.is_open() && !app.has_quit() {
            self.surface.window.update();
            let now = opened.elapsed();
            geometry.follow(self.desktop.size(&self.surface.window), self.scale(), &mut events);
            let exposed = self.desktop.poll(&mut events);
            // Of a run of pointer movements, only the last matters.
            events.reverse();
            events.dedup_by(|a, b| matches!((a, b), (Event::Moved(_), Event::Moved(_))));
            events.drain(..).rev().for_each(|event| app.handle(event, now));
            app.take_sounds(now).into_iter().for_each(|sound| speaker.play(sound));
            for request in app.take_clipboard_requests() {
                clipboard.send(request);
            }
            match clipboard.poll() {
                Some(Ok(text)) => app.paste(&text),
                Some(Err(error)) => app.announce(format!("the clipboard cannot be used: {error}")),
                None => {}
            }

            let scene = app.tick(now).then(|| app.scene());
            self.surface.show(scene.as_ref().map(|scene| &scene.picture), exposed)?;
            if title != app.title() {
                title = app.title();
                self.surface.window.set_title(&title);
            }
            std::thread::sleep((now + FRAME).saturating_sub(opened.elapsed()));
        }
        drop(self);
        clipboard.close();
        Ok(())
    }
}
