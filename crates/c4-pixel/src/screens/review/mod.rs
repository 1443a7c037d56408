//! The review: the game move by move, with what the coach says and draws of each.

mod graph;
mod panels;
mod totals;

use c4_play::present::{self, Viewer, review};
use c4_play::{Input, ReviewInput, ReviewView, Stage, View};

use super::{KeyHelp, Screen, shortcuts, useful};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::{Point, Rect};
use crate::ui::{Scene, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::content;
use crate::widgets::{board, toast, verdicts};

/// A banner at least this wide has room to name a slip in its headline.
const WIDE: f32 = 560.0;

#[derive(Debug, Default)]
pub(crate) struct ReviewScreen;

impl Screen for ReviewScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(view) = context.view.review() else { return content(ui) };
        let mut frame = Frame::new(ui, context.view, panels::footer_height(ui));
        let viewer = Viewer { is_wide: frame.banner.w >= WIDE, ..context.viewer() };
        let banner = Banner::of(context, viewer);
        frame.fit_notes(ui, &banner);
        board::draw(ui, context, frame.grid);
        verdicts::draw(ui, context, &frame);
        if present::aim(context.view).is_some() {
            ui.board(frame.grid);
        }
        banner.draw(ui, context, frame.banner);
        match frame.panels {
            Panels::Side(side) => panels::side(ui, context, view, side),
            Panels::Bars { header, footer } => panels::bars(ui, context, view, header, footer),
        }
        toast::room_below(frame.banner)
    }

    fn title(&self) -> Option<&'static str> {
        Some("Review")
    }

    fn has_board(&self) -> bool {
        true
    }

    fn keys(&self, view: &View) -> Vec<KeyHelp> {
        let is_trying = view.review().is_some_and(|open| open.stage.is_trying());
        let is_at_mistake = view.review().is_some_and(ReviewView::is_at_mistake);
        useful([
            ("1–9", "Try that column", is_trying),
            ("← →", "Step through the game", !is_trying),
            ("↓", "Go to the next mistake", !is_trying),
            ("T P", "Try it again, play the reason out", is_at_mistake && !is_trying),
            ("H A", "Hint, show the answer", is_at_mistake),
            ("V W", "Verdicts, threats (winning cells)", !is_trying),
            ("X O", "Analyse, play on from here", true),
        ])
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let view = context.view.review()?;
        let input = match key {
            Key::Char('t') => ReviewInput::Try(None),
            Key::Char('a') => ReviewInput::ShowAnswer,
            Key::Char('p') => review::play_out(view),
            Key::Char('o') => ReviewInput::PlayOn,
            Key::Escape if view.stage != Stage::Looking => ReviewInput::Turn(0),
            _ if view.stage.is_trying() => return shortcuts::board(key, context),
            Key::Escape => return Some(Input::Close.into()),
            Key::Left => ReviewInput::Turn(-1),
            Key::Right => ReviewInput::Turn(1),
            Key::Home => ReviewInput::Step(view.start),
            Key::End => ReviewInput::Step(view.last),
            Key::Down => ReviewInput::NextMistake,
            Key::Enter | Key::Char(' ') => return None,
            _ => return shortcuts::board(key, context),
        };
        Some(input.into())
    }

    fn scroll(&self, down: bool, _scene: &Scene) -> Option<Action> {
        Some(ReviewInput::Turn(if down { 1 } else { -1 }).into())
    }

    fn drag(&self, rect: Rect, point: Point, context: Context) -> Option<Action> {
        Some(ReviewInput::Step(graph::move_at(point, rect, context.view.review()?)).into())
    }
}
