//! The screen on which a game is played.

mod invitation;
mod panels;
mod players;
mod status;

use c4_ai::Level;
use c4_core::Color;
use c4_play::{Event, Input, OnlineView, Opening, Origin, Seat, Seats, Start};

use super::{Request, Screen, shortcuts};
use crate::action::{Action, Page, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::Ui;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::{board, marks, toast, verdicts};

const REVIEW: Input = Input::OpenReview(Opening::KeyMoment);
/// Seconds that anyone needs to see a question.
const REACTION: f64 = 0.25;

#[derive(Debug)]
pub(crate) struct GameScreen {
    /// The level to go back to after a game for two.
    level: Level,
    /// Whether the last move is proved best, if the perfect level made it.
    proven: Option<bool>,
    /// When the opponent's request came, while it waits for an answer.
    asked: Option<f64>,
}

impl Default for GameScreen {
    fn default() -> Self {
        Self { level: Level::Medium, proven: None, asked: None }
    }
}

impl Screen for GameScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let view = context.view;
        let banner = status::banner(context, self.proven, ui.palette);
        let mut frame = Frame::new(ui, view, panels::FOOTER);
        frame.fit_note(ui, &banner);
        board::draw(ui, context, frame.grid, aim(context));
        verdicts::draw(ui, context, &frame);
        if let Some(caution) = view.play().caution {
            marks::stroke(ui, frame.grid, caution.threat().line());
            marks::winning_cell(ui, frame.grid, caution.threat());
        }
        let mut place = frame.banner;
        let link = view.online.as_ref().and_then(OnlineView::link);
        if let Some(link) = link.filter(|_| view.game.moves().is_empty()) {
            invitation::draw(ui, frame.grid.cells, &link);
        } else if !view.status.is_over() {
            ui.board(frame.grid);
        } else if banner.note.is_empty() {
            place = frame.tall_banner(0.55 * context.board.motion.after_landing(context.now));
        }
        banner.draw(ui, context, place);
        match frame.panels {
            Panels::Side(side) => panels::side(ui, context, side),
            Panels::Bars { header, footer } => panels::bars(ui, context, header, footer),
        }
        toast::room_below(place)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn is_sudden(&self, context: Context) -> bool {
        let is_landing = context.board.motion.after_landing(context.now) < 1.0;
        let is_just_asked = self.asked.is_some_and(|time| context.now < time + REACTION);
        is_just_asked || context.view.status.is_over() && is_landing
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let view = context.view;
        let toggle_pause = Input::Pause(!view.play().paused).into();
        match key {
            Key::Escape if view.play().caution.is_some() => Some(Input::Answer(false).into()),
            Key::Escape if view.play().origin == Some(Origin::Analysis) => {
                Some(Input::Close.into())
            }
            Key::Char('c') if view.can.level => Some(Page::Level.into()),
            Key::Char(' ') if view.can.pause => Some(toggle_pause),
            Key::Char('p') => Some(toggle_pause),
            Key::Char('e') => Some(REVIEW.into()),
            Key::Char('m') => Some(ScreenAction::ToggleOpponent.into()),
            _ => shortcuts::board(key, context),
        }
    }

    fn perform(&mut self, action: ScreenAction, context: Context) -> Option<Request> {
        let view = context.view;
        if action != ScreenAction::ToggleOpponent || view.online.is_some() {
            return None;
        }
        let seats = match view.seats {
            Seats::HUMANS => Seats::human_as(Color::Red, Seat::Computer(self.level)),
            seats if seats.has_human() => Seats::HUMANS,
            _ => return None,
        };
        Some(Request::Start(Box::new(Start::New { rules: view.game.rules(), seats })))
    }

    fn follow(&mut self, events: &[Event], context: Context) -> Option<Action> {
        let seats = context.view.seats;
        self.level = seats.level().unwrap_or(self.level);
        let question = context.view.online.as_ref().and_then(OnlineView::question);
        self.asked = question.map(|_| self.asked.unwrap_or(context.now));
        for event in events {
            match event {
                Event::Moved { proven, .. } => self.proven = *proven,
                Event::Started | Event::TookBack(_) => self.proven = None,
                _ => {}
            }
        }
        None
    }
}

/// The colour that the player here would drop, if there is anything to aim.
fn aim(context: Context) -> Option<board::Aim> {
    let view = context.view;
    let color = view.seats.lone_human().or(view.game.position().to_move())?;
    let aim = board::Aim { color, shows_landing: true };
    (view.seats.has_human() && !view.status.is_over()).then_some(aim)
}
