//! Who is playing: the first start's question, and turning from one profile to another.

use std::time::Duration;

use c4_core::Color;

use super::storage::Storage;
use super::{Platform, SessionDriver};
use crate::names::{Name, Names};
use crate::progress::{Experience, ProgressUpdate};
use crate::saved::SavedGame;
use crate::seat::Seats;
use crate::session::Refusal;
use crate::store::{ProfileError, ProfileId, Profiles, Store};

/// Why the profile was not changed.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum SwitchError {
    #[error("there is no home folder to keep profiles in")]
    NoStore,
    #[error("another player has to wait until you have left the online game")]
    Online,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Profile(#[from] ProfileError),
}

impl<P: Platform> SessionDriver<P> {
    /// The store of the profile in use.
    pub const fn store(&self) -> Option<&Store> {
        self.storage.store()
    }

    /// Every profile, read afresh.
    pub fn profiles(&self) -> Profiles {
        self.store().map(Store::profiles).unwrap_or_default()
    }

    /// Whether the player has done nothing yet, and so is asked how well they know the game.
    pub fn is_newcomer(&self) -> bool {
        self.interactive && self.store().is_some_and(Store::is_blank)
    }

    /// Takes their answer to that, or notes that they gave none.
    pub fn introduce(&mut self, experience: Option<Experience>) {
        self.storage.record(&ProgressUpdate::Introduced(experience));
        let Some(experience) = experience else { return };
        self.update_settings(|settings| settings.simple = experience == Experience::New);
        let seats = Seats::human_as(Color::Red, experience.opponent());
        self.open(SavedGame::new(self.settings().rules, seats));
    }

    /// Turns to another profile, and to its unfinished game or a new one.
    ///
    /// # Errors
    ///
    /// In an online game, or if the choice cannot be remembered.
    pub fn switch_profile(&mut self, id: ProfileId) -> Result<(), SwitchError> {
        let store = self.store_to_leave()?.of(id);
        store.choose().map_err(ProfileError::from)?;
        // A study is closed, and so saved, while the store is still its author's.
        self.look_at(SavedGame::new(self.settings().rules, Seats::HUMANS));
        self.take_up(store);
        Ok(())
    }

    /// Makes a profile, and turns to it.
    ///
    /// # Errors
    ///
    /// In an online game, or if the name is blank or taken.
    pub fn add_profile(&mut self, name: &str) -> Result<(), SwitchError> {
        let name = Name::new(name).ok_or(ProfileError::NoName)?;
        let store = self.store_to_leave()?.add_profile(&name)?;
        self.switch_profile(store.profile())
    }

    /// Gives the profile in use another name.
    ///
    /// # Errors
    ///
    /// If that is blank or taken.
    pub fn rename_profile(&mut self, name: &str) -> Result<(), SwitchError> {
        let name = Name::new(name).ok_or(ProfileError::NoName)?;
        self.store().ok_or(SwitchError::NoStore)?.rename_profile(&name)?;
        self.update_settings(|settings| settings.name = Some(name.clone()));
        if let Some(color) = self.view().seats.lone_human() {
            // Under another screen, the game keeps the name that it has.
            let _: Result<(), Refusal> = self.rename(color, Some(name));
        }
        Ok(())
    }

    /// Has the person at `color` be the profile `id`. Against another person here, that is only a name, by
    /// which the game goes into both histories.
    ///
    /// # Errors
    ///
    /// In an online game, or if the choice cannot be remembered.
    pub fn seat_profile(&mut self, color: Color, id: ProfileId) -> Result<(), SwitchError> {
        match self.profiles().get(id).filter(|_| self.view().seats == Seats::HUMANS) {
            Some(profile) => Ok(self.rename(color, Some(profile.name.clone()))?),
            None => self.switch_profile(id),
        }
    }

    /// Deletes a profile for good. If it is the one in use, another takes its place.
    ///
    /// # Errors
    ///
    /// In an online game, or if a file cannot be removed.
    pub fn delete_profile(&mut self, id: ProfileId) -> Result<(), SwitchError> {
        let store = self.store_to_leave()?.clone();
        if id == store.profile() {
            self.look_at(SavedGame::new(self.settings().rules, Seats::HUMANS));
        }
        let result = store.of(id).delete_profile();
        if id == store.profile() {
            self.take_up(store.chosen());
        }
        Ok(result.map_err(ProfileError::from)?)
    }

    /// The remembered names, for the people in `seats`.
    pub(super) fn names_for(&self, seats: Seats) -> Names {
        let mut names = self.settings().names_for(seats);
        if let Some(color) = seats.lone_human() {
            names.set(color, self.own_name());
        }
        names
    }

    /// The name for someone who plays alone here. It is never that of another profile, which a game
    /// between two people may have left in the settings.
    pub(super) fn own_name(&self) -> Option<Name> {
        let (name, profiles) = (self.settings().name.clone()?, self.profiles());
        let own = self.store().and_then(|store| profiles.get(store.profile()));
        match (profiles.named(name.as_str()), own) {
            (Some(_), Some(own)) => Some(own.name.clone()),
            _ => Some(name),
        }
    }

    fn store_to_leave(&self) -> Result<&Store, SwitchError> {
        if self.view().online.is_some() {
            return Err(SwitchError::Online);
        }
        self.store().ok_or(SwitchError::NoStore)
    }

    fn take_up(&mut self, store: Store) {
        let last = store.unfinished().entries.into_iter().next();
        self.storage = Storage::new(Some(store), self.interactive);
        self.session.set_preferences(self.storage.settings());
        match last.filter(|entry| entry.is_live(Duration::ZERO)) {
            Some(entry) => self.resume(&entry),
            None => self.open(self.settings().new_game()),
        }
    }
}
