//! The screens that come up over another.

mod help;
mod level;
mod more;
mod name;
mod parts;
mod play_on;
mod resign;
mod settings;

pub(crate) use help::HelpDialog;
pub(crate) use level::LevelDialog;
pub(crate) use more::MoreDialog;
pub(crate) use name::NameDialog;
pub(crate) use play_on::PlayOnDialog;
pub(crate) use resign::ResignDialog;
pub(crate) use settings::SettingsDialog;
