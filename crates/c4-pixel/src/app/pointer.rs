//! From the mouse to an action. A column answers as the button goes down, and a control as it
//! comes up.

use crate::action::Action;
use crate::context::Context;
use crate::geometry::Point;
use crate::screens::Screen;
use crate::ui::Scene;

/// Two clicks are one double click within this many seconds and layout units.
const DOUBLE_CLICK_TIME: f64 = 0.4;
const DOUBLE_CLICK_DISTANCE: f32 = 4.0;

/// Points are in layout units.
#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// Where it is, while it is in the window.
    pub(super) at: Option<Point>,
    /// The control on which the button is being held.
    pub(super) held: Option<Action>,
    /// Where and when a click last made the control under it go.
    last_click: Option<(Point, f64)>,
}

impl Pointer {
    /// Drags what is held, or selects the column under `point`.
    pub(super) fn move_to(
        &mut self,
        point: Point,
        screen: &dyn Screen,
        scene: &Scene,
        context: Context,
    ) -> Option<Action> {
        self.at = Some(point);
        if self.held == Some(Action::SCRUB) {
            return screen.drag(scene.control(Action::SCRUB)?.rect, point, context);
        }
        let grid = scene.grid?;
        let is_within = (grid.reach().x..grid.reach().right()).contains(&point.x);
        grid.column_near(point).filter(|_| is_within).map(Action::Select)
    }

    /// Takes hold of the control at `point`, and says whether that is the board.
    pub(super) fn press(&mut self, point: Point, scene: &Scene, now: f64) -> bool {
        // Whatever a click has just brought under the pointer was not what it was aimed at.
        let is_second_click = self.last_click.is_some_and(|(at, time)| {
            now - time < DOUBLE_CLICK_TIME
                && (at.x - point.x).hypot(at.y - point.y) < DOUBLE_CLICK_DISTANCE
        });
        let control = scene.control_at(point).filter(|control| control.enabled && !is_second_click);
        self.held = control.map(|control| control.action);
        self.held.take_if(|action| *action == Action::Drop).is_some()
    }

    /// Lets go, and gives the action of the control if the pointer is still on it.
    pub(super) fn release(&mut self, point: Point, scene: &Scene) -> Option<Action> {
        let held = self.held.take()?;
        scene.control_at(point).filter(|control| control.enabled && control.action == held)?;
        Some(held)
    }

    /// Has a second click at `point`, in a moment, do nothing.
    pub(super) const fn ignore_second_click(&mut self, point: Point, now: f64) {
        self.last_click = Some((point, now));
    }

    /// Notes that a click at `point` has carried out `action`, and has led to `scene`.
    pub(super) fn clicked(&mut self, action: Action, point: Point, scene: &Scene, now: f64) {
        let under = scene.control_at(point);
        let is_still_there = under.is_some_and(|control| control.action.same_control(action));
        self.last_click = (!is_still_there).then_some((point, now));
    }
}
