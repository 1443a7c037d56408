//! The review: the game move by move, with what the coach says and draws of each.

mod comment;
mod graph;
mod panels;
mod totals;

use c4_ai::coach::{Answers, Rating};
use c4_play::{Event, Input, ReviewInput, ReviewView, Stage};

use super::playback::Playback;
use super::{KeyHelp, Screen, shortcuts};
use crate::action::Action;
use crate::context::Context;
use crate::event::Key;
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::theme::{Palette, Rgb};
use crate::ui::{Grid, Scene, Ui};
use crate::widgets::board::{self, Aim};
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::page::content;
use crate::widgets::{marks, toast, verdicts};

#[derive(Debug, Default)]
pub(crate) struct ReviewScreen {
    playback: Playback,
}

impl Screen for ReviewScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let Some(view) = context.view.review() else { return content(ui) };
        let mut frame = Frame::new(ui, context.view, panels::footer_height(ui));
        let banner = comment::banner(context, view, ui.palette, frame.banner.w);
        frame.fit_notes(ui, &banner);

        let retried = view.current().filter(|_| view.stage.is_trying());
        let aim = retried.map(|judged| Aim { color: judged.color(), shows_landing: false });
        board::draw(ui, context, frame.grid, aim);
        verdicts::draw(ui, context, &frame);
        if aim.is_some() {
            ui.board(frame.grid);
        }
        if !context.board.shows_line && context.view.threats.is_none() {
            let shown = context.board.motion.after_landing(context.now);
            ui.faded(shown, |ui| annotate(ui, context, view, frame.grid));
            let position = context.view.game.position();
            if let Some(diagram) = view.unfolding().filter(|_| !position.status().is_over()) {
                marks::outlook(ui, frame.grid, position, diagram);
            }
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

    fn keys(&self) -> &'static [KeyHelp] {
        &[
            ("← →", "Step through the game"),
            ("Home", "Go to its start; End goes to its end"),
            ("↓", "Go to the next mistake"),
            ("T", "Try the move again"),
            ("H A", "Hint, show the answer"),
            ("P", "Play the reason out"),
            ("V W", "Verdicts, threats (winning cells)"),
            ("X O", "Analyse, play on from here"),
            ("Ctrl+C", "Copy the moves"),
        ]
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let view = context.view.review()?;
        let input = match key {
            Key::Char('t') => ReviewInput::Try(None),
            Key::Char('a') => ReviewInput::ShowAnswer,
            Key::Char('p') => comment::play_out(view),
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

    /// Plays a refutation on, once each move has had its time.
    fn follow(&mut self, _events: &[Event], context: Context) -> Option<Action> {
        let playing = context.view.review().and_then(|view| match view.stage {
            Stage::PlayingOut(shown) => Some((shown, view.refutation().len())),
            _ => None,
        });
        self.playback.advance(playing, context.now).map(|moves| ReviewInput::PlayOut(moves).into())
    }
}

/// Draws what the coach speaks of, and ticks the better moves if they may be shown.
fn annotate(ui: &mut Ui, context: Context, view: &ReviewView, grid: Grid) {
    // A hint is about the next move, and its marks would be taken for part of these.
    if context.view.hint.is_some() {
        return;
    }
    if let Some(explanation) = view.explanation() {
        marks::explanation(ui, grid, context.view.game.position(), explanation);
    }
    if let (Stage::Looking, Some(review), Some(judged)) =
        (&view.stage, &view.review, view.current())
        && let Some(before) = review.position_before(view.number)
        && judged.rating() != Rating::Best
        && (view.answer == Answers::Shown || !judged.is_fault())
    {
        for cell in judged.best().iter().filter_map(|&column| before.landing(column)) {
            marks::recommend(ui, grid, cell, Icon::Check, view.explanation());
        }
    }
}

const fn rating_color(rating: Rating, palette: &Palette) -> Rgb {
    match rating {
        Rating::Best => palette.good,
        Rating::Good => palette.text,
        Rating::Slip => palette.slip,
        Rating::Mistake => palette.doubtful,
        Rating::Blunder => palette.bad,
    }
}
