//! Several people's stores, side by side.
//!
//! ```text
//! settings.json, history/ ...   the first profile, just where the only one is
//! profile.json                  which profile was chosen last
//! profiles/first.json           the first one's name, once it has one
//! profiles/8f3a1c2e.json        the name of another
//! profiles/8f3a1c2e/            and its store
//! ```
//!
//! Nothing moves when a second person comes, and no file serves two people. A folder is named by
//! chance, so a name is never a path.

use std::path::{Path, PathBuf};

use c4_core::Color;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError, Tag, format};
use crate::names::{self, Name};
use crate::saved::SavedGame;
use crate::seat::Seats;

const FIRST: &str = "first";
/// What the first profile is called if its player has never given a name.
const UNNAMED: &str = "Player 1";

/// Tells one profile from the others. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileId(Option<Tag>);

/// A person who has a store of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Which store that is.
    pub id: ProfileId,
    /// What they are called.
    pub name: Name,
}

/// The profiles that there are.
#[derive(Debug, Default)]
pub struct Profiles {
    /// In the order of their names. There is one for someone who plays alone.
    pub list: Vec<Profile>,
    /// What is wrong with those that are left out. They are left as they are.
    pub problems: Vec<StoreError>,
}

/// Why a profile was not found, made or changed.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ProfileError {
    #[error("a profile needs a name")]
    NoName,
    #[error("there is a profile called {} already", .0.as_str())]
    Taken(Name),
    #[error("there is no profile called {}; `c4 profile` lists them", .0.as_str())]
    Unknown(Name),
    #[error("{0}; it is left as it is, and may be the profile that you mean")]
    Damaged(StoreError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Serialize, Deserialize)]
struct Label {
    #[serde(deserialize_with = "names::read")]
    name: Option<Name>,
}

#[derive(Default, Serialize, Deserialize)]
struct Choice {
    chosen: ProfileId,
}

impl Profiles {
    /// The one with this name, in either case.
    pub fn named(&self, name: &str) -> Option<&Profile> {
        self.list.iter().find(|profile| profile.name.as_str().to_lowercase() == name.to_lowercase())
    }

    /// The one with `id`.
    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.list.iter().find(|profile| profile.id == id)
    }
}

impl Store {
    /// Whose store this is.
    pub const fn profile(&self) -> ProfileId {
        self.profile
    }

    /// The store of another profile.
    #[must_use]
    pub fn of(&self, profile: ProfileId) -> Self {
        let home = profile.0.map_or(self.root.clone(), |tag| self.labels().join(tag.to_string()));
        Self { profile, home, ..self.clone() }
    }

    /// Every profile.
    pub fn profiles(&self) -> Profiles {
        let (mut profiles, first) = (Profiles::default(), ProfileId::default());
        for path in self.games_in(self.labels()) {
            let Some(id) = id_of(&path) else { continue };
            match self.files.load(&path, format::from_text::<Label>) {
                Ok(Label { name }) => profiles.list.push(Profile { id, name: or_unnamed(name) }),
                Err(error) => profiles.problems.push(error),
            }
        }
        let is_listed = self.files.has(&self.label(first));
        if !is_listed && (profiles.list.is_empty() || !self.of(first).is_blank()) {
            let name = self.of(first).settings().ok().and_then(|settings| settings.name);
            profiles.list.push(Profile { id: first, name: or_unnamed(name) });
        }
        profiles.list.sort_unstable_by_key(|profile| profile.name.as_str().to_lowercase());
        profiles
    }

    /// The store of the profile that was [chosen](Self::choose) last, or else of any.
    #[must_use]
    pub fn chosen(&self) -> Self {
        let Choice { chosen } = self.files.load_or_default(&self.choice()).unwrap_or_default();
        // One whose name is damaged is still that person's, and their games belong nowhere else.
        if self.files.has(&self.label(chosen)) {
            return self.of(chosen);
        }
        self.of(self.profiles().list.first().map(|profile| profile.id).unwrap_or_default())
    }

    /// Has the programs start with this profile from now on.
    ///
    /// # Errors
    ///
    /// If that cannot be written down.
    pub fn choose(&self) -> Result<(), StoreError> {
        self.files.keep(&self.choice(), &Choice { chosen: self.profile })
    }

