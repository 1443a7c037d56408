//! Where the keyboard can go in a scene, and what it does there.

use super::{RADIUS, Scene, Ui};
use crate::action::Action;
use crate::geometry::Rect;

/// A place where Tab stops: a control, or a group of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    /// The control's action, or that of the group's first.
    pub action: Action,
    rect: Rect,
    /// In a group, what the left and the right arrow do.
    arrows: Option<[Action; 2]>,
}

impl Ui {
    /// Has Tab stop at `rect`, and rings it while the keyboard is there.
    pub(super) fn stop(&mut self, rect: Rect, action: Action, arrows: Option<[Action; 2]>) {
        // Two buttons for one action would send Tab round in a circle.
        if self.scene.stop(action).is_some() {
            return;
        }
        self.scene.stops.push(Stop { action, rect, arrows });
        if self.attention.focus.is_some_and(|focus| focus.same_control(action)) {
            self.outline(rect.inset(-3.0, -3.0), RADIUS + 3.0, 2.0, self.palette.focus);
        }
    }

    /// Has Tab pass over the controls of `draw`, which have keys of their own.
    pub(crate) fn without_stops(&mut self, draw: impl FnOnce(&mut Self)) {
        let (count, focus) = (self.scene.stops.len(), self.attention.focus.take());
        draw(self);
        self.scene.stops.truncate(count);
        self.attention.focus = focus;
    }

    /// Makes `action` what Enter does, unless a button has that part already.
    pub(crate) fn default_to(&mut self, action: Action) {
        self.scene.main.get_or_insert(action);
    }
}

impl Scene {
    /// The stop that `action` names, though the action may have changed since.
    pub(crate) fn stop(&self, action: Action) -> Option<&Stop> {
        self.stops.iter().find(|stop| stop.action.same_control(action))
    }

    /// What Enter presses: the button that has the `focus`, or else the highlighted one.
    pub(crate) fn entered(&self, focus: Option<Action>) -> Option<Action> {
        let stop = focus.and_then(|focus| self.stop(focus));
        let button = stop.filter(|stop| stop.arrows.is_none() && stop.action != Action::Drop);
        button.map(|button| button.action).or(self.main)
    }

    /// What the left or the right arrow does, if a group has the `focus`.
    pub(crate) fn stepped(&self, focus: Option<Action>, rightwards: bool) -> Option<Action> {
        Some(self.stop(focus?)?.arrows?[usize::from(rightwards)])
    }

    /// The stop after `from` in the order of Tab, or the one before it. It wraps around.
    pub(crate) fn tab(&self, from: Option<Action>, backwards: bool) -> Option<Action> {
        let mut stops: Vec<_> = self.stops.iter().map(|stop| stop.action).collect();
        if backwards {
            stops.reverse();
        }
        let current = from.and_then(|from| stops.iter().position(|stop| stop.same_control(from)));
        stops.get(current.map_or(0, |index| (index + 1) % stops.len())).copied()
    }

    /// The nearest stop from `from` in the direction `(dx, dy)`, favouring those in line.
    pub(crate) fn toward(&self, from: Action, (dx, dy): (f32, f32)) -> Option<Action> {
        let origin = self.stop(from)?.rect;
        let cost = |stop: &Stop| {
            let (a, b) = (origin, stop.rect);
            let (x, y) = (b.center().x - a.center().x, b.center().y - a.center().y);
            // The clear space between the two on each axis; negative where they are in line.
            let (gap_x, gap_y) = (x.abs() - (a.w + b.w) / 2.0, y.abs() - (a.h + b.h) / 2.0);
            let (ahead, aside) = if dx == 0.0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
            let cost = ahead + 4.0 * aside.max(0.0) + 0.01 * (x.abs() + y.abs());
            (x * dx + y * dy > 0.0 && ahead > -1.0).then_some((cost, stop.action))
        };
        let candidates = self.stops.iter().filter_map(cost);
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}
