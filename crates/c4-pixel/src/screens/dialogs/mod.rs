//! The screens that come up over another.

mod help;
mod level;
mod name;
mod resign;
mod settings;

pub(crate) use help::HelpDialog;
pub(crate) use level::LevelDialog;
pub(crate) use name::NameDialog;
pub(crate) use resign::ResignDialog;
pub(crate) use settings::SettingsDialog;
