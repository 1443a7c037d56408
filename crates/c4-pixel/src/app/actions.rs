//! Carrying out what a control or a key asks for.

use c4_core::Color;
use c4_play::{Entry, History, Input, Seat, Seats, Start};

use super::{App, Form, Message, Screen};
use crate::action::{Action, Edit, Mode};
use crate::motion::Change;

/// Seconds for which the reason for a refusal stays up.
const REFUSAL: f64 = 2.5;

impl App {
    pub(crate) fn perform(&mut self, action: Action) {
        match action {
            Action::Game(Input::Review) => self.open_review(),
            Action::Game(Input::Hint) => self.hint(),
            Action::Game(input) => {
                self.dialog = None;
                self.send(input);
            }
            Action::Drop => self.send(Input::Play(self.column)),
            Action::ToggleVerdicts => self.show_verdicts(self.view.verdicts.is_none()),
            Action::ToggleLine => self.toggle_line(),
            Action::TogglePause => self.send(Input::Pause(!self.view.paused)),
            Action::ToggleOpponent => self.toggle_opponent(),
            Action::StepBack => self.step(-1),
            Action::StepForward => self.step(1),
            Action::NextMistake => self.next_mistake(),
            Action::Scrub => {}
            Action::OpenNewGame => {
                self.form = Form::new(self.driver.settings(), self.config.network);
                self.show(Screen::NewGame);
            }
            Action::OpenHistory => self.show_history(self.driver.history()),
            Action::Open(dialog) => (self.dialog, self.attention.focus) = (Some(dialog), None),
            Action::Back => self.back(),
            Action::DismissDialog => self.dialog = None,
            Action::DismissToast => self.toast = None,
            Action::Edit(edit) => self.edit(edit),
            Action::Start => match self.form.start(self.config.network) {
                Ok(start) => self.start(start),
                Err(problem) => self.announce(problem),
            },
            Action::Reopen(index) => self.reopen(index),
            Action::Newer(entry) | Action::Older(entry) => {
                if let Screen::History { first, .. } = &mut self.screen {
                    *first = entry;
                }
            }
            Action::SetTheme(theme) => self.driver.update_settings(|it| it.theme = theme),
            Action::ReduceMotion(reduced) => {
                self.motion.reduced = reduced;
                self.driver.update_settings(|it| it.reduced_motion = reduced);
            }
            Action::ShowMarks(marks) => self.driver.update_settings(|it| it.marks = marks),
            Action::Quit => self.quit = true,
        }
    }

    pub(super) fn send(&mut self, input: Input) {
        self.refusal = None;
        if let Err(refusal) = self.driver.send(input) {
            self.refuse(refusal);
            if let Input::Play(column) = input {
                self.motion.refuse(column, self.now);
            }
            return;
        }
        self.catch_up(if matches!(input, Input::Play(_)) { Change::Aimed } else { Change::Other });
    }

    pub(super) fn refuse(&mut self, reason: impl ToString) {
        let text = c4_play::sentence_case(reason);
        self.refusal = Some(Message { text, until: self.now + REFUSAL });
    }

    fn start(&mut self, start: Start) {
        match self.driver.start(start) {
            Ok(()) => {
                self.toast = None;
                self.show(Screen::Board);
                self.catch_up(Change::Other);
            }
            Err(error) => self.announce(error),
        }
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.attention.focus) = (screen, None, None);
    }

    fn back(&mut self) {
        self.attention.focus = None;
        if self.dialog.take().is_some() {
            return;
        }
        match (&self.screen, &self.view.review) {
            (Screen::History { from_form: true, .. }, _) => self.show(Screen::NewGame),
            (Screen::History { .. } | Screen::NewGame, _) => self.show(Screen::Board),
            (Screen::Board, Some(review)) if review.retry.is_some() => self.step(0),
            (Screen::Board, Some(_)) => self.send(Input::CloseReview),
            (Screen::Board, None) => {}
        }
    }

    fn edit(&mut self, edit: Edit) {
        self.form.edit(edit);
        if matches!(edit, Edit::Field | Edit::Mode(Mode::Join)) {
            self.attention.focus = Some(Action::Edit(Edit::Field));
        }
    }

    fn toggle_opponent(&mut self) {
        if self.view.online.is_some() || !self.view.seats.has_human() {
            return;
        }
        let seats = match self.view.seats {
            Seats::HUMANS => Seats::human_as(Color::Red, Seat::Computer(self.level)),
            _ => Seats::HUMANS,
        };
        self.start(Start::New { rules: self.view.game.rules(), seats });
    }

    pub(crate) fn show_history(&mut self, history: History) {
        if let Some(problem) = history.problems.first() {
            self.announce(problem);
        }
        let dates = history.entries.iter().map(Entry::date).collect();
        let from_form = matches!(self.screen, Screen::NewGame);
        self.show(Screen::History { history, dates, first: 0, from_form });
    }

    fn reopen(&mut self, index: usize) {
        if let Screen::History { history, .. } = &self.screen
            && let Some(entry) = history.entries.get(index)
        {
            self.start(Start::Resume(entry.clone()));
        }
    }
}