    /// The store of the profile called `name`.
    ///
    /// # Errors
    ///
    /// If there is none that can be read.
    pub fn find_profile(&self, name: &Name) -> Result<Self, ProfileError> {
        let mut profiles = self.profiles();
        match (profiles.named(name.as_str()).map(|profile| profile.id), profiles.problems.pop()) {
            (Some(id), _) => Ok(self.of(id)),
            (None, Some(problem)) => Err(ProfileError::Damaged(problem)),
            (None, None) => Err(ProfileError::Unknown(name.clone())),
        }
    }

    /// Makes a profile, and gives its store. If nobody has played yet, it is the first.
    ///
    /// # Errors
    ///
    /// If the name is taken, or cannot be written down.
    pub fn add_profile(&self, name: &Name) -> Result<Self, ProfileError> {
        let first = self.of(ProfileId::default());
        let is_free = self.games_in(self.labels()).is_empty() && first.is_blank();
        let store = if is_free { first } else { self.of(ProfileId(Some(Tag::fresh()))) };
        store.rename_profile(name)?;
        Ok(store)
    }

    /// Gives this profile, and its player, another name.
    ///
    /// # Errors
    ///
    /// If the name is taken, or cannot be written down.
    pub fn rename_profile(&self, name: &Name) -> Result<(), ProfileError> {
        let profiles = self.profiles();
        if profiles.named(name.as_str()).is_some_and(|other| other.id != self.profile) {
            return Err(ProfileError::Taken(name.clone()));
        }
        // From now on the first keeps its name, whatever its player calls themselves in a game.
        if let Some(first) = profiles.get(ProfileId::default()) {
            self.files.keep(&self.label(first.id), &Label { name: Some(first.name.clone()) })?;
        }
        self.files.keep(&self.label(self.profile), &Label { name: Some(name.clone()) })?;
        let settings = self.settings()?;
        Ok(self.save_settings(&super::Settings { name: Some(name.clone()), ..settings })?)
    }

    /// Deletes this profile for good. If that is cut short, it is still listed, to be deleted again.
    ///
    /// # Errors
    ///
    /// If a file cannot be removed.
    pub fn delete_profile(&self) -> Result<(), StoreError> {
        let folders = [self.autosaves(), self.finished(), self.studies(), self.ledger()];
        let games = folders.iter().flat_map(|folder| self.games_in(folder.clone()));
        let others = [self.settings_file(), self.progress_file(), self.label(self.profile)];
        let mut paths = games.chain(others).filter(|path| self.files.has(path));
        paths.try_for_each(|path| self.files.delete(&path))
    }

    /// Whether nobody has played or learned anything here.
    pub(crate) fn is_blank(&self) -> bool {
        let mut folders = [self.finished(), self.autosaves(), self.studies()].into_iter();
        !self.files.has(&self.progress_file()) && folders.all(|it| self.games_in(it).is_empty())
    }

    /// The other profiles that have played in `saved`, which is a game at this keyboard.
    pub(super) fn partners(&self, saved: &SavedGame) -> Vec<Self> {
        if saved.seats != Seats::HUMANS || saved.names.is_empty() {
            return Vec::new();
        }
        let profiles = self.profiles();
        let named = Color::ALL.into_iter().filter_map(|it| profiles.named(saved.names.get(it)?));
        named.filter(|other| other.id != self.profile).map(|other| self.of(other.id)).collect()
    }

    fn labels(&self) -> PathBuf {
        self.root.join("profiles")
    }

    fn label(&self, ProfileId(tag): ProfileId) -> PathBuf {
        self.labels().join(tag.map_or(FIRST.to_owned(), |tag| tag.to_string()) + ".json")
    }

    fn choice(&self) -> PathBuf {
        self.root.join("profile.json")
    }
}

fn id_of(label: &Path) -> Option<ProfileId> {
    match label.file_stem()?.to_str()? {
        FIRST => Some(ProfileId::default()),
        stem => stem
            .parse()
            .ok()
            .filter(|tag: &Tag| tag.to_string() == stem)
            .map(|tag| ProfileId(Some(tag))),
    }
}

fn or_unnamed(name: Option<Name>) -> Name {
    name.or_else(|| Name::new(UNNAMED)).expect("that is a name")
}
