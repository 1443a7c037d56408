//! Who is playing: the first start's question, and turning from one profile to another.

use c4_play::SwitchError;
use c4_play::store::ProfileId;

use super::App;
use crate::action::ProfileAction;
use crate::screens::{DeleteProfileDialog, ProfilesScreen, WelcomeDialog};

impl App {
    /// Asks how well the player knows the game, if they have done nothing yet.
    pub fn welcome(&mut self) {
        if self.model.driver.is_newcomer() {
            self.router.open_dialog(WelcomeDialog);
        }
    }

    pub(super) fn perform_on_profile(&mut self, action: ProfileAction) {
        let driver = &mut self.model.driver;
        match action {
            ProfileAction::Introduce(experience) => {
                driver.introduce(experience);
                self.show_profile(Ok(()));
                experience.into_iter().for_each(|answer| self.announce(answer.advice()));
            }
            ProfileAction::Switch(id) => {
                let result = driver.switch_profile(id);
                self.show_profile(result);
            }
            ProfileAction::Seat(color, id) => {
                let result = driver.seat_profile(color, id);
                self.show_profile(result);
            }
            ProfileAction::AskToDelete(id) => self.ask_to_delete(id, None),
            ProfileAction::Export(id) => self.export(id),
            ProfileAction::Delete(id) => {
                let result = driver.delete_profile(id);
                self.list_profiles_after(result);
            }
        }
    }

    pub(super) fn list_profiles(&mut self) {
        let Some(store) = self.model.driver.store() else {
            return self.announce(SwitchError::NoStore);
        };
        let (profiles, in_use) = (store.profiles(), store.profile());
        profiles.problems.iter().take(1).for_each(|problem| self.announce(problem));
        self.router.open_page(ProfilesScreen::new(profiles.list, in_use));
    }

    pub(super) fn add_profile(&mut self, name: &str) {
        let result = self.model.driver.add_profile(name);
        self.show_profile(result);
    }

    pub(super) fn rename_profile(&mut self, name: &str) {
        let result = self.model.driver.rename_profile(name);
        self.list_profiles_after(result);
    }

    fn list_profiles_after(&mut self, result: Result<(), SwitchError>) {
        self.model.follow_settings();
        self.router.close_all();
        self.list_profiles();
        result.unwrap_or_else(|error| self.announce(error));
    }

    fn show_profile(&mut self, result: Result<(), SwitchError>) {
        let has_changed = result.is_ok();
        self.model.follow_settings();
        self.show_opened(result);
        if has_changed {
            self.welcome();
        }
    }

    /// `news` is that of its export.
    fn ask_to_delete(&mut self, id: ProfileId, news: Option<String>) {
        if let Some(profile) = self.model.driver.profiles().get(id) {
            self.focus = None;
            self.router.open_dialog(DeleteProfileDialog { profile: profile.clone(), news });
        }
    }

    fn export(&mut self, id: ProfileId) {
        let Some(store) = self.model.driver.store().map(|store| store.of(id)) else { return };
        let path = store.export_path();
        let news = match store.export_file(&path).map(|mut problems| problems.pop()) {
            Ok(None) => format!("Exported to {}", path.display()),
            Ok(Some(problem)) | Err(problem) => format!("The export is not whole: {problem}"),
        };
        self.ask_to_delete(id, Some(news));
    }
}
