//! What each window system is asked for directly.
//!
//! minifb keeps only the present state of the mouse, so it loses a short click. Nor does it know of
//! keyboard layouts or of a screen's scale. It is left to open the window and show the pixels.

use minifb::Window;

use super::ShellError;
use super::surface::Surface;
use crate::{Event, Size};

/// A window system. Sizes and points are in the screen's real pixels.
pub(super) trait Desktop: Sized {
    /// Opens a window of the size that suits its monitor, and takes over its input.
    fn open(size_on: impl Fn(Monitor) -> Size) -> Result<(Self, Surface), ShellError>;

    /// Adds what has happened to `events`, and says whether the window needs its pixels again.
    fn poll(&mut self, events: &mut Vec<Event>) -> bool;

    /// The size of the inside of `window`. It may be empty while that is minimised.
    fn size(&self, window: &Window) -> Size;

    /// The [`Monitor::scale`] of the monitor that the window is on.
    fn scale(&self) -> f32;
}

/// The screen on which a window opens.
#[derive(Clone, Copy, Debug)]
pub(super) struct Monitor {
    /// Pixels to a layout unit, as the desktop's settings have it.
    pub(super) scale: f32,
    /// The part that windows may use.
    pub(super) room: Size,
}

impl Monitor {
    /// The most of the room that a window opens with, which leaves some for its frame.
    const SHARE: f32 = 0.9;

    /// The pixels for a window of `units`, or as many of them as fit.
    pub(super) fn fit(self, units: Size, chosen_scale: Option<f32>) -> Size {
        let scale = chosen_scale.unwrap_or(self.scale);
        let side = |units: usize, room: usize| {
            (units as f32 * scale).min(room as f32 * Self::SHARE).round().max(1.0) as usize
        };
        Size::new(side(units.width, self.room.width), side(units.height, self.room.height))
    }
}

/// The size and the scale that the app was last told of.
#[derive(Debug, Default)]
pub(super) struct Geometry {
    size: Size,
    scale: f32,
}

impl Geometry {
    /// Adds an event for each that has changed. A minimised window keeps its layout.
    pub(super) fn follow(&mut self, size: Size, scale: f32, events: &mut Vec<Event>) {
        if size.is_empty() {
            return;
        }
        if scale != self.scale {
            events.push(Event::Rescaled(scale));
        }
        if size != self.size {
            events.push(Event::Resized(size));
        }
        *self = Self { size, scale };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_grows_with_the_scale_as_far_as_the_screen_has_room() {
        let fit = |scale, (width, height), chosen| {
            let monitor = Monitor { scale, room: Size::new(width, height) };
            let size = monitor.fit(Size::new(940, 680), chosen);
            (size.width, size.height)
        };
        assert_eq!(fit(1.0, (1920, 1080), None), (940, 680));
        assert_eq!(fit(2.0, (3840, 2160), None), (1880, 1360));
        assert_eq!(fit(2.0, (3840, 2160), Some(1.5)), (1410, 1020));
        assert_eq!(fit(1.5, (1920, 1000), None), (1410, 900));
    }

    #[test]
    fn minimising_and_restoring_change_nothing() {
        let (mut geometry, mut events) = (Geometry::default(), Vec::new());
        let size = Size::new(940, 680);
        for (size, scale) in [(size, 1.0), (Size::new(0, 0), 1.0), (size, 1.0), (size, 2.0)] {
            geometry.follow(size, scale, &mut events);
        }
        assert_eq!(events, [Event::Rescaled(1.0), Event::Resized(size), Event::Rescaled(2.0)]);
    }
}
