//! A puzzle, or a step of a lesson.

mod panels;

use std::mem;

use c4_play::{Event, ExerciseInput, ExerciseView, Input, Phase, Subject, WrongMove};

use super::playback::Playback;
use super::{KeyHelp, Screen, shortcuts};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::theme::Palette;
use crate::ui::{Button, Grid, Kind, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::board::{self, Aim};
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::{TOOLS, content};
use crate::widgets::{marks, toast};

/// A refutation of at most so many moves is played out unasked.
const SHORT_REFUTATION: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct ExerciseScreen {
    playback: Playback,
    is_lesson: bool,
}

impl Screen for ExerciseScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(view) = context.view.exercise() else { return content(ui) };
        let mut frame = Frame::new(ui, context.view, TOOLS);
        let mut banner = banner(context, view, ui.palette);
        if let Panels::Bars { .. } = frame.panels {
            banner.note = panels::sentences(view, ui.numbering).join(" ");
            frame.fit_notes(ui, &banner);
        }
        let aim = aim(context, view);
        board::draw(ui, context, frame.grid, aim);
        if aim.is_some() {
            ui.board(frame.grid);
        }
        let shown = context.board.motion.after_landing(context.now);
        ui.faded(shown, |ui| annotate(ui, context, view, frame.grid));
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

    /// Plays a refutation on, once each move has had its time.
    fn follow(&mut self, _events: &[Event], context: Context) -> Option<Action> {
        let view = context.view.exercise();
        self.is_lesson = view.is_some_and(|view| matches!(view.subject, Subject::Lesson(_)));
        let wrong = view.and_then(|view| view.phase.wrong()).filter(|wrong| is_played_out(wrong));
        let playing = wrong.map(|wrong| (wrong.shown, wrong.refutation().len()));
        self.playback
            .advance(playing, context.now)
            .map(|moves| ExerciseInput::PlayOut(moves).into())
    }
}

/// Whether nothing is left but to go on.
const fn can_go_on(phase: &Phase) -> bool {
    matches!(phase, Phase::Reading | Phase::Solved(_))
}

fn is_played_out(wrong: &WrongMove) -> bool {
    wrong.shown > 1 || wrong.refutation().len() <= SHORT_REFUTATION
}

/// The player's disc, while a move is asked for. After a wrong one, the board is not the one to
/// which it would be added.
fn aim(context: Context, view: &ExerciseView) -> Option<Aim> {
    let color = view.color.filter(|_| context.view.can.play)?;
    Some(Aim { color, shows_landing: view.phase.wrong().is_none() })
}

fn banner(context: Context, view: &ExerciseView, palette: &Palette) -> Banner {
    let next = Button::new("Next", ExerciseInput::Next).kind(Kind::Main);
    let hint = Button::new(if view.clue.is_some() { "Show me" } else { "Hint" }, Input::Hint);
    let (ink, buttons) = match &view.phase {
        Phase::Preparing | Phase::Judging(_) => (None, vec![]),
        Phase::Reading => (None, vec![next]),
        Phase::Asking => (None, vec![hint.enabled(view.answer.is_none())]),
        Phase::Replied(_) => (Some(palette.good), vec![hint]),
        Phase::Solved(_) => (Some(palette.good), vec![next]),
        Phase::Wrong(wrong) => {
            let play_out = Button::new("Play out", ExerciseInput::PlayOut(2));
            let retry = Button::new("Try again", ExerciseInput::Retry).kind(Kind::Main);
            (
                Some(palette.bad),
                if is_played_out(wrong) { vec![retry] } else { vec![play_out, retry] },
            )
        }
    };
    let has_ended = context.view.status.is_over() && context.board.motion.has_landed(context.now);
    let mut detail =
        if has_ended && view.has_board() { context.view.status.to_string() } else { view.place() };
    let headline = match (view.verdict(), &view.phase, view.color) {
        (Some(verdict), ..) => verdict.to_owned(),
        (None, Phase::Preparing, _) => "One moment".to_owned(),
        (None, Phase::Asking | Phase::Judging(_), Some(color)) => format!("{color} to play"),
        (None, ..) if view.has_board() => "Look at the board".to_owned(),
        (None, ..) if detail.is_empty() => "Nothing to solve".to_owned(),
        (None, ..) => mem::take(&mut detail),
    };
    Banner { disc: view.color, ink, border: ink, buttons, ..Banner::new(headline, detail) }
}

/// Draws what the words speak of.
fn annotate(ui: &mut Ui, context: Context, view: &ExerciseView, grid: Grid) {
    let position = context.view.game.position();
    let remark = match &view.phase {
        Phase::Wrong(wrong) if wrong.shown == 1 => Some(&wrong.remark),
        Phase::Solved(remark) if !position.status().is_over() => Some(remark),
        _ => None,
    };
    match remark.and_then(|remark| remark.explanation()) {
        Some(explanation) => marks::explanation(ui, grid, position, explanation),
        None => marks::highlight(ui, grid, &view.marks),
    }
    if let Some(cell) = view.answer.and_then(|column| position.landing(column)) {
        marks::recommend(ui, grid, cell, Icon::Hint, None);
    }
}
