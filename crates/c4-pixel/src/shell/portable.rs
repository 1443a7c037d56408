//! Input through minifb alone: keys from its callback, and the mouse by asking often.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Code, MouseButton, MouseMode, Window};

use super::EventSource;
use crate::{Event, Key, Point};

/// minifb does not say when a window is uncovered, so it is repainted this often.
const REPAINT: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub(super) struct Poller {
    keyboard: Rc<RefCell<Keyboard>>,
    pointer: Option<Point>,
    down: bool,
    active: bool,
    repainted: Instant,
}

impl Poller {
    pub(super) fn attach(window: &mut Window) -> Self {
        let keyboard = Rc::default();
        window.set_input_callback(Box::new(Callback(Rc::clone(&keyboard))));
        Self { keyboard, pointer: None, down: false, active: false, repainted: Instant::now() }
    }
}

impl EventSource for Poller {
    fn poll(&mut self, window: &mut Window, events: &mut Vec<Event>) -> bool {
        let active = window.is_active();
        let mut keyboard = self.keyboard.borrow_mut();
        events.append(&mut keyboard.events);
        // A key that is let go while another window has the focus is never reported.
        if std::mem::replace(&mut self.active, active) != active {
            keyboard.held.clear();
        }

        let pointer = window.get_mouse_pos(MouseMode::Discard).map(|(x, y)| Point { x, y });
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            events.push(pointer.map_or(Event::Left, Event::Moved));
        }
        let down = window.get_mouse_down(MouseButton::Left);
        if std::mem::replace(&mut self.down, down) != down {
            let point = pointer.unwrap_or(Point { x: -1.0, y: -1.0 });
            events.push(if down { Event::Pressed(point) } else { Event::Released(point) });
        }
        if let Some((_, turn)) = window.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0) {
            events.push(Event::Scrolled { down: turn < 0.0 });
        }

        let due = self.repainted.elapsed() >= REPAINT;
        if due {
            self.repainted = Instant::now();
        }
        due
    }

    fn interval(&self) -> Duration {
        Duration::from_millis(4)
    }
}

#[derive(Debug, Default)]
struct Keyboard {
    events: Vec<Event>,
    held: Vec<Code>,
    /// Whether the key that last went down was down already. Its character follows it.
    repeating: bool,
}

impl Keyboard {
    fn change(&mut self, code: Code, down: bool) {
        self.repeating = down && self.held.contains(&code);
        self.held.retain(|&held| held != code);
        if !down {
            return;
        }
        self.held.push(code);
        let is_held = |codes: [Code; 2]| codes.iter().any(|code| self.held.contains(code));
        let shifted = is_held([Code::LeftShift, Code::RightShift]);
        let controlled = is_held([Code::LeftCtrl, Code::RightCtrl]);
        self.push(match code {
            Code::C if controlled => Key::Control('c'),
            Code::V if controlled => Key::Control('v'),
            Code::Left => Key::Left,
            Code::Right => Key::Right,
            Code::Up => Key::Up,
            Code::Down => Key::Down,
            Code::Home => Key::Home,
            Code::End => Key::End,
            Code::Enter | Code::NumPadEnter => Key::Enter,
            Code::Escape => Key::Escape,
            Code::Tab if shifted => Key::BackTab,
            Code::Tab => Key::Tab,
            Code::Backspace => Key::Backspace,
            Code::Delete => Key::Delete,
            Code::F1 => Key::F1,
            _ => return,
        });
    }

    fn character(&mut self, code_point: u32) {
        // Enter, Escape and Backspace come as characters too, and on macOS so do the arrows.
        if let Some(letter @ ' '..='~') = char::from_u32(code_point) {
            self.push(Key::Char(letter));
        }
    }

    fn push(&mut self, key: Key) {
        self.events.push(if self.repeating { Event::Repeat(key) } else { Event::Key(key) });
    }
}

struct Callback(Rc<RefCell<Keyboard>>);

impl InputCallback for Callback {
    fn add_char(&mut self, code_point: u32) {
        self.0.borrow_mut().character(code_point);
    }

    fn set_key_state(&mut self, code: Code, down: bool) {
        self.0.borrow_mut().change(code, down);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_reported_once_and_its_repeats_as_repeats() {
        let mut keyboard = Keyboard::default();
        for (code, character) in [(Code::Key4, '4'), (Code::Key4, '4'), (Code::Enter, '\r')] {
            keyboard.change(code, true);
            keyboard.character(character.into());
        }
        let four = Key::Char('4');
        assert_eq!(
            keyboard.events,
            [Event::Key(four), Event::Repeat(four), Event::Key(Key::Enter)]
        );
    }

    #[test]
    fn ctrl_and_v_is_one_key() {
        let mut keyboard = Keyboard::default();
        keyboard.change(Code::LeftCtrl, true);
        keyboard.change(Code::V, true);
        keyboard.character(0x16);
        assert_eq!(keyboard.events, [Event::Key(Key::Control('v'))]);
    }
}
