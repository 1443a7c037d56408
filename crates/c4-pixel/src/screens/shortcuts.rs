//! The keys that several screens share.

use c4_core::Column;
use c4_play::present::Place;
use c4_play::{Activity, Input, PuzzleKind};

use crate::action::Action;
use crate::context::Context;
use crate::event::Key;

/// The keys that open the settings and the past games.
pub(super) const fn pages(key: Key) -> Option<Action> {
    match key {
        Key::Char('s') => Some(Action::Open(Place::Settings)),
        Key::Char('g') => Some(Action::Open(Place::History)),
        _ => None,
    }
}

/// The keys of any screen that has the board.
pub(super) fn board(key: Key, context: Context) -> Option<Action> {
    let view = context.view;
    let (selected, last) = (context.board.column.index(), view.game.rules().cols() - 1);
    let select = |index| Column::from_index(index).map(Action::Select);
    match key {
        Key::Left => select(selected.saturating_sub(1)),
        Key::Right => select(last.min(selected + 1)),
        Key::Home => select(0),
        Key::End => select(last),
        Key::Enter | Key::Down | Key::Char(' ') => Some(Action::Drop),
        Key::Char(digit @ '0'..='9') => Some(Action::Digit(digit as usize - '0' as usize)),
        Key::Char('u' | 'z') => Some(Input::Undo.into()),
        Key::Char('y') => Some(Input::Redo.into()),
        Key::Char('r') => Some(Input::Restart.into()),
        Key::Char('h') => Some(Input::Hint.into()),
        Key::Char('v') => Some(Input::Verdicts(!view.switches.verdicts).into()),
        Key::Char('w') => Some(Input::Threats(!view.switches.threats).into()),
        Key::Char('l') => Some(Action::ToggleLine),
        Key::Char('n') => Some(Place::NewGame.into()),
        Key::Char('x') => Some(Activity::Analysis.into()),
        Key::Char('k') => Some(Activity::Puzzles(PuzzleKind::Mixed).into()),
        Key::Char('i') => Some(Place::Lessons.into()),
        Key::Char('a') => Some(Activity::Progress.into()),
        Key::Control('c') => Some(Action::Copy),
        _ => pages(key),
    }
}
