//! The real window: minifb, the clock and the loop.

mod clipboard;
mod portable;
mod speaker;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::fmt::Debug;
use std::time::{Duration, Instant};

use minifb::{Scale, ScaleMode, Window, WindowOptions};

use crate::{App, Event, Renderer, Size};
use clipboard::Clipboard;
use speaker::Speaker;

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

/// A source of keys and clicks.
trait EventSource: Debug {
    /// Adds what has happened to `events`, and says whether the window needs its pixels again.
    fn poll(&mut self, window: &mut Window, events: &mut Vec<Event>) -> bool;

    /// The longest wait between polls that misses nothing.
    fn interval(&self) -> Duration;
}

/// An open window.
#[derive(Debug)]
pub struct Shell {
    source: Box<dyn EventSource>,
    window: Window,
}

impl Shell {
    /// Opens the window at `scale` times `size`.
    ///
    /// # Errors
    ///
    /// [`ShellError::Open`] if the system gives none.
    pub fn open(size: Size, scale: f32) -> Result<Self, ShellError> {
        let options = WindowOptions {
            resize: true,
            scale: Scale::X1,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let (width, height) =
            ((size.width as f32 * scale) as usize, (size.height as f32 * scale) as usize);
        // A title that starts with "Connect" is kept for when the game takes input.
        let mut window =
            Window::new("c4", width, height, options).map_err(|error| match error {
                minifb::Error::WindowCreate(reason) => ShellError::Open(reason),
                other => ShellError::Open(other.to_string()),
            })?;
        window.set_target_fps(0);
        Ok(Self { source: event_source(&mut window), window })
    }

    /// Runs `app` until the player quits or closes the window.
    ///
    /// # Errors
    ///
    /// [`ShellError::Draw`] if a frame cannot be shown.
    pub fn run(mut self, mut app: App) -> Result<(), ShellError> {
        let opened = Instant::now();
        let mut renderer = Renderer::default();
        let mut events = Vec::new();
        let mut size = Size::default();
        let mut title = String::new();
        let mut next_frame = Duration::ZERO;
        let mut exposed = false;
        let clipboard = Clipboard::spawn();
        let speaker = Speaker::spawn();
        while self.window.is_open() && !app.has_quit() {
            self.window.update();
            let now = opened.elapsed();
            let (width, height) = self.window.get_size();
            if size != Size::new(width, height) {
                size = Size::new(width, height);
                events.push(Event::Resized(size));
            }
            exposed |= self.source.poll(&mut self.window, &mut events);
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

            if now >= next_frame {
                next_frame = now + FRAME;
                let changed = app.tick(now) && renderer.render(&app.scene().picture);
                if std::mem::take(&mut exposed) || changed {
                    self.present(&renderer)?;
                }
                if title != app.title() {
                    title = app.title();
                    self.window.set_title(&title);
                }
            }
            std::thread::sleep(
                next_frame.saturating_sub(opened.elapsed()).min(self.source.interval()),
            );
        }
        Ok(())
    }

    fn present(&mut self, renderer: &Renderer) -> Result<(), minifb::Error> {
        match renderer.size() {
            // A minimised window can have no size at all.
            Size { width: 0, .. } | Size { height: 0, .. } => Ok(()),
            Size { width, height } => {
                self.window.update_with_buffer(renderer.pixels(), width, height)
            }
        }
    }
}

fn event_source(window: &mut Window) -> Box<dyn EventSource> {
    #[cfg(all(unix, not(target_os = "macos")))]
    if let Some(connection) = x11::Connection::attach(window) {
        return Box::new(connection);
    }
    Box::new(portable::Poller::attach(window))
}
