//! The question before an online game is given up.

use c4_play::{Event, OnlineInput};

use super::parts::dialog;
use crate::action::Action;
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, GAP, Kind, Style, Ui};

#[derive(Debug)]
pub(crate) struct ResignDialog;

impl Screen for ResignDialog {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        dialog(ui, "Resign?", (360.0, 170.0), |ui, mut body| {
            let cancel = Button::new("Keep playing", Action::Cancel).kind(Kind::Main);
            let confirm = Button::new("Resign", OnlineInput::Resign);
            ui.buttons(body.cut_bottom(42.0), GAP, &[confirm, cancel]);
            let style = Style::regular(14.0, ui.palette.muted);
            ui.paragraph(body, "Your opponent will win this game.", style);
        })
    }

    fn follow(&mut self, events: &[Event], _context: Context) -> Option<Action> {
        events.contains(&Event::Finished).then_some(Action::Back)
    }
}
