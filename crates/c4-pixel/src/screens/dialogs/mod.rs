//! The screens that come up over another.

mod confirm;
mod delete_profile;
mod help;
mod level;
mod more;
mod name;
mod note;
mod parts;
mod play_on;
mod settings;
mod welcome;

pub(crate) use confirm::ConfirmDialog;
pub(crate) use delete_profile::DeleteProfileDialog;
pub(crate) use help::HelpDialog;
pub(crate) use level::LevelDialog;
pub(crate) use more::MoreDialog;
pub(crate) use name::NameDialog;
pub(crate) use note::NoteDialog;
pub(crate) use play_on::PlayOnDialog;
pub(crate) use settings::SettingsDialog;
pub(crate) use welcome::WelcomeDialog;
