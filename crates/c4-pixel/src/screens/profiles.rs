//! The people who play here.

use c4_online::LONGEST_NAME;
use c4_play::present::profiles::{ABOUT, ADD, FIELD, IN_USE, RENAME, TITLE};
use c4_play::store::{Profile, ProfileId};

use super::{Request, Screen};
use crate::action::{Action, Edit, ProfileAction, ScreenAction};
use crate::context::Context;
use crate::event::Key;
use crate::geometry::Rect;
use crate::paint::Icon;
use crate::ui::{Button, GAP, Style, Ui};
use crate::widgets::field;
use crate::widgets::page::{caption, content, cut_heading, heading, subheading};

const ROW: f32 = 52.0;
/// A longer list than has room in rows this low goes on in another column.
const LOWEST_ROW: f32 = 34.0;
/// The height of all but the list.
const AROUND: f32 = 210.0;

#[derive(Debug)]
pub(crate) struct ProfilesScreen {
    profiles: Vec<Profile>,
    in_use: ProfileId,
    name: String,
}

impl ProfilesScreen {
    pub(crate) const fn new(profiles: Vec<Profile>, in_use: ProfileId) -> Self {
        Self { profiles, in_use, name: String::new() }
    }

    fn row(&self, ui: &mut Ui, mut rect: Rect, Profile { id, name }: &Profile) {
        let bin = rect.cut_right(rect.h.min(44.0));
        rect.cut_right(4.0);
        let ink =
            ui.face(rect, Button::new("", ProfileAction::Switch(*id)).lit(*id == self.in_use));
        let mut words = rect.inset(12.0, 0.0);
        if *id == self.in_use && words.w >= 240.0 {
            ui.text(words.cut_right(80.0), IN_USE, Style::regular(12.5, ink).right());
        }
        ui.text(words, name.as_str(), Style::bold(15.0, ink));
        ui.button(bin, Button::new("", ProfileAction::AskToDelete(*id)).icon(Icon::Bin));
    }
}

impl Screen for ProfilesScreen {
    fn draw(&self, ui: &mut Ui, _context: Context) -> Rect {
        let mut page = content(ui).at_most(560.0, AROUND + ROW * self.profiles.len() as f32);
        let title = cut_heading(&mut page);
        subheading(ui, &mut page, ABOUT);
        let mut form = page.cut_bottom(130.0);
        let columns = self.profiles.chunks(((page.h / LOWEST_ROW) as usize).max(1));
        let rows = columns.clone().next().map_or(1, <[_]>::len);
        for (column, profiles) in page.columns(columns.len(), GAP).zip(columns) {
            column.rows(rows, 5.0).zip(profiles).for_each(|(rect, it)| self.row(ui, rect, it));
        }
        caption(ui, form.cut_top(36.0).moved(0.0, 5.0), FIELD);
        field::draw(ui, form.cut_top(44.0), &self.name);
        let buttons = [
            Button::new(RENAME, ScreenAction::Rename),
            Button::new(ADD, ScreenAction::Submit).main(true),
        ];
        ui.buttons(
            form.cut_bottom(42.0),
            GAP,
            &buttons.map(|it| it.enabled(!self.name.trim().is_empty())),
        );
        heading(ui, title, TITLE, Action::Back);
        content(ui)
    }

    fn title(&self) -> Option<&'static str> {
        Some(TITLE)
    }

    fn typing(&self, key: Key, focus: Option<Action>) -> Option<Action> {
        field::typing(key, focus)
    }

    fn perform(&mut self, action: ScreenAction, _context: Context) -> Option<Request> {
        match action {
            ScreenAction::Submit => return Some(Request::AddProfile(self.name.clone())),
            ScreenAction::Rename => return Some(Request::RenameProfile(self.name.clone())),
            ScreenAction::Edit(Edit::Type(key)) => field::edit(&mut self.name, key, LONGEST_NAME),
            _ => {}
        }
        Some(Request::Focus(Action::FIELD))
    }
}
