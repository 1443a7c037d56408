//! The list of the people who play here.

use crate::names::Name;

/// Its title.
pub const TITLE: &str = "Players";
/// What is said above it.
pub const ABOUT: &str = "Each has their own games, rating, progress and settings";
/// The question over the choice of a profile.
pub const WHO: &str = "Who is playing?";
/// What stands over the field for a name.
pub const FIELD: &str = "A name for a new player, or a new one for you";
/// The button that makes a profile with that name.
pub const ADD: &str = "Add a player";
/// The one that gives it to the profile in use.
pub const RENAME: &str = "Rename me";
/// What is said of that profile.
pub const IN_USE: &str = "Playing now";
/// What deleting a profile means.
pub const CONSEQUENCE: &str = "All their games, studies and progress go for good. An export keeps a \
                               copy, which can be imported again.";
/// The offer of that.
pub const EXPORT: &str = "Export first";

/// The question before the profile called `name` is deleted.
pub fn delete_question(name: &Name) -> String {
    format!("Delete {}?", name.as_str())
}
