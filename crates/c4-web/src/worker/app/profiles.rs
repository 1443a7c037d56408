//! Who is playing: the first start's question, and turning from one profile to another.

use super::App;
use crate::worker::action::{Dialog, ProfileAction};
use crate::worker::route::Page;

impl App {
    /// `text` is what stands in the field beside the button.
    pub(super) fn perform_on_profile(&mut self, action: ProfileAction, text: &str) {
        let (result, page) = match action {
            ProfileAction::Introduce(experience) => {
                self.driver.introduce(experience);
                experience.into_iter().for_each(|answer| self.news.toast(answer.advice()));
                (Ok(()), Page::Front)
            }
            ProfileAction::Seat(color, id) => {
                let result = self.driver.seat_profile(color, id);
                return self.show_session(result);
            }
            ProfileAction::AskToDelete(id) => return self.dialog = Some(Dialog::DeleteProfile(id)),
            ProfileAction::Switch(id) => (self.driver.switch_profile(id), Page::Front),
            ProfileAction::Add => (self.driver.add_profile(text), Page::Front),
            ProfileAction::Rename => (self.driver.rename_profile(text), Page::Profiles),
            ProfileAction::Delete(id) => (self.driver.delete_profile(id), Page::Profiles),
        };
        match result {
            Ok(()) => self.turn_to(page),
            Err(error) => self.news.refuse(error),
        }
    }
}
