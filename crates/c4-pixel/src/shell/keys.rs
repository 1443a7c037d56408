//! From a key as a window system reports it to the one that the player means, on any layout.

use crate::{Event, Key};

/// A key going down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    /// What the layout makes of it, as if Ctrl were not held.
    pub(super) key: Key,
    /// The digit or the letter in its place on a US keyboard.
    pub(super) place: Option<char>,
    pub(super) held: Modifiers,
    pub(super) is_repeat: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Modifiers {
    pub(super) shift: bool,
    /// AltGr, or a Mac's Option: it chooses another character.
    pub(super) alt_graph: bool,
    /// Ctrl, or a Mac's Cmd.
    pub(super) command: bool,
    /// Alt or the system's key: the stroke is meant for the desktop.
    pub(super) desktop: bool,
}

impl Stroke {
    pub(super) fn event(self) -> Option<Event> {
        let key = match self.key {
            _ if self.held.desktop => return None,
            Key::Char(typed) if typed.is_control() => return None,
            Key::Char(typed) => self.character(typed),
            Key::Tab if self.held.shift => Key::BackTab,
            key => key,
        };
        Some(if self.is_repeat { Event::Repeat(key) } else { Event::Key(key) })
    }

    fn character(self, typed: char) -> Key {
        let stand_in = self.stand_in(typed);
        if !self.held.command {
            return stand_in.map_or(Key::Char(typed), |shortcut| Key::Dual { typed, shortcut });
        }
        match stand_in.unwrap_or(typed).to_ascii_lowercase() {
            // The other usual way to redo.
            'z' if self.held.shift => Key::Control('y'),
            letter => Key::Control(letter),
        }
    }

    /// The key's place, where the layout has no Latin letter or no unshifted digit. Punctuation
    /// and accented letters stand for no letter: the layouts that have them have that elsewhere.
    fn stand_in(self, typed: char) -> Option<char> {
        /// The Latin letters end where the Greek ones begin.
        const GREEK: char = '\u{370}';
        let place = self.place.filter(|_| !self.held.alt_graph)?;
        let stands_in = if place.is_ascii_digit() {
            !typed.is_ascii_digit() && !self.held.shift
        } else {
            typed.is_alphabetic() && typed >= GREEK
        };
        stands_in.then_some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Modifiers =
        Modifiers { shift: false, alt_graph: false, command: false, desktop: false };
    const SHIFT: Modifiers = Modifiers { shift: true, ..PLAIN };
    const COMMAND: Modifiers = Modifiers { command: true, ..PLAIN };

    #[track_caller]
    fn check(typed: char, place: char, held: Modifiers, expected: Option<Key>) {
        let stroke = Stroke { key: Key::Char(typed), place: Some(place), held, is_repeat: false };
        assert_eq!(stroke.event(), expected.map(Event::Key));
    }

    #[test]
    fn another_alphabet_has_the_shortcuts_in_their_us_places() {
        check('г', 'u', PLAIN, Some(Key::Dual { typed: 'г', shortcut: 'u' }));
        check('Θ', 'u', SHIFT, Some(Key::Dual { typed: 'Θ', shortcut: 'u' }));
        check('я', 'z', COMMAND, Some(Key::Control('z')));
    }

    #[test]
    fn a_latin_layout_has_them_where_it_has_the_letters() {
        check('a', 'q', PLAIN, Some(Key::Char('a')));
        check(',', 'm', PLAIN, Some(Key::Char(',')));
        check('à', 'z', PLAIN, Some(Key::Char('à')));
        check('z', 'w', COMMAND, Some(Key::Control('z')));
    }

    #[test]
    fn the_top_row_is_digits_unless_something_else_is_chosen() {
        check('é', '2', PLAIN, Some(Key::Dual { typed: 'é', shortcut: '2' }));
        check('2', '2', SHIFT, Some(Key::Char('2')));
        check('?', '7', SHIFT, Some(Key::Char('?')));
        check('#', '3', Modifiers { alt_graph: true, ..PLAIN }, Some(Key::Char('#')));
    }

    #[test]
    fn a_modifier_makes_another_key_or_none() {
        check('m', 'm', COMMAND, Some(Key::Control('m')));
        check('Z', 'z', Modifiers { shift: true, ..COMMAND }, Some(Key::Control('y')));
        check('r', 'r', Modifiers { desktop: true, ..PLAIN }, None);
        check('\u{1a}', 'z', COMMAND, None);
    }
}
