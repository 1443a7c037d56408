//! What a window reports, free of any window system.

use crate::geometry::{Point, Size};

/// Something the player did. Points are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The window has this size now.
    Resized(Size),
    /// The window is on a screen that has this many pixels to a layout unit now.
    Rescaled(f32),
    /// The pointer moved.
    Moved(Point),
    /// The pointer left the window.
    Left,
    /// The main button went down.
    Pressed(Point),
    /// The main button came up.
    Released(Point),
    /// The wheel turned a notch.
    Scrolled {
        /// Towards the end of a list.
        down: bool,
    },
    /// A key went down.
    Key(Key),
    /// A key is being held, and repeats.
    Repeat(Key),
}

/// What the player asks of the system's clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    /// Hold this text.
    Copy(String),
    /// Hand its text to [`App::paste`](crate::App::paste).
    Paste,
}

/// A key, as the keyboard's layout reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its key")]
pub enum Key {
    /// Anything that types a character, the space bar included.
    Char(char),
    /// The same with Ctrl or Cmd held, in lower case. It types nothing.
    Control(char),
    /// A key that types one character in a text field, and elsewhere stands for another: a letter
    /// of a Russian keyboard, or a digit's key on a French one.
    Dual {
        typed: char,
        shortcut: char,
    },
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    Enter,
    Escape,
    Tab,
    /// Shift and Tab.
    BackTab,
    Backspace,
    Delete,
    F1,
}
