//! The keyboard. The board has it until Tab moves the focus to a control.

use c4_core::Column;
use c4_play::Input;

use super::{App, Screen};
use crate::action::{Action, Dialog, Edit};
use crate::event::Key;
use crate::ui::Scene;

/// Seconds within which two digits make one number.
const NUMBER_PAUSE: f64 = 1.5;

impl App {
    pub(super) fn key(&mut self, key: Key) {
        let scene = self.scene();
        self.attention.focus = self.attention.focus.and_then(|it| Some(scene.control(it)?.action));
        if self.is_for_the_field(key) {
            self.attention.focus = Some(Action::Edit(Edit::Field));
        }
        let focus = self.attention.focus;
        if self.is_typing() && self.form.type_key(key) {
            return;
        }
        let on_board = matches!(self.screen, Screen::Board) && self.dialog.is_none();
        let board_has_keys = on_board && focus.is_none_or(|it| it == Action::Drop);
        if !matches!(key, Key::Char('0'..='9')) {
            self.typed = None;
        }
        match key {
            Key::Tab | Key::BackTab => self.attention.focus = scene.tab(focus, key == Key::BackTab),
            Key::Escape if self.toast.is_some() => self.toast = None,
            Key::Escape if on_board && focus.is_some() => self.attention.focus = None,
            Key::Escape => self.perform(Action::Back),
            Key::F1 => self.letter('?'),
            Key::Control(letter @ ('z' | 'y' | 'n' | 'q')) => self.letter(letter),
            Key::Control('v') if self.is_typing() => {
                self.announce("this field cannot be pasted into");
            }
            Key::Control(_) => {}
            Key::Char(digit @ '0'..='9') if on_board => self.digit(digit as usize - '0' as usize),
            Key::Char(letter) if letter != ' ' => self.letter(letter.to_ascii_lowercase()),
            _ if board_has_keys && self.is_browsing() => self.review_key(key),
            _ if board_has_keys => self.board_key(key),
            Key::Enter | Key::Char(_) => self.activate(&scene),
            _ => self.move_focus(&scene, key),
        }
    }

    /// A held key goes on moving and typing, but it drops one disc and presses one button.
    pub(super) fn repeat(&mut self, key: Key) {
        let repeats = match key {
            Key::Left | Key::Right | Key::Up | Key::Tab | Key::BackTab | Key::Backspace => true,
            Key::Down => !matches!(self.screen, Screen::Board),
            Key::Char(_) => self.is_typing(),
            _ => false,
        };
        if repeats {
            self.key(key);
        }
    }

    /// Whether `key` edits a field that is showing, wherever the focus is: an address has letters
    /// that would otherwise be commands.
    fn is_for_the_field(&self, key: Key) -> bool {
        matches!(self.screen, Screen::NewGame) && self.dialog.is_none() && self.form.takes(key)
    }

    fn is_typing(&self) -> bool {
        self.attention.focus == Some(Action::Edit(Edit::Field))
    }

    /// Whether a review is open and no move is being asked for.
    fn is_browsing(&self) -> bool {
        self.view.review.as_ref().is_some_and(|review| review.retry.is_none())
    }

    fn board_key(&mut self, key: Key) {
        let (index, last) = (self.column.index(), self.view.game.rules().cols() - 1);
        let over = self.view.status.is_over() && self.view.review.is_none();
        let index = match key {
            Key::Left => index.saturating_sub(1),
            Key::Right => last.min(index + 1),
            Key::Home => 0,
            Key::End => last,
            // The banner must have been seen before Enter answers it.
            Key::Enter if over && self.motion.after_landing(self.now) < 1.0 => return,
            Key::Enter if over => return self.perform(Action::Game(Input::Rematch)),
            Key::Char(' ') if self.view.can.pause => return self.perform(Action::TogglePause),
            Key::Enter | Key::Down | Key::Char(' ') => return self.perform(Action::Drop),
            _ => return,
        };
        self.select(Column::from_index(index).unwrap_or(self.column));
    }

    fn review_key(&mut self, key: Key) {
        match key {
            Key::Left => self.step(-1),
            Key::Right => self.step(1),
            Key::Home => self.step(isize::MIN),
            Key::End => self.step(isize::MAX),
            Key::Down => self.perform(Action::NextMistake),
            Key::Enter if self.view.can.try_again => self.perform(Action::Game(Input::TryAgain)),
            _ => {}
        }
    }

    /// Plays a column by its number. On a wide board digits only select, and two make a number.
    fn digit(&mut self, digit: usize) {
        let cols = self.view.game.rules().cols();
        let start = self.typed.take().filter(|&(_, time)| self.now - time < NUMBER_PAUSE);
        let longer = start.map(|(tens, _)| 10 * tens + digit).filter(|&number| number <= cols);
        let number = longer.unwrap_or(digit);
        let Some(column) = Column::from_number(number).filter(|_| number <= cols) else {
            return self.refuse(format!("the columns are 1 to {cols}"));
        };
        self.attention.focus = None;
        self.select(column);
        if cols > 9 {
            self.typed = Some((number, self.now));
        } else {
            self.perform(Action::Drop);
        }
    }

    fn letter(&mut self, letter: char) {
        let action = match (letter, &self.screen) {
            ('q', _) => Some(Action::Quit),
            ('?', _) if self.dialog == Some(Dialog::Help) => Some(Action::Back),
            ('?', _) => Some(Action::Open(Dialog::Help)),
            _ if self.dialog.is_some() => None,
            ('s', _) => Some(Action::Open(Dialog::Settings)),
            ('g', Screen::Board | Screen::NewGame) => Some(Action::OpenHistory),
            (_, Screen::Board) => board_letter(letter, self.view.review.is_some()),
            _ => None,
        };
        if let Some(action) = action {
            self.perform(action);
        }
    }

    /// Presses the control that has the focus, or else the screen's main one.
    fn activate(&mut self, scene: &Scene) {
        let action = match self.attention.focus {
            None if self.dialog.is_some() => Action::Back,
            None | Some(Action::Edit(Edit::Field)) => Action::Start,
            Some(action) => action,
        };
        if scene.control(action).is_some_and(|control| control.enabled) {
            self.perform(action);
        }
    }

    fn move_focus(&mut self, scene: &Scene, key: Key) {
        let direction = match key {
            Key::Left => (-1.0, 0.0),
            Key::Right => (1.0, 0.0),
            Key::Up => (0.0, -1.0),
            Key::Down => (0.0, 1.0),
            _ => return,
        };
        self.attention.focus = match self.attention.focus {
            Some(focus) => scene.toward(focus, direction).or(Some(focus)),
            None => scene.tab(None, false),
        };
    }
}

fn board_letter(letter: char, reviewing: bool) -> Option<Action> {
    Some(match letter {
        'u' | 'z' => Action::Game(Input::Undo),
        'y' => Action::Game(Input::Redo),
        'r' => Action::Game(Input::Restart),
        'h' => Action::Game(Input::Hint),
        'e' if !reviewing => Action::Game(Input::Review),
        't' => Action::Game(Input::TryAgain),
        'o' => Action::Game(Input::PlayOn),
        'v' => Action::ToggleVerdicts,
        'l' => Action::ToggleLine,
        'p' => Action::TogglePause,
        'm' if !reviewing => Action::ToggleOpponent,
        'n' => Action::OpenNewGame,
        _ => return None,
    })
}
