//! The analysis board: the verdicts of the board shown, and the lines of the study.

mod explorer;
mod lines;
mod panels;

use c4_play::present::Place;
use c4_play::{AnalysisInput, Input, Note, View};

use super::{KeyHelp, Screen, shortcuts, useful};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::{Scene, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::content;
use crate::widgets::{board, toast, verdicts};

#[derive(Debug, Default)]
pub(crate) struct AnalysisScreen;

impl Screen for AnalysisScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(study) = context.view.study() else { return content(ui) };
        let mut banner = Banner::of(context, context.viewer());
        let mut frame = Frame::new(ui, context.view, panels::footer_height(ui, context.view));
        match (&context.view.explorer, &frame.panels) {
            // The board would be too small between the table and the opening's words.
            (Some(_), Panels::Bars { .. }) if ui.window.h < 600.0 => banner.0.note.clear(),
            (Some(_), _) => frame.fit_notes(ui, &banner),
            (None, _) => frame.fit_note(ui, &banner),
        }
        board::draw(ui, context, frame.grid);
        verdicts::draw(ui, context, &frame);
        if !context.view.status.is_over() {
            ui.board(frame.grid);
        }
        banner.draw(ui, context, frame.banner);
        match frame.panels {
            Panels::Side(side) => panels::side(ui, context, study, side),
            Panels::Bars { header, footer } => {
                panels::bars(ui, context, study, header, footer);
            }
        }
        toast::room_below(frame.banner)
    }

    fn title(&self) -> Option<&'static str> {
        Some("Analysis")
    }

    fn has_board(&self) -> bool {
        true
    }

    fn keys(&self, view: &View) -> Vec<KeyHelp> {
        let has_lines = view.analysis().is_some_and(|lines| lines.lines().len() > 1);
        useful([
            ("1–9", "Play that column, for either side", true),
            ("← →", "Step through the line", true),
            ("↑ ↓ P", "Switch lines, make this the main one", has_lines),
            ("Delete", "Remove this line", has_lines),
            ("H V W", "Hint, verdicts, threats", true),
            ("M", "The openings", view.can.explorer),
            ("C T", "Comment on the move, give a title", true),
            ("E O", "Set up a position, play on from here", true),
            ("Ctrl+C", "Copy the moves; Ctrl+V pastes", true),
        ])
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let lines = context.view.analysis()?;
        let (line, count) = (lines.current(), lines.lines().len());
        let input = match key {
            Key::Left => AnalysisInput::Turn(-1),
            Key::Right => AnalysisInput::Turn(1),
            Key::Home => AnalysisInput::GoTo { line, number: 0 },
            Key::End => AnalysisInput::GoTo { line, number: usize::MAX },
            Key::Up => lines::switch_to(lines, (line + count - 1) % count),
            Key::Down => lines::switch_to(lines, (line + 1) % count),
            Key::Char('p') => AnalysisInput::Promote,
            Key::Delete => AnalysisInput::Delete,
            Key::Char('e') => AnalysisInput::SetUp,
            Key::Char('o') => return context.view.can.play.then_some(Place::PlayOn.into()),
            Key::Char('m') => return Some(Input::Explorer(!context.view.switches.explorer).into()),
            Key::Char('c') => return Some(Place::Note(Note::Comment).into()),
            Key::Char('t') => return Some(Place::Note(Note::Title).into()),
            Key::Escape => return Some(Input::Close.into()),
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn scroll(&self, down: bool, _scene: &Scene) -> Option<Action> {
        Some(AnalysisInput::Turn(if down { 1 } else { -1 }).into())
    }
}
