//! X11, through a connection of our own, which gets every event in the order in which they happened.
#![expect(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::{CStr, c_int, c_long, c_uint, c_ulong};
use std::ptr::{NonNull, null, null_mut};
use std::{fmt, mem};

use minifb::{Icon, ScaleMode, Window};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::keysym as sym;
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, Xlib};
use xkeysym::Keysym;

use super::ShellError;
use super::desktop::{Desktop, Monitor};
use super::keys::{Modifiers, Stroke};
use super::surface::Surface;
use crate::{Event, Key, Point, Size};

const OUR_EVENTS: c_long = xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::LeaveWindowMask
    | xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask;

pub(super) struct X11 {
    xlib: Xlib,
    /// Open until this is dropped.
    display: NonNull<Display>,
    monitor: Monitor,
    /// The codes of the keys that are down.
    held: Vec<c_uint>,
}

impl Desktop for X11 {
    fn open(size_on: impl Fn(Monitor) -> Size) -> Result<(Self, Surface), ShellError> {
        let x11 = Self::connect()?;
        let mut surface = Surface::open(size_on(x11.monitor), ScaleMode::UpperLeft)?;
        x11.attach(&surface.window).ok_or_else(|| ShellError::Open("it is not X11's".into()))?;
        set_icon(&mut surface.window);
        Ok((x11, surface))
    }

    fn poll(&mut self, events: &mut Vec<Event>) -> bool {
        let mut exposed = false;
        while let Some(event) = self.next_event() {
            exposed |= event.get_type() == xlib::Expose;
            events.extend(self.translate(event));
        }
        exposed
    }

    fn size(&self, window: &Window) -> Size {
        let (width, height) = window.get_size();
        Size::new(width, height)
    }

    fn scale(&self) -> f32 {
        self.monitor.scale
    }
}

impl X11 {
    fn connect() -> Result<Self, ShellError> {
        let xlib = Xlib::open().map_err(|error| ShellError::Open(error.to_string()))?;
        // SAFETY: minifb asks for threads, which must be done before any other call. A null name
        // asks for the default display.
        let display = NonNull::new(unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        });
        let display = display.ok_or_else(|| ShellError::Open("there is no X11 display".into()))?;
        // SAFETY: the display is open, and owns the setting's text, which is read at once.
        let monitor = unsafe {
            let display = display.as_ptr();
            let screen = (xlib.XDefaultScreen)(display);
            let [width, height] =
                [xlib.XDisplayWidth, xlib.XDisplayHeight].map(|side| side(display, screen));
            let dpi = (xlib.XGetDefault)(display, c"Xft".as_ptr(), c"dpi".as_ptr());
            let scale = NonNull::new(dpi).and_then(|dpi| scale_of(CStr::from_ptr(dpi.as_ptr())));
            Monitor {
                scale: scale.unwrap_or(1.0),
                room: Size::new(width as usize, height as usize),
            }
        };
        Ok(Self { xlib, display, monitor, held: Vec::new() })
    }

    /// Takes over the window's input.
    fn attach(&self, window: &Window) -> Option<()> {
        let (RawDisplayHandle::Xlib(theirs), RawWindowHandle::Xlib(handle)) =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw())
        else {
            return None;
        };
        let theirs = theirs.display?.as_ptr().cast();
        let Self { xlib, display, .. } = self;
        // SAFETY: both displays are open, only this thread uses them, and the window exists.
        unsafe {
            // Desktops match this to the program's launcher. Xlib only reads the names.
            let name = c"c4-pixel".as_ptr().cast_mut();
            let mut class = xlib::XClassHint { res_name: name, res_class: name };
            (xlib.XSetClassHint)(theirs, handle.window, &raw mut class);
            // Only one client may listen for the buttons, so minifb's has to let go first.
            (xlib.XSelectInput)(theirs, handle.window, xlib::StructureNotifyMask);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(display.as_ptr(), handle.window, OUR_EVENTS);
            // A held key then repeats its press with no release between.
            (xlib.XkbSetDetectableAutoRepeat)(display.as_ptr(), xlib::True, null_mut());
            (xlib.XSync)(display.as_ptr(), xlib::False);
        }
        Some(())
    }

    fn next_event(&mut self) -> Option<XEvent> {
        // SAFETY: the display is open, and an event is plain data that may be all zeros.
        unsafe {
            ((self.xlib.XPending)(self.display.as_ptr()) > 0).then(|| {
                let mut event = mem::zeroed();
                (self.xlib.XNextEvent)(self.display.as_ptr(), &raw mut event);
                event
            })
        }
    }

    fn translate(&mut self, event: XEvent) -> Option<Event> {
        let point = |x: c_int, y: c_int| Point { x: x as f32, y: y as f32 };
        match event.get_type() {
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { button, x, y, .. } = event.into();
                match (button, kind == xlib::ButtonPress) {
                    (xlib::Button1, true) => Some(Event::Pressed(point(x, y))),
                    (xlib::Button1, false) => Some(Event::Released(point(x, y))),
                    (xlib::Button4, true) => Some(Event::Scrolled { down: false }),
                    (xlib::Button5, true) => Some(Event::Scrolled { down: true }),
                    _ => None,
                }
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                Some(Event::Moved(point(x, y)))
            }
            xlib::LeaveNotify => Some(Event::Left),
            xlib::KeyPress => self.key_down(event.into()),
            _ => {
                self.track_keyboard(event);
                None
            }
        }
    }

    /// Keeps up with which keys are down and what they mean.
    fn track_keyboard(&mut self, event: XEvent) {
        match event.get_type() {
            xlib::KeyRelease => {
                self.held.retain(|&keycode| keycode != XKeyEvent::from(event).keycode);
            }
            xlib::FocusOut => self.held.clear(),
            // SAFETY: the event is of the type that the call reads.
            xlib::MappingNotify => unsafe {
                (self.xlib.XRefreshKeyboardMapping)(&mut event.into());
            },
            _ => {}
        }
    }

    fn key_down(&mut self, mut event: XKeyEvent) -> Option<Event> {
        let is_repeat = self.held.contains(&event.keycode);
        if !is_repeat {
            self.held.push(event.keycode);
        }
        let (mut text, mut symbol) = ([0; 8], 0);
        // SAFETY: the event's display is open, and the length given is within the buffer's.
        unsafe {
            (self.xlib.XLookupString)(
                &raw mut event,
                text.as_mut_ptr(),
                4,
                &raw mut symbol,
                null_mut(),
            );
        }
        let is_held = |mask| event.state & mask != 0;
        let held = Modifiers {
            shift: is_held(xlib::ShiftMask),
            alt_graph: is_held(xlib::Mod5Mask),
            command: is_held(xlib::ControlMask),
            desktop: is_held(xlib::Mod1Mask | xlib::Mod4Mask),
        };
        Stroke { key: key(symbol as c_uint)?, place: place(event.keycode), held, is_repeat }.event()
    }
}

