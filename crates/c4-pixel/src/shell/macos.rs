//! macOS, through a monitor that AppKit shows each event to before minifb gets it.
#![expect(unsafe_code, reason = "AppKit is an Objective-C library")]

use std::ptr::{NonNull, null_mut};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use block2::RcBlock;
use minifb::{ScaleMode, Window};
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly, Message};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSScreen, NSView};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::ShellError;
use super::desktop::{Desktop, Monitor};
use super::keys::{Modifiers, Stroke};
use super::surface::Surface;
use super::wheel::Wheel;
use crate::{Event, Key, Point, Size};

/// A frame that is drawn while the window is hidden may be lost, so the last is shown this often.
const REPAINT: Duration = Duration::from_millis(250);
/// How far two fingers scroll, in points, for one notch of a wheel.
const NOTCH: f32 = 40.0;
/// What a US keyboard has at each virtual key code, from 0.
const PLACES: &str = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm";

#[derive(Debug)]
pub(super) struct MacOs {
    view: Retained<NSView>,
    /// It watches until this is dropped.
    watcher: Retained<AnyObject>,
    inbox: Receiver<Retained<NSEvent>>,
    wheel: Wheel,
    repainted: Instant,
}

impl Desktop for MacOs {
    fn open(size_on: impl Fn(Monitor) -> Size) -> Result<(Self, Surface), ShellError> {
        let failure = |reason: &str| ShellError::Open(reason.to_owned());
        let screen = MainThreadMarker::new().and_then(NSScreen::mainScreen);
        let screen = screen.ok_or_else(|| failure("there is no screen"))?;
        let (scale, room) = (screen.backingScaleFactor(), screen.visibleFrame().size);
        let room = Size::new((room.width * scale) as usize, (room.height * scale) as usize);
        let size = size_on(Monitor { scale: scale as f32, room });
        // minifb counts in points. Stretched over them, our pixels fall on the screen's.
        let [width, height] = [size.width, size.height].map(|side| (side as f64 / scale) as usize);
        let surface = Surface::open(Size::new(width, height), ScaleMode::Stretch)?;
        let desktop = Self::attach(&surface.window).ok_or_else(|| failure("it takes no input"))?;
        Ok((desktop, surface))
    }

    fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        // What AppKit lends is given back here: minifb has no pool around our calls.
        autoreleasepool(|_| {
            while let Ok(event) = self.inbox.try_recv() {
                if event.window(self.view.mtm()) == self.view.window() {
                    self.translate(&event, events);
                }
            }
        });
        let is_due = self.repainted.elapsed() >= REPAINT;
        if is_due {
            self.repainted = Instant::now();
        }
        is_due
    }

    fn size(&self, _: &Window) -> Size {
        // minifb's own size misses a zoom and full screen.
        let size = self.view.convertSizeToBacking(self.view.bounds().size);
        Size::new(size.width as usize, size.height as usize)
    }

    fn scale(&self) -> f32 {
        self.view.window().map_or(1.0, |window| window.backingScaleFactor() as f32)
    }
}

impl MacOs {
    fn attach(window: &Window) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the handle is that of a live view, and this is the main thread.
        let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain();
        let (outbox, inbox) = mpsc::channel();
        let handler = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: AppKit lends a live event.
            let event = unsafe { pointer.as_ref() };
            _ = outbox.send(event.retain());
            // The menu would end the process at once. Our own Cmd+Q leaves in good order.
            let quits = event.r#type() == NSEventType::KeyDown
                && key_down(event) == Some(Event::Key(Key::Control('q')));
            if quits { null_mut() } else { pointer.as_ptr() }
        });
        // SAFETY: the handler returns the event that it was lent, or null.
        let watcher = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        }?;
        Some(Self { view, watcher, inbox, wheel: Wheel::default(), repainted: Instant::now() })
    }

    fn translate(&mut self, event: &NSEvent, events: &mut Vec<Event>) {
        match event.r#type() {
            NSEventType::LeftMouseDown => events.push(Event::Pressed(self.point(event))),
            NSEventType::LeftMouseUp => events.push(Event::Released(self.point(event))),
            NSEventType::MouseMoved | NSEventType::LeftMouseDragged => {
                events.push(Event::Moved(self.point(event)));
            }
            NSEventType::MouseExited => events.push(Event::Left),
            // A notch is a whole move of a game, so there is no coasting after the fingers lift.
            NSEventType::ScrollWheel if event.momentumPhase().is_empty() => {
                let turn = event.scrollingDeltaY() as f32;
                if event.hasPreciseScrollingDeltas() {
                    events.extend(self.wheel.turn(turn / NOTCH));
                } else if turn != 0.0 {
                    events.push(Event::Scrolled { down: turn < 0.0 });
                }
            }
            NSEventType::KeyDown => events.extend(key_down(event)),
            _ => {}
        }
    }

    /// AppKit counts in points, from the bottom.
    fn point(&self, event: &NSEvent) -> Point {
        let at = self.view.convertPoint_fromView(event.locationInWindow(), None);
        let (scale, height) = (self.scale(), self.view.bounds().size.height);
        Point { x: at.x as f32 * scale, y: (height - at.y) as f32 * scale }
    }
}

impl Drop for MacOs {
    fn drop(&mut self) {
        // SAFETY: it is a monitor, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.watcher) };
    }
}

fn key_down(event: &NSEvent) -> Option<Event> {
    let is_held = |flags| event.modifierFlags().intersects(flags);
    let command = is_held(NSEventModifierFlags::Command | NSEventModifierFlags::Control);
    let text = if command { event.charactersIgnoringModifiers() } else { event.characters() };
    let key = key(text?.to_string().chars().next()?)?;
    let held = Modifiers {
        shift: is_held(NSEventModifierFlags::Shift),
        alt_graph: is_held(NSEventModifierFlags::Option),
        command,
        // The Globe key. The arrows and their like set this flag by themselves.
        desktop: is_held(NSEventModifierFlags::Function) && matches!(key, Key::Char(_)),
    };
    let place = PLACES.chars().nth(event.keyCode().into()).filter(|&place| place != ' ');
    Stroke { key, place, held, is_repeat: event.isARepeat() }.event()
}

/// AppKit gives the keys that type nothing characters of a private range.
fn key(character: char) -> Option<Key> {
    Some(match character {
        '\r' | '\u{3}' => Key::Enter,
        '\t' | '\u{19}' => Key::Tab,
        '\u{1b}' => Key::Escape,
        '\u{7f}' => Key::Backspace,
        '\u{f700}' => Key::Up,
        '\u{f701}' => Key::Down,
        '\u{f702}' => Key::Left,
        '\u{f703}' => Key::Right,
        '\u{f704}' => Key::F1,
        '\u{f728}' => Key::Delete,
        '\u{f729}' => Key::Home,
        '\u{f72b}' => Key::End,
        '\u{f700}'..='\u{f8ff}' => return None,
        _ => Key::Char(character),
    })
}
