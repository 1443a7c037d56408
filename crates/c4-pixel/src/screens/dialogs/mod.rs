//! The screens that come up over another.

mod help;
mod resign;
mod settings;

pub(crate) use help::HelpDialog;
pub(crate) use resign::ResignDialog;
pub(crate) use settings::SettingsDialog;
