//! From a key to an action. The board has the keys until Tab moves the focus to a control.

use c4_play::present::Place;

use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::screens::Screen;
use crate::ui::Scene;

/// Settles which of its two characters a [`Key::Dual`] is.
pub(super) fn meaning(key: Key, focus: Option<Action>, screen: &dyn Screen) -> Key {
    let Key::Dual { typed, shortcut } = key else { return key };
    let is_text = screen.typing(Key::Char(typed), focus).is_some();
    Key::Char(if is_text { typed } else { shortcut })
}

/// What `key` asks for on `screen`, if it does more than move the `focus`.
pub(super) fn press(
    key: Key,
    focus: &mut Option<Action>,
    screen: &dyn Screen,
    scene: &Scene,
    context: Context,
) -> Option<Action> {
    *focus = focus.and_then(|action| Some(scene.stop(action)?.action));
    if let Some(action) = screen.typing(key, *focus) {
        return Some(action);
    }
    let key = match key {
        Key::F1 => Key::Char('?'),
        Key::Control(letter @ ('z' | 'y' | 'n' | 'q')) => Key::Char(letter),
        Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        _ => key,
    };
    let shortcut = screen.shortcut(key, context);
    let board_has_keys = screen.has_board() && focus.is_none_or(|action| action == Action::Drop);
    match key {
        Key::Tab | Key::BackTab => *focus = scene.tab(*focus, key == Key::BackTab),
        Key::Escape if screen.has_board() && focus.is_some() => *focus = None,
        Key::Escape => return shortcut.or(Some(Action::Back)),
        Key::Control('v') => return Some(Action::Paste),
        Key::Char('b') => return Some(Action::ToggleSound),
        Key::Char('q') => return Some(Action::Quit),
        Key::Char('?') => return shortcut.or(Some(Place::Help.into())),
        Key::Enter if board_has_keys && screen.is_too_soon_for_enter(context) => {}
        Key::Enter if board_has_keys => return scene.entered(*focus).or(shortcut),
        Key::Left | Key::Right | Key::Char(' ')
            if let Some(step) = scene.stepped(*focus, key != Key::Left) =>
        {
            return Some(step);
        }
        Key::Enter | Key::Char(' ') if !board_has_keys => return scene.entered(*focus),
        Key::Left | Key::Right | Key::Up | Key::Down if !board_has_keys => {
            *focus = moved(*focus, key, scene);
        }
        Key::Home | Key::End if !board_has_keys => {}
        _ => return shortcut,
    }
    None
}

/// A held key goes on moving and typing, but it drops one disc and presses one button.
pub(super) fn repeats(key: Key, focus: Option<Action>, screen: &dyn Screen) -> bool {
    match key {
        Key::Left | Key::Right | Key::Up | Key::Tab | Key::BackTab | Key::Backspace => true,
        Key::Down => !screen.has_board(),
        Key::Char(_) | Key::Dual { .. } => focus == Some(Action::FIELD),
        _ => false,
    }
}

/// The focus after an arrow.
fn moved(focus: Option<Action>, arrow: Key, scene: &Scene) -> Option<Action> {
    let direction = match arrow {
        Key::Left => (-1.0, 0.0),
        Key::Right => (1.0, 0.0),
        Key::Up => (0.0, -1.0),
        _ => (0.0, 1.0),
    };
    match focus {
        Some(from) => scene.toward(from, direction).or(focus),
        None => scene.tab(None, false),
    }
}
