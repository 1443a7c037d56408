//! The flag that says who is playing.

use clap::Args;

use crate::names::Name;
use crate::store::{ProfileError, Store};

/// `--profile`.
#[derive(Args, Clone, Debug, Default)]
pub struct ProfileFlag {
    /// Whose games, progress and settings to use [default: the profile chosen last]
    #[arg(long, value_name = "NAME", value_parser = ProfileFlag::name)]
    pub profile: Option<Name>,
}

impl ProfileFlag {
    /// The store of the profile, if there is a home folder.
    ///
    /// # Errors
    ///
    /// If no profile that can be read has the name.
    pub fn store(&self) -> Result<Option<Store>, ProfileError> {
        let named = |store: Store| {
            self.profile.as_ref().map_or(Ok(store.clone()), |it| store.find_profile(it))
        };
        Store::locate().map(named).transpose()
    }

    /// The same for someone who has come to play, and gets a profile if they have none.
    ///
    /// # Errors
    ///
    /// If that cannot be made, or one that is damaged may be theirs.
    pub fn store_or_new(&self) -> Result<Option<Store>, ProfileError> {
        match self.store() {
            Err(ProfileError::Unknown(name)) => {
                Store::locate().map(|it| it.add_profile(&name)).transpose()
            }
            found => found,
        }
    }

    /// Parses the NAME of a profile.
    ///
    /// # Errors
    ///
    /// If it is blank or too long.
    pub fn name(text: &str) -> Result<Name, String> {
        let name = Name::whole(text).map_err(|error| error.to_string())?;
        name.ok_or_else(|| ProfileError::NoName.to_string())
    }
}
