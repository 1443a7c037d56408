//! A puzzle, or a step of a lesson.

mod panels;

use c4_play::present::{self, exercise};
use c4_play::{Event, ExerciseInput, Input, Phase, Subject};

use super::{KeyHelp, Screen, shortcuts};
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
    is_lesson: bool,
}

impl Screen for ExerciseScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(view) = context.view.exercise() else { return content(ui) };
        let mut frame = Frame::new(ui, context.view, TOOLS);
        let mut banner = Banner::of(context, context.viewer());
        if let Panels::Bars { .. } = frame.panels {
            banner.0.note = exercise::sentences(view, ui.numbering).join(" ");
            frame.fit_notes(ui, &banner);
        }
        board::draw(ui, context, frame.grid);
        if present::aim(context.view).is_some() {
            ui.board(frame.grid);
        }
        banner.draw(ui, context, frame.banner);
        match frame.panels {
            Panels::Side(side) => panels::side(ui, view, side),
            Panels::Bars { header, footer } => panels::bars(ui, view, header, footer),
        }
        toast::room_below(frame.banner)
    }

    fn title(&self) -> Option<&'static str> {
        Some(if self.is_lesson { "Lesson" } else { "Puzzle" })
    }

    fn has_board(&self) -> bool {
        true
    }

    fn keys(&self) -> &'static [KeyHelp] {
        &[
            ("← →", "Choose a column, or turn the step"),
            ("Enter", "Drop, or press the blue button"),
            ("1–9", "Play a column by its number"),
            ("H", "Hint; a second gives the move"),
            ("T", "Try again after a wrong move"),
            ("P", "Play out why it was wrong"),
            ("X I", "Analysis board, lessons"),
        ]
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let phase = &context.view.exercise()?.phase;
        let input = match key {
            Key::Char(' ') | Key::Right if can_go_on(phase) => ExerciseInput::Next,
            Key::Left if can_go_on(phase) && self.is_lesson => ExerciseInput::Back,
            Key::Char('t') | Key::Escape if phase.wrong().is_some() => ExerciseInput::Retry,
            Key::Char('p') => ExerciseInput::PlayOut(2),
            Key::Escape => return Some(Input::Close.into()),
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn follow(&mut self, _events: &[Event], context: Context) -> Option<Action> {
        let view = context.view.exercise();
        self.is_lesson = view.is_some_and(|view| matches!(view.subject, Subject::Lesson(_)));
        None
    }
}

/// Whether nothing is left but to go on.
const fn can_go_on(phase: &Phase) -> bool {
    matches!(phase, Phase::Reading | Phase::Solved(_))
}
