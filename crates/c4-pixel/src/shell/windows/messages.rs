//! A window procedure that is called before minifb's, and queues every key and click.

use std::cell::RefCell;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse as input;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging as win;

use crate::shell::keys::{Modifiers, Stroke};
use crate::shell::wheel::Wheel;
use crate::{Event, Key, Point};

const OUTSIDE: Point = Point { x: -1.0, y: -1.0 };

thread_local! {
    /// A window's messages come to the thread that made it.
    static INBOX: RefCell<Inbox> = RefCell::default();
}

/// Starts to queue the input of `window`, and says whether it could.
pub(super) fn listen(window: HWND) -> bool {
    // SAFETY: the procedure needs no data, so it is good for the window's whole life.
    unsafe { SetWindowSubclass(window, Some(procedure), 0, 0) != 0 }
}

/// Moves what has been queued to `events`.
pub(super) fn take(events: &mut Vec<Event>) {
    INBOX.with_borrow_mut(|inbox| events.append(&mut inbox.events));
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // The calls below may come back here, so the inbox is let go before them.
    INBOX.with_borrow_mut(|inbox| inbox.receive(message, wparam, lparam));
    // SAFETY: the arguments are as Windows gave them, and each is used as its message defines.
    unsafe {
        match message {
            // A drag goes on outside the window.
            win::WM_LBUTTONDOWN => _ = input::SetCapture(window),
            win::WM_LBUTTONUP => _ = input::ReleaseCapture(),
            win::WM_MOUSEMOVE => {
                input::TrackMouseEvent(&mut input::TRACKMOUSEEVENT {
                    cbSize: size_of::<input::TRACKMOUSEEVENT>() as u32,
                    dwFlags: input::TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                });
            }
            // The window is on another monitor, and Windows suggests its new frame.
            win::WM_DPICHANGED => {
                super::place(window, *(lparam as *const RECT));
                return 0;
            }
            _ if is_for_desktop(message, wparam, lparam) => {
                return win::DefWindowProcW(window, message, wparam, lparam);
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

/// Whether this is a part of Alt+F4 or Alt+Space, which minifb would swallow.
fn is_for_desktop(message: u32, wparam: WPARAM, lparam: LPARAM) -> bool {
    match message {
        win::WM_SYSKEYDOWN | win::WM_SYSKEYUP => true,
        win::WM_SYSCOMMAND => wparam == win::SC_KEYMENU as usize && lparam == ' ' as isize,
        _ => false,
    }
}

#[derive(Debug, Default)]
struct Inbox {
    events: Vec<Event>,
    pointer: Option<Point>,
    wheel: Wheel,
    /// The place of the key that last went down, until its character has followed it.
    place: Option<char>,
}

impl Inbox {
    fn receive(&mut self, message: u32, wparam: WPARAM, lparam: LPARAM) {
        let point = Point { x: (lparam as i16).into(), y: ((lparam >> 16) as i16).into() };
        match message {
            win::WM_LBUTTONDOWN => self.events.push(Event::Pressed(point)),
            win::WM_LBUTTONUP => self.events.push(Event::Released(point)),
            // If another window takes the mouse, the button is never heard to come up.
            win::WM_CAPTURECHANGED => self.events.push(Event::Released(OUTSIDE)),
            // It is sent for a pointer at rest too, which must not undo what the arrows chose.
            win::WM_MOUSEMOVE if self.pointer != Some(point) => {
                self.pointer = Some(point);
                self.events.push(Event::Moved(point));
            }
            WM_MOUSELEAVE => {
                self.pointer = None;
                self.events.push(Event::Left);
            }
            win::WM_MOUSEWHEEL => {
                let turn = f32::from((wparam >> 16) as i16);
                self.events.extend(self.wheel.turn(turn / win::WHEEL_DELTA as f32));
            }
            win::WM_KEYDOWN => {
                let code = wparam as input::VIRTUAL_KEY;
                self.place = place(code);
                // With Ctrl a key types nothing, so it is taken here.
                let shortcut = self.place.filter(|_| modifiers().command).map(Key::Char);
                self.strike(named_key(code).or(shortcut), None, lparam);
            }
            win::WM_CHAR if !modifiers().command => {
                let place = self.place.take();
                self.strike(char::from_u32(wparam as u32).map(Key::Char), place, lparam);
            }
            _ => {}
        }
    }

    fn strike(&mut self, key: Option<Key>, place: Option<char>, lparam: LPARAM) {
        let (held, is_repeat) = (modifiers(), lparam & (1 << 30) != 0);
        self.events.extend(key.and_then(|key| Stroke { key, place, held, is_repeat }.event()));
    }
}

/// Those that were held when the present message was sent.
fn modifiers() -> Modifiers {
    // SAFETY: it takes no pointer.
    let is_held = |key: input::VIRTUAL_KEY| unsafe { input::GetKeyState(key.into()) < 0 };
    // AltGr is reported as Ctrl and Alt. With Alt alone, keys come in other messages.
    let alt_graph = is_held(input::VK_MENU);
    Modifiers {
        shift: is_held(input::VK_SHIFT),
        alt_graph,
        command: is_held(input::VK_CONTROL) && !alt_graph,
        desktop: is_held(input::VK_LWIN) || is_held(input::VK_RWIN),
    }
}

/// Every layout gives these keys the codes of ASCII's digits and capitals.
fn place(code: input::VIRTUAL_KEY) -> Option<char> {
    matches!(code, input::VK_0..=input::VK_9 | input::VK_A..=input::VK_Z)
        .then(|| char::from(code as u8).to_ascii_lowercase())
}

fn named_key(code: input::VIRTUAL_KEY) -> Option<Key> {
    Some(match code {
        input::VK_LEFT => Key::Left,
        input::VK_RIGHT => Key::Right,
        input::VK_UP => Key::Up,
        input::VK_DOWN => Key::Down,
        input::VK_HOME => Key::Home,
        input::VK_END => Key::End,
        input::VK_RETURN => Key::Enter,
        input::VK_ESCAPE => Key::Escape,
        input::VK_TAB => Key::Tab,
        input::VK_BACK => Key::Backspace,
        input::VK_DELETE => Key::Delete,
        input::VK_F1 => Key::F1,
        _ => return None,
    })
}
