//! The question before a profile is deleted.

use c4_play::present::profiles::{CONSEQUENCE, EXPORT, delete_question};
use c4_play::store::Profile;

use super::parts::dialog;
use crate::action::{Action, ProfileAction};
use crate::context::Context;
use crate::geometry::Rect;
use crate::screens::Screen;
use crate::ui::{Button, GAP, Style, Ui};

#[derive(Debug)]
pub(crate) struct DeleteProfileDialog {
    pub profile: Profile,
    /// What has come of its export.
    pub news: Option<String>,
}

impl Screen for DeleteProfileDialog {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        let Profile { id, name } = &self.profile;
        dialog(ui, &delete_question(name), (440.0, 210.0), |ui, mut body| {
            let buttons = [
                Button::new("Delete", ProfileAction::Delete(*id)),
                Button::new(EXPORT, ProfileAction::Export(*id)).enabled(self.news.is_none()),
                Button::new("Keep", Action::Cancel).main(true),
            ];
            ui.buttons(body.cut_bottom(42.0), GAP, &buttons);
            let text = self.news.as_deref().unwrap_or(CONSEQUENCE);
            ui.paragraph(body, text, Style::regular(14.0, ui.palette.text));
        })
    }
}
