//! Moving the keyboard's focus among a scene's controls.

use c4_play::{AnalysisInput, Input};

use super::{Control, Scene};
use crate::action::Action;

impl Scene {
    /// The control after `from` in the order of Tab, or the one before it. It wraps around.
    pub(crate) fn tab(&self, from: Option<Action>, backwards: bool) -> Option<Action> {
        let mut controls: Vec<_> = self.controls.iter().collect();
        if backwards {
            controls.reverse();
        }
        let current = from
            .and_then(|from| controls.iter().position(|control| control.action.same_control(from)));
        controls.rotate_left(current.map_or(0, |index| index + 1));
        controls.into_iter().find(|control| control.takes_focus()).map(|control| control.action)
    }

    /// The nearest control from `from` in the direction `(dx, dy)`, favouring those in line.
    pub(crate) fn toward(&self, from: Action, (dx, dy): (f32, f32)) -> Option<Action> {
        let origin = self.control(from)?.rect;
        let cost = |control: &Control| {
            let (a, b) = (origin, control.rect);
            let (x, y) = (b.center().x - a.center().x, b.center().y - a.center().y);
            // The clear space between the two on each axis; negative where they are in line.
            let (gap_x, gap_y) = (x.abs() - (a.w + b.w) / 2.0, y.abs() - (a.h + b.h) / 2.0);
            let (ahead, aside) = if dx == 0.0 { (gap_y, gap_x) } else { (gap_x, gap_y) };
            let cost = ahead + 4.0 * aside.max(0.0) + 0.01 * (x.abs() + y.abs());
            (x * dx + y * dy > 0.0 && ahead > -1.0).then_some((cost, control.action))
        };
        let candidates =
            self.controls.iter().filter(|control| control.takes_focus()).filter_map(cost);
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}

impl Control {
    /// The graph, the moves of a study and a toast have keys of their own: the arrows, and Escape.
    pub(crate) fn takes_focus(&self) -> bool {
        let is_move =
            matches!(self.action, Action::Session(Input::Analysis(AnalysisInput::GoTo { .. })));
        self.enabled && !is_move && !matches!(self.action, Action::SCRUB | Action::DismissToast)
    }
}
