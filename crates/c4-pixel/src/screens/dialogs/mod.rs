//! The screens that come up over another.

mod confirm;
mod help;
mod level;
mod more;
mod name;
mod parts;
mod play_on;
mod settings;

pub(crate) use confirm::ConfirmDialog;
pub(crate) use help::HelpDialog;
pub(crate) use level::LevelDialog;
pub(crate) use more::MoreDialog;
pub(crate) use name::NameDialog;
pub(crate) use play_on::PlayOnDialog;
pub(crate) use settings::SettingsDialog;