/// A key's code says where it is, whatever the layout.
fn place(code: c_uint) -> Option<char> {
    let rows = [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
    rows.into_iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(first)? as usize))
}

/// Desktops publish their scale as the resource `Xft.dpi`, which is 96 on an ordinary screen.
fn scale_of(dpi: &CStr) -> Option<f32> {
    let dpi: f32 = dpi.to_str().ok()?.trim().parse().ok()?;
    Some(dpi / 96.0).filter(|scale| (0.5..=8.0).contains(scale))
}

fn key(symbol: c_uint) -> Option<Key> {
    Some(match symbol {
        sym::XK_Left | sym::XK_KP_Left => Key::Left,
        sym::XK_Right | sym::XK_KP_Right => Key::Right,
        sym::XK_Up | sym::XK_KP_Up => Key::Up,
        sym::XK_Down | sym::XK_KP_Down => Key::Down,
        sym::XK_Home | sym::XK_KP_Home => Key::Home,
        sym::XK_End | sym::XK_KP_End => Key::End,
        sym::XK_Return | sym::XK_Linefeed | sym::XK_KP_Enter => Key::Enter,
        sym::XK_Escape => Key::Escape,
        sym::XK_Tab => Key::Tab,
        sym::XK_ISO_Left_Tab => Key::BackTab,
        sym::XK_BackSpace => Key::Backspace,
        sym::XK_Delete => Key::Delete,
        sym::XK_F1 => Key::F1,
        _ => Key::Char(Keysym::new(symbol).key_char()?),
    })
}

/// X11 takes each size as its width, its height and its ARGB pixels, all as C's `long`.
fn set_icon(window: &mut Window) {
    let mut words: Vec<c_ulong> = Vec::new();
    for side in [32_u8, 128] {
        let argb =
            |[red, green, blue, alpha]: [u8; 4]| u32::from_be_bytes([alpha, red, green, blue]);
        let pixels = crate::logo(side.into()).into_iter().map(argb);
        words.extend([u32::from(side); 2].into_iter().chain(pixels).map(|word| word as c_ulong));
    }
    window.set_icon(Icon::Buffer(words.as_ptr().cast(), words.len() as u32));
}

impl Drop for X11 {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display.as_ptr()) };
    }
}

impl fmt::Debug for X11 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("X11").field("held", &self.held).finish_non_exhaustive()
    }
}
