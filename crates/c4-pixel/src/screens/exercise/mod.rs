//! A puzzle, a step of a lesson, or a position to train.

mod panels;

use c4_play::present::{self, exercise};
use c4_play::{Event, ExerciseInput, ExerciseView, Input, Phase, Subject, View};

use super::{KeyHelp, Screen, shortcuts, useful};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::Ui;
use crate::widgets::banner::Banner;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::{TOOLS, content};
use crate::widgets::{board, toast};

#[derive(Debug, Default)]
pub(crate) struct ExerciseScreen {
    title: Option<&'static str>,
}

impl Screen for ExerciseScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(view) = context.view.exercise() else { return content(ui) };
        let mut frame = Frame::new(ui, context.view, TOOLS);
        let mut banner = Banner::of(context, context.viewer());
        let sentences = exercise::sentences(view, context.view.wording(ui.numbering));
        if let Panels::Bars { .. } = frame.panels {
            banner.0.note = sentences.join(" ");
            frame.fit_notes(ui, &banner);
        }
        board::draw(ui, context, frame.grid);
        if present::aim(context.view).is_some() {
            ui.board(frame.grid);
        }
        banner.draw(ui, context, frame.banner);
        match frame.panels {
            Panels::Side(side) => panels::side(ui, view, &sentences, side),
            Panels::Bars { header, footer } => panels::bars(ui, view, header, footer),
        }
        toast::room_below(frame.banner)
    }

    fn title(&self) -> Option<&'static str> {
        self.title
    }

    fn has_board(&self) -> bool {
        true
    }

    fn keys(&self, view: &View) -> Vec<KeyHelp> {
        let is_wrong = view.exercise().is_some_and(|task| task.phase.wrong().is_some());
        useful([
            ("← →", "Choose a column, or turn the step", true),
            ("Enter", "Drop, or press the blue button", true),
            ("1–9", "Play a column by its number", view.can.play),
            ("H", "Hint; a second gives the move", view.can.hint),
            ("T P", "Try again, play out why it was wrong", is_wrong),
            ("X I", "Analyse, learn something else", true),
        ])
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let ExerciseView { phase, subject, .. } = context.view.exercise()?;
        let input = match key {
            Key::Char(' ') | Key::Right if can_go_on(phase) => ExerciseInput::Next,
            Key::Left if can_go_on(phase) && matches!(subject, Subject::Lesson(_)) => {
                ExerciseInput::Back
            }
            Key::Char('t') | Key::Escape if phase.wrong().is_some() => ExerciseInput::Retry,
            Key::Char('p') => ExerciseInput::PlayOut(2),
            Key::Escape => return Some(Input::Close.into()),
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn follow(&mut self, _events: &[Event], context: Context) -> Option<Action> {
        self.title = context.view.exercise().map(|task| match &task.subject {
            Subject::Lesson(_) => "Lesson",
            Subject::Puzzle(_) => "Puzzle",
            Subject::Training(training) => training.title,
        });
        None
    }
}

/// Whether nothing is left but to go on.
const fn can_go_on(phase: &Phase) -> bool {
    matches!(phase, Phase::Reading | Phase::Solved(_))
}
