//! Asking the coach: hints, verdicts, the best line, and moving through a review.

use c4_play::{Input, Refusal};

use super::App;

impl App {
    /// The hint takes the place of the best line, which would cover it.
    pub(super) fn hint(&mut self) {
        self.line = false;
        self.ask(Input::Hint);
    }

    pub(super) fn show_verdicts(&mut self, on: bool) {
        self.line = false;
        self.ask(Input::Verdicts(on));
    }

    pub(super) fn toggle_line(&mut self) {
        if self.view.verdicts.is_none() {
            self.show_verdicts(true);
        }
        self.line = !self.line && self.view.verdicts.is_some();
    }

    /// A review discusses the move just made. Advice on the next would be taken for part of that.
    fn ask(&mut self, input: Input) {
        if self.view.review.is_some() {
            self.refuse(Refusal::InReview);
        } else {
            self.send(input);
        }
    }

    pub(super) fn open_review(&mut self) {
        if self.view.can.review {
            self.show_verdicts(false);
        }
        self.send(Input::Review);
    }

    /// A finished review opens on the move that mattered, unless the player has moved on.
    pub(super) fn show_deciding_move(&mut self) {
        let untouched = self.view.review.as_ref().filter(|it| it.step == it.steps);
        if let Some(index) = untouched.and_then(|it| it.review.as_ref()?.deciding_move()) {
            self.send(Input::Step(index + 1));
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        if let Some(review) = &self.view.review {
            self.send(Input::Step(review.step.saturating_add_signed(by)));
        }
    }

    /// Someone who is trying one mistake again goes on to try the next, without seeing its answer.
    pub(super) fn next_mistake(&mut self) {
        let Some(review) = &self.view.review else { return };
        let trying = review.retry.is_some();
        if let Some(step) = review.next_mistake() {
            self.send(Input::Step(step));
            if trying {
                self.send(Input::TryAgain);
            }
        }
    }
}
