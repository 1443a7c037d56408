//! The screen on which a game is played.

mod invitation;
mod looking_back;
mod move_list;
mod panels;
mod players;

use std::mem;

use c4_ai::Level;
use c4_core::{Cell, Color};
use c4_play::present::Place;
use c4_play::present::game::REVIEW;
use c4_play::{
    Event, Input, OnlineInput, OnlineView, Origin, SavedGame, Seat, Seats, Start, Switches, View,
};

use super::{KeyHelp, Request, Screen, shortcuts, useful};
use crate::action::{Action, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::ui::{Scene, Ui};
use crate::widgets::banner::Banner;
use crate::widgets::frame::{Frame, Panels};
use crate::widgets::{board, confetti, toast, verdicts};
use move_list::MoveList;

/// Seconds that anyone needs to see a question.
const REACTION: f64 = 0.25;

#[derive(Debug)]
pub(crate) struct GameScreen {
    /// The opponent to go back to after a game for two.
    opponent: Seat,
    /// When the opponent's request came, while it waits for an answer.
    asked: Option<f64>,
    /// The aids, as they were at the last frame.
    switches: Switches,
    list: MoveList,
}

impl Default for GameScreen {
    fn default() -> Self {
        Self {
            opponent: Level::Medium.into(),
            asked: None,
            switches: Switches::default(),
            list: MoveList::default(),
        }
    }
}

impl GameScreen {
    /// Draws the board and the banner, and gives the banner's place.
    fn draw_game(ui: &mut Ui, context: Context, frame: &mut Frame) -> Rect {
        let view = context.view;
        let banner = Banner::of(context, context.viewer());
        frame.fit_note(ui, &banner);
        board::draw(ui, context, frame.grid);
        verdicts::draw(ui, context, frame);
        let mut place = frame.banner;
        let link = view.online.as_ref().and_then(OnlineView::link);
        if let Some(link) = link.filter(|_| view.game.moves().is_empty()) {
            invitation::draw(ui, frame.grid.cells, &link);
        } else if !view.status.is_over() {
            ui.board(frame.grid);
        } else if banner.0.note.is_empty() {
            place = frame.tall_banner(0.55 * context.board.motion.after_landing(context.now));
        }
        banner.draw(ui, context, place);
        place
    }
}

impl Screen for GameScreen {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let mut frame = Frame::new(ui, context.view, panels::FOOTER);
        let banner = match self.list.earlier(&context.view.game) {
            Some(earlier) => {
                board::earlier(ui, context, frame.grid, &earlier);
                ui.target(frame.grid.reach(), Action::Drop);
                looking_back::banner(context, &earlier).draw(ui, context, frame.banner);
                frame.banner
            }
            None => Self::draw_game(ui, context, &mut frame),
        };
        match frame.panels {
            Panels::Side(side) => panels::side(ui, context, &self.list, side),
            Panels::Bars { header, footer } => {
                panels::bars(ui, context, &self.list, header, footer);
            }
        }
        if let Some(time) = context.board.motion.celebration(context.now) {
            confetti::draw(ui, frame.grid.reach(), time);
        }
        toast::room_below(banner)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn is_too_soon_for_enter(&self, context: Context) -> bool {
        let is_landing = context.board.motion.after_landing(context.now) < 1.0;
        let is_just_asked = self.asked.is_some_and(|time| context.now < time + REACTION);
        is_just_asked || context.view.status.is_over() && is_landing
    }

    /// The menu under More teaches the others.
    fn keys(&self, view: &View) -> Vec<KeyHelp> {
        let can = view.can;
        useful([
            ("← →", "Choose a column", can.play),
            ("Enter", "Drop, or press the blue button", true),
            ("1–9", "Play a column by its number", can.play),
            ("U H", "Undo, hint", can.undo || can.hint),
            ("P", "Pause, or go on", can.pause),
            ("T", "Take red", can.take_red),
            ("L", "Best line", view.verdicts.is_some()),
            ("C", "Change the level", can.level),
            ("N G S", "New game, past games, settings", true),
            ("I K A", "Learn, puzzles, progress", can.open),
        ])
    }

    fn shortcut(&self, key: Key, context: Context) -> Option<Action> {
        let view = context.view;
        let toggle_pause = Input::Pause(!view.play().paused).into();
        match key {
            _ if self.list.is_looking_back()
                && let Some(action) = looking_back::action(key) =>
            {
                Some(action.into())
            }
            Key::Up | Key::Char('j') => Some(ScreenAction::Turn(-1).into()),
            Key::Escape if view.play().caution.is_some() => Some(Input::Answer(false).into()),
            Key::Escape if view.play().origin == Some(Origin::Analysis) => {
                Some(Input::Close.into())
            }
            Key::Char('c') if view.can.level => Some(Place::Level.into()),
            Key::Char(' ') if view.can.pause => Some(toggle_pause),
            Key::Char('p') => Some(toggle_pause),
            Key::Char('e') => Some(REVIEW.into()),
            Key::Char('d') => Some(Input::from(OnlineInput::OfferDraw).into()),
            Key::Char('t') => Some(Input::TakeRed.into()),
            Key::Char('m') => Some(ScreenAction::ToggleOpponent.into()),
            _ => shortcuts::board(key, context),
        }
    }

    fn touch(&self, _cell: Option<Cell>) -> Action {
        if self.list.is_looking_back() { ScreenAction::ShowGame.into() } else { Action::Drop }
    }

    fn scroll(&self, down: bool, scene: &Scene) -> Option<Action> {
        let button = if down { ScreenAction::ScrollDown(0) } else { ScreenAction::ScrollUp(0) };
        scene.control(button.into()).map(|button| button.action)
    }

    fn perform(&mut self, action: ScreenAction, context: Context) -> Option<Request> {
        let view = context.view;
        self.list.perform(action, &view.game);
        if action != ScreenAction::ToggleOpponent || view.online.is_some() {
            return None;
        }
        let seats = match view.seats {
            Seats::HUMANS => Seats::human_as(Color::Red, self.opponent),
            seats if seats.has_human() => Seats::HUMANS,
            _ => return None,
        };
        let saved =
            SavedGame { terms: view.terms.afresh(), ..SavedGame::new(view.game.rules(), seats) };
        Some(Request::Start(Box::new(Start::Open(saved))))
    }

    fn follow(&mut self, events: &[Event], context: Context) -> Option<Action> {
        let view = context.view;
        self.opponent = view.seats.against_computer().map_or(self.opponent, |(_, seat)| seat);
        let question = view.online.as_ref().and_then(OnlineView::question);
        // Whatever needs the player's eye brings the board back to the game.
        let needs_eye = |event: &Event| match event {
            Event::Moved { .. } => view.seats.has_human(),
            Event::Started | Event::TookBack(_) | Event::Finished | Event::Hinted => true,
            _ => false,
        };
        let is_switched = mem::replace(&mut self.switches, view.switches) != view.switches;
        let is_asked = question.is_some() && self.asked.is_none();
        if is_switched || is_asked || !view.is_at_game() || events.iter().any(needs_eye) {
            self.list = MoveList::default();
        }
        self.asked = question.map(|_| self.asked.unwrap_or(context.now));
        None
    }
}
