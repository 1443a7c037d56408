//! The mouse. A column answers as the button goes down, and a control as it comes up.

use c4_play::Input;

use super::{App, Screen};
use crate::action::Action;
use crate::geometry::Point;
use crate::ui::Scene;

/// Two clicks are one double click within this many seconds and layout units.
const DOUBLE_CLICK: (f64, f32) = (0.4, 4.0);

impl App {
    pub(super) fn point(&mut self, point: Point) {
        self.attention.pointer = Some(point);
        let scene = self.scene();
        if self.attention.pressed == Some(Action::Scrub) {
            self.scrub(&scene, point);
        } else if let Some(grid) = scene.grid {
            let reach = grid.reach();
            if let Some(column) = grid.column_near(point)
                && (reach.x..reach.right()).contains(&point.x)
            {
                self.select(column);
            }
        }
    }

    pub(super) fn press(&mut self, point: Point) {
        (self.attention.pressed, self.attention.focus) = (None, None);
        self.point(point);
        // Whatever a click has just brought under the pointer was not what it was aimed at.
        let echo = self.last_click.is_some_and(|(at, time)| {
            self.now - time < DOUBLE_CLICK.0
                && (at.x - point.x).hypot(at.y - point.y) < DOUBLE_CLICK.1
        });
        let scene = self.scene();
        match scene.control_at(point).filter(|control| control.enabled).map(|it| it.action) {
            Some(_) if echo => {}
            Some(Action::Drop) => self.perform(Action::Drop),
            Some(Action::Scrub) => {
                self.attention.pressed = Some(Action::Scrub);
                self.scrub(&scene, point);
            }
            action => self.attention.pressed = action,
        }
    }

    pub(super) fn release(&mut self, point: Point) {
        let under = |app: &Self| app.scene().control_at(point).copied();
        let Some(action) = self.attention.pressed.take() else { return };
        if under(self).is_some_and(|control| control.enabled && control.action == action) {
            self.perform(action);
            let replaced = under(self).is_some_and(|control| !control.action.same_control(action));
            self.last_click = replaced.then_some((point, self.now));
        }
    }

    pub(super) fn scroll(&mut self, down: bool) {
        let by = if down { 1 } else { -1 };
        let room = self.scene().control(Action::Older(0)).is_some_and(|older| older.enabled);
        match &mut self.screen {
            _ if self.dialog.is_some() => {}
            Screen::History { first, .. } if room || !down => {
                *first = first.saturating_add_signed(by);
            }
            Screen::Board => self.step(by),
            _ => {}
        }
    }

    /// Shows the move of the review that `point` is over in the graph.
    fn scrub(&mut self, scene: &Scene, point: Point) {
        if let (Some(graph), Some(review)) = (scene.control(Action::Scrub), &self.view.review) {
            let plot = crate::screens::plot_within(graph.rect);
            let step = ((point.x - plot.x) / plot.w * review.steps as f32).round() as usize;
            self.perform(Action::Game(Input::Step(step)));
        }
    }
}
