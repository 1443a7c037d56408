//! The question before an online game is given up or left.

use c4_play::Event;
use c4_play::present::game::Confirmation;

use super::parts::dialog;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, GAP, Kind, Style, Ui};

#[derive(Debug)]
pub(crate) struct ConfirmDialog(pub Confirmation);

impl Screen for ConfirmDialog {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        let Confirmation { verb, input, consequence } = self.0;
        dialog(ui, &format!("{verb}?"), (360.0, 170.0), |ui, mut body| {
            let cancel = Button::new(Confirmation::NO, Action::Cancel).kind(Kind::Main);
            let confirm = Button::new(verb, input);
            ui.buttons(body.cut_bottom(42.0), GAP, &[confirm, cancel]);
            let style = Style::regular(14.0, ui.palette.muted);
            ui.paragraph(body, consequence, style);
        })
    }

    fn follow(&mut self, events: &[Event], _context: Context) -> Option<Action> {
        events.contains(&Event::Finished).then_some(Action::Back)
    }
}
