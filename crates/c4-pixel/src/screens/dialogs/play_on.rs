//! The choice of a side and an opponent, to play on from an analysis.

use c4_ai::Level;
use c4_core::Color;
use c4_play::{AnalysisInput, View};

use super::level::levels;
use super::parts::dialog;
use crate::action::{Edit, ScreenAction};
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::{Request, Screen};
use crate::ui::{Button, Ui};
use crate::widgets::page::caption;

#[derive(Debug)]
pub(crate) struct PlayOnDialog {
    color: Color,
}

impl PlayOnDialog {
    pub(crate) fn new(view: &View) -> Self {
        Self { color: view.game.position().to_move().unwrap_or(Color::Red) }
    }
}

impl Screen for PlayOnDialog {
    fn draw(&self, ui: &mut Ui, context: Context) -> Rect {
        let usual = context.settings.seats.level().unwrap_or(Level::Medium);
        dialog(ui, "Play on from here", (420.0, 580.0), |ui, mut body| {
            let side =
                |label, color| Button::new(label, Edit::Human(color)).lit(color == self.color);
            let sides = [side("I play red", Color::Red), side("I play yellow", Color::Yellow)];
            ui.choices(body.cut_top(40.0), &sides);
            caption(ui, body.cut_top(30.0), "Choose an opponent to start");
            let row = |&level: &Level| {
                let button = Button::new("", AnalysisInput::PlayOn(self.color, level));
                (level.into(), button.main(level == usual))
            };
            levels(
                ui,
                context.view.game.rules(),
                body,
                &Vec::from_iter(Level::ALL.iter().map(row)),
            );
        })
    }

    fn perform(&mut self, action: ScreenAction, _context: Context) -> Option<Request> {
        if let ScreenAction::Edit(Edit::Human(color)) = action {
            self.color = color;
        }
        None
    }
}
